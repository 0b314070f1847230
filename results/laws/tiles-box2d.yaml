version: 3
name: tiles-box2d
description: 'box2d breaks this law: A body moves along a wall of tiles as it does along one wall. Observed: runner x is 108.298, expected 110.65 to 115.99. The expected range is from the same scene with one wall in place of the tiles, on the same engine.'
ticks: 20
settle: 19
gravity: [0, 1800]
bodies:
  - {name: tile.0, at: [16, 16], box: [32, 32], type: static, group: tile}
  - {name: tile.1, at: [48, 16], box: [32, 32], type: static, group: tile}
  - {name: tile.2, at: [80, 16], box: [32, 32], type: static, group: tile}
  - {name: tile.3, at: [112, 16], box: [32, 32], type: static, group: tile}
  - {name: tile.4, at: [144, 16], box: [32, 32], type: static, group: tile}
  - {name: tile.5, at: [176, 16], box: [32, 32], type: static, group: tile}
  - {name: runner, at: [50, -6], velocity: [190, 0], circle: 6}
expect:
  - {body: runner, x: {min: 110.65, max: 115.99}}
