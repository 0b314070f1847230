version: 3
name: tiles-rapier
description: 'rapier breaks this law: A body moves along a wall of tiles as it does along one wall. Observed: runner x is 58, expected 62.95 to 67.69. The expected range is from the same scene with one wall in place of the tiles, on the same engine.'
ticks: 5
settle: 4
bodies:
  - {name: tile.0, at: [32, 16], box: [64, 32], type: static, group: tile}
  - {name: tile.1, at: [96, 16], box: [64, 32], type: static, group: tile}
  - {name: tile.2, at: [160, 16], box: [64, 32], type: static, group: tile}
  - {name: runner, at: [32, -6], velocity: [400, 0], box: [12, 12], hold: {vx: 400, vy: 30}}
expect:
  - {body: runner, x: {min: 62.95, max: 67.69}}
