version: 1
name: pile
description: Twelve enemies appear almost on one spot.
ticks: 120
bodies:
  - {name: enemy, box: [20, 20], at: [140, 55], repeat: {count: 12, step: [2, 1]}}
  - {name: wall, type: static, box: [300, 6], topLeft: [0, -10], repeat: {count: 2, step: [0, 134]}}
expect:
  - {metric: overlapFinal, max: 1}
