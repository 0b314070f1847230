version: 1
name: ball-pit
description: Balls fall into a deep heap, which presses along every direction and not just x and y.
ticks: 600
settle: 300
gravity: [0, 900]
bodies:
  - {name: floor, type: static, box: [384, 32], topLeft: [-32, 640]}
  - {name: side, type: static, box: [32, 640], topLeft: [-32, 0], repeat: {count: 2, step: [352, 0]}}
enemies:
  count: 600
  area: [0, 0, 320, 640]
  growAbove: 700
  body: {circle: 6}
