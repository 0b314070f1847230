version: 3
name: one-way-tiles-box2d
description: 'box2d breaks this law: A row of one-way tiles acts as one ledge. Observed: jumper x is 136.405, expected 137.41 to 144.58. The expected range is from the same scene with one wall in place of the tiles, on the same engine.'
ticks: 30
settle: 29
gravity: [0, 1720]
bodies:
  - {name: tile.0, at: [8, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.1, at: [24, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.2, at: [40, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.3, at: [56, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.4, at: [72, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.5, at: [88, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.6, at: [104, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.7, at: [120, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.8, at: [136, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.9, at: [152, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.10, at: [168, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.11, at: [184, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.12, at: [200, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.13, at: [216, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: jumper, at: [32, 74], velocity: [218, -546], circle: 6}
expect:
  - {body: jumper, x: {min: 137.41, max: 144.58}}
