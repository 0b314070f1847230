version: 3
name: energy-box2d3-native
description: 'box2d3-native breaks this law: Bodies that nothing drives never gain energy. Observed: the energy gained per unit of mass is 35411.534, expected at most 26008.68. At the start the energy per unit of mass is 244,253 px²/s², counted from the floor.'
ticks: 79
gravity: [0, 1670]
bodies:
  - {name: wall.0, at: [0, 120], box: [272, 32], type: static, group: wall}
  - {name: wall.1, at: [0, -120], box: [272, 32], type: static, group: wall}
  - {name: wall.2, at: [-120, 0], box: [32, 272], type: static, group: wall}
  - {name: wall.3, at: [120, 0], box: [32, 272], type: static, group: wall}
  - {name: body.0, at: [-36.5, -22.5], angle: 10, velocity: [-215.45, -139.92], capsule: [10, 17], group: body, restitution: 1}
expect:
  - {metric: energyGain, max: 26008.68}
