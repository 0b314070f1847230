# After Friction Ramp in Erin Catto's Solver2D.
version: 1
name: friction-ramp
description: Of five boxes on a ramp, those with friction above its slope stay, and the rest slide as far as they should.
# The slope is 0.25, and the pairs' frictions are 0.39, 0.32, 0.26, 0.14 and 0.
ticks: 90
gravity: [0, 900]
bodies:
  - {name: ramp, type: static, polygon: [[0, 0], [640, 160], [0, 160]], topLeft: [0, 0], friction: 0.2}
  - {name: rubber, box: [24, 24], at: [40, -5], friction: 0.75}
  - {name: wood, box: [24, 24], at: [96, 9], friction: 0.5}
  - {name: stone, box: [24, 24], at: [152, 23], friction: 0.35}
  - {name: metal, box: [24, 24], at: [208, 37], friction: 0.1}
  - {name: ice, box: [24, 24], at: [264, 51]}
expect:
  - {body: rubber, x: {min: 39, max: 41}}
  - {body: wood, x: {min: 95, max: 97}}
  - {body: stone, x: {min: 151, max: 153}}
  - {body: metal, x: {min: 305, max: 317}}
  - {body: ice, x: {min: 496, max: 508}}
