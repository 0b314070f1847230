version: 2
name: pendulum
description: A small bob on a long hinged arm keeps the textbook's time, and most of its speed.
parameter: {name: radius, unit: px, value: 5, values: [20, 15, 10, 7, 5, 2]}
# From 30 degrees the period is 3.014 s. After two and a quarter it passes the bottom, leftward, at 220 px/s.
ticks: 407
gravity: [0, 900]
bodies:
  - {name: hook, type: static, box: [24, 8], at: [0, 0]}
  - {name: bob, circle: $(radius), at: [100, 173.205], rotates: true}
joints:
  - {type: hinge, bodies: [hook, bob], at: [0, 0]}
expect:
  - {body: bob, x: {min: -8, max: 8}, vx: {min: -222, max: -187}}
  - {metric: jointErrorMax, max: 1}
