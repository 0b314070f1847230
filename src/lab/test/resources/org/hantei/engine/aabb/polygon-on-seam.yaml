version: 3
name: polygon-on-seam
description: A polygon that slides on one corner does not catch on a seam with the side that leans over the next tile.
ticks: 30
settle: 29
gravity: [0, 1800]
bodies:
  - {name: tile.0, at: [32, 16], box: [64, 32], type: static, group: tile}
  - {name: tile.1, at: [96, 16], box: [64, 32], type: static, group: tile}
  - {name: tile.2, at: [160, 16], box: [64, 32], type: static, group: tile}
  - {name: runner, at: [37, -11.609375], velocity: [80, 0], polygon: [[11.65625, 0.765625], [-0.5625, 11.609375], [-11.65625, -4.203125], [4, -11.609375]]}
expect:
  - {body: runner, x: {min: 74.55, max: 79.43}}
