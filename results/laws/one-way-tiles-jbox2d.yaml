version: 3
name: one-way-tiles-jbox2d
description: 'jbox2d breaks this law: A row of one-way tiles acts as one ledge. Observed: jumper x is 47.661, expected 49.6 to 55.72. The expected range is from the same scene with one wall in place of the tiles, on the same engine.'
ticks: 31
settle: 30
gravity: [0, 1650]
bodies:
  - {name: tile.0, at: [8, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.1, at: [24, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.2, at: [40, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.3, at: [56, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.4, at: [72, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.5, at: [88, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.6, at: [104, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: tile.7, at: [120, 16], box: [16, 32], type: static, group: tile, oneWay: true}
  - {name: jumper, at: [32, 74], velocity: [40, -530], circle: 6}
expect:
  - {body: jumper, x: {min: 49.6, max: 55.72}}
