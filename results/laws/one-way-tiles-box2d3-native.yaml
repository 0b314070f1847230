version: 3
name: one-way-tiles-box2d3-native
description: 'box2d3-native breaks this law: A row of one-way tiles acts as one ledge. Observed: jumper x is 189.302, expected 195.63 to 203.36. The expected range is from the same scene with one wall in place of the tiles, on the same engine.'
ticks: 29
settle: 28
gravity: [0, 1800]
bodies:
  - {name: tile.0, at: [32, 16], box: [64, 32], type: static, group: tile, oneWay: true}
  - {name: tile.1, at: [96, 16], box: [64, 32], type: static, group: tile, oneWay: true}
  - {name: tile.2, at: [160, 16], box: [64, 32], type: static, group: tile, oneWay: true}
  - {name: tile.3, at: [224, 16], box: [64, 32], type: static, group: tile, oneWay: true}
  - {name: jumper, at: [57, 74], velocity: [300, -575], box: [12, 12]}
expect:
  - {body: jumper, x: {min: 195.63, max: 203.36}}
