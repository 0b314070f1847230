version: 1
name: ramp
description: A box with no friction slides down a slope and on across the floor.
ticks: 60
gravity: [0, 1800]
bodies:
  - {name: crate, box: [24, 24], at: [24, 86]}
  - {name: slope, type: static, polygon: [[0, 0], [200, 100], [0, 100]], topLeft: [0, 100]}
  - {name: floor, type: static, box: [600, 32], topLeft: [0, 200]}
expect:
  - {body: crate, x: {min: 220}, y: {min: 187, max: 189}}
