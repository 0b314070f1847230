version: 3
name: tiles-dyn4j
description: 'dyn4j breaks this law: A body moves along a wall of tiles as it does along one wall. Observed: runner x is 67.79, expected 70.93 to 76.08. The expected range is from the same scene with one wall in place of the tiles, on the same engine.'
ticks: 9
settle: 8
bodies:
  - {name: tile.0, at: [32, 8], box: [64, 16], type: static, group: tile}
  - {name: tile.1, at: [96, 8], box: [64, 16], type: static, group: tile}
  - {name: tile.2, at: [160, 8], box: [64, 16], type: static, group: tile}
  - {name: runner, at: [32, -7], velocity: [300, 0], circle: 6, hold: {vx: 300, vy: 200}}
expect:
  - {body: runner, x: {min: 70.93, max: 76.08}}
