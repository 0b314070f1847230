version: 3
name: one-way-tiles-rapier
description: 'rapier breaks this law: A row of one-way tiles acts as one ledge. Observed: jumper y is 0.566, expected -9.21 to -2.77. The expected range is from the same scene with one wall in place of the tiles, on the same engine.'
ticks: 55
settle: 54
gravity: [0, 1800]
bodies:
  - {name: tile.0, at: [32, 16], box: [64, 32], type: static, group: tile, oneWay: true}
  - {name: tile.1, at: [96, 16], box: [64, 32], type: static, group: tile, oneWay: true}
  - {name: tile.2, at: [160, 16], box: [64, 32], type: static, group: tile, oneWay: true}
  - {name: jumper, at: [48, 74], velocity: [100, -622], box: [6, 12]}
expect:
  - {body: jumper, y: {min: -9.21, max: -2.77}}
