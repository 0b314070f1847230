version: 3
name: energy-dyn4j
description: 'dyn4j breaks this law: Bodies that nothing drives never gain energy. Observed: the energy gained per unit of mass is 28758.333, expected at most 15006.58. At the start the energy per unit of mass is 84,150 px²/s², counted from the floor.'
ticks: 16
gravity: [0, 1700]
bodies:
  - {name: wall.0, at: [0, 57], box: [146, 32], type: static, group: wall}
  - {name: wall.1, at: [0, -57], box: [146, 32], type: static, group: wall}
  - {name: wall.2, at: [-57, 0], box: [32, 146], type: static, group: wall}
  - {name: wall.3, at: [57, 0], box: [32, 146], type: static, group: wall}
  - {name: body.1, at: [15, -8.5], box: [11, 11], group: body, restitution: 1}
expect:
  - {metric: energyGain, max: 15006.58}
