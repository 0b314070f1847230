# The figure is after rain in Erin Catto's Box2D benchmarks, without its feet and springs.
version: 2
name: ragdolls
description: Figures of eleven capsules and ten hinges fall through pegs into a heap. Each counts as one enemy.
ticks: 600
gravity: [0, 320]
enemies:
  count: 9
  build: ragdolls
  body: {name: limb, capsule: [16, 84], mass: 10, friction: 0.2, rotates: true}
