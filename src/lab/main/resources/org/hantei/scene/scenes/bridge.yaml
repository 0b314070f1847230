# After Bridge in Erin Catto's Solver2D, which is --enemies 160 with no load. A metre is 32 px.
version: 2
name: bridge
description: Hinged planks carry a load across a gorge. The more the joints stretch, the lower it sags.
ticks: 600
gravity: [0, 320]
bodies:
  - {name: crate, box: [32, 32], at: [-56, -60], mass: 4, friction: 0.6, rotates: true, repeat: {count: 3, step: [48, -24]}}
  - {name: boulder, circle: 20, at: [4, -200], mass: 8, friction: 0.6, rotates: true}
enemies:
  count: 20
  build: bridge
  body: {name: plank, box: [32, 8], mass: 5, friction: 0.6, damping: 0.1, rotates: true}
