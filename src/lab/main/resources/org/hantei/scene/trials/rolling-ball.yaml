version: 1
name: rolling-ball
description: A ball that is slid along a rough floor starts to roll, and keeps two thirds of its speed.
ticks: 120
gravity: [0, 1800]
bodies:
  - {name: ball, circle: 16, at: [16, 84], velocity: [300, 0], rotates: true, friction: 0.5}
  - {name: floor, type: static, box: [600, 32], topLeft: [0, 100], friction: 0.5}
expect:
  - {body: ball, vx: {min: 194, max: 206}}
