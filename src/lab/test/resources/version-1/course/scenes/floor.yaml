version: 1
name: floor
description: A gopher drops onto a floor.
ticks: 70
gravity: [0, 300]
bodies:
  - {name: gopher, box: [28, 28], at: [150, 14]}
  - {name: floor, type: static, box: [300, 16], topLeft: [0, 96]}
expect:
  - {body: gopher, y: {min: 81, max: 83}}
