version: 3
name: one-way-tiles-dyn4j
description: 'dyn4j breaks this law: A row of one-way tiles acts as one ledge. Observed: jumper x is 115.636, expected 118.56 to 125.43. The expected range is from the same scene with one wall in place of the tiles, on the same engine.'
ticks: 27
settle: 26
gravity: [0, 1800]
bodies:
  - {name: tile.0, at: [8, 8], box: [16, 16], type: static, group: tile, oneWay: true}
  - {name: tile.1, at: [24, 8], box: [16, 16], type: static, group: tile, oneWay: true}
  - {name: tile.2, at: [40, 8], box: [16, 16], type: static, group: tile, oneWay: true}
  - {name: tile.3, at: [56, 8], box: [16, 16], type: static, group: tile, oneWay: true}
  - {name: tile.4, at: [72, 8], box: [16, 16], type: static, group: tile, oneWay: true}
  - {name: tile.5, at: [88, 8], box: [16, 16], type: static, group: tile, oneWay: true}
  - {name: tile.6, at: [104, 8], box: [16, 16], type: static, group: tile, oneWay: true}
  - {name: tile.7, at: [120, 8], box: [16, 16], type: static, group: tile, oneWay: true}
  - {name: tile.8, at: [136, 8], box: [16, 16], type: static, group: tile, oneWay: true}
  - {name: tile.9, at: [152, 8], box: [16, 16], type: static, group: tile, oneWay: true}
  - {name: tile.10, at: [168, 8], box: [16, 16], type: static, group: tile, oneWay: true}
  - {name: tile.11, at: [184, 8], box: [16, 16], type: static, group: tile, oneWay: true}
  - {name: jumper, at: [32, 74], velocity: [200, -560], capsule: [9, 12]}
expect:
  - {body: jumper, x: {min: 118.56, max: 125.43}}
