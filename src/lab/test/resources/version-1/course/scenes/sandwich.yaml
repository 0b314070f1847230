version: 1
name: sandwich
description: A light box is caught between two heavy ones.
ticks: 100
bodies:
  - {name: heavy, box: [64, 64], at: [-130, 0], velocity: [120, 0], mass: 1000}
  - {name: light, box: [32, 32], at: [0, 0]}
  - {name: other, box: [64, 64], at: [130, 0], velocity: [-120, 0], mass: 1000}
expect:
  - {metric: overlapMax, max: 2}
