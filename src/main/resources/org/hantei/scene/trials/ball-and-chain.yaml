# After Ball & Chain in Erin Catto's Solver2D, shorter and lighter.
version: 2
name: ball-and-chain
description: A ball swings down on a chain a fifth of its weight, which does not come apart.
parameter: {name: length, unit: links, value: 10, values: [2, 3, 5, 7, 10, 20, 40]}
ticks: 240
gravity: [0, 320]
bodies:
  - {name: hook, type: static, box: [16, 16], at: [-8, 0]}
  - {name: link, box: [32, 8], at: [16, 0], rotates: true, repeat: {count: $(length), step: [32, 0]}}
  - {name: ball, circle: 40, at: [$(32 * length + 40), 0], mass: $(5 * length), rotates: true}
joints:
  - {type: hinge, bodies: [hook, link.0], at: [0, 0]}
  - {type: hinge, bodies: [link.0, link.1], at: [32, 0], repeat: {count: $(length - 1), step: [32, 0]}}
  - {type: hinge, bodies: [link.$(length - 1), ball], at: [$(32 * length), 0]}
expect:
  - {metric: jointErrorMax, max: 1}
