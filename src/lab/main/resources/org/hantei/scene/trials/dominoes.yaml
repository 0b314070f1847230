# After Double Domino in Erin Catto's Solver2D.
version: 1
name: dominoes
description: One domino falls on the next, and all fifteen go down.
ticks: 600
gravity: [0, 320]
bodies:
  - {name: first, group: domino, box: [8, 32], at: [2, -16.3], angle: 20, friction: 0.6, rotates: true}
  - {name: next, group: domino, box: [8, 32], at: [24, -16], friction: 0.6, rotates: true, repeat: {count: 14, step: [24, 0]}}
  - {name: floor, type: static, box: [480, 24], topLeft: [-48, 0], friction: 0.6}
expect:
  - {body: domino, angle: {min: 60, max: 91}}
