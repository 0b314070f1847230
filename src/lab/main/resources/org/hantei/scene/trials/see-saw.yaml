version: 2
name: see-saw
description: Each see-saw tips toward the greater moment, which on the right one is the lighter crate's.
ticks: 240
gravity: [0, 900]
bodies:
  - {name: pivot, type: static, polygon: [[0, 0], [20, 48], [-20, 48]], at: [0, 24], repeat: {count: 2, step: [340, 0]}}
  - {name: plank, box: [280, 10], at: [0, 0], friction: 0.8, rotates: true, repeat: {count: 2, step: [340, 0]}}
  - {name: heavy, box: [36, 36], at: [-70, -23], mass: 3, friction: 0.8, rotates: true, repeat: {count: 2, step: [385, 0]}}
  - {name: light, box: [20, 20], at: [120, -15], friction: 0.8, rotates: true, repeat: {count: 2, step: [340, 0]}}
  - {name: floor, type: static, box: [700, 24], topLeft: [-180, 48]}
joints:
  - {type: hinge, bodies: [pivot.0, plank.0], repeat: {count: 2}}
expect:
  # An end meets the floor at 18 degrees.
  - {body: plank.0, angle: {min: -19, max: -17}}
  - {body: plank.1, angle: {min: 17, max: 19}}
  - {body: heavy, y: {max: 10}}
  - {metric: jointErrorMax, max: 1}
