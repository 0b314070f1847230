# After Ball & Chain in Erin Catto's Solver2D, shorter and lighter.
version: 2
name: ball-and-chain
description: A ball fifty times as heavy as a link swings down on a chain, which does not come apart.
parameter: {name: mass ratio, unit: ":1", value: 50, values: [1, 3, 5, 10, 20, 30, 50, 100]}
ticks: 240
gravity: [0, 320]
bodies:
  - {name: hook, type: static, box: [16, 16], at: [-8, 0]}
  - {name: link, box: [32, 8], at: [16, 0], rotates: true, repeat: {count: 10, step: [32, 0]}}
  - {name: ball, circle: 40, at: [360, 0], mass: $(mass ratio), rotates: true}
joints:
  - {type: hinge, bodies: [hook, link.0], at: [0, 0]}
  - {type: hinge, bodies: [link.0, link.1], at: [32, 0], repeat: {count: 9, step: [32, 0]}}
  - {type: hinge, bodies: [link.9, ball], at: [320, 0]}
expect:
  - {metric: jointErrorMax, max: 1}
