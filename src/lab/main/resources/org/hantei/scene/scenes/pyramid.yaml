# After large_pyramid in Erin Catto's Box2D benchmarks, which is --enemies 5050 with sleep=false. A metre is 32 px.
version: 2
name: pyramid
description: A pyramid of boxes that are free to turn has to stand. It tests how well a solver converges.
ticks: 300
gravity: [0, 320]
enemies:
  count: 465
  build: pyramid
  body: {name: block, box: [32, 32], friction: 0.6, rotates: true}
