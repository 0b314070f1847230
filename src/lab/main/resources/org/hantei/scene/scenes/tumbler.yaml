# After tumbler in Erin Catto's Box2D benchmarks, which is --enemies 2025. A metre is 32 px.
version: 2
name: tumbler
description: Motors turn a drum of small boxes, so contacts never stop changing and nothing sleeps.
ticks: 750
settle: 120
gravity: [0, 320]
enemies:
  count: 400
  build: tumbler
  body: {name: chip, box: [8, 8], friction: 0.6, rotates: true}
