version: 1
name: stack
description: A stack of six crates should keep its height.
ticks: 210
gravity: [0, 1800]
bodies:
  - {name: crate, box: [60, 20], at: [100, 150], repeat: {count: 5, step: [0, -20]}}
  - {name: top, box: [60, 20], at: [100, 50]}
  - {name: floor, type: static, box: [200, 14], topLeft: [0, 160]}
expect:
  - {body: top, y: {min: 49, max: 51}}
