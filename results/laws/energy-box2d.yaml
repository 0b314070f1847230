version: 3
name: energy-box2d
description: 'box2d breaks this law: Bodies that nothing drives never gain energy. Observed: the energy gained per unit of mass is 218053.163, expected at most 4899.98. At the start the energy per unit of mass is 244,999 px²/s², counted from the floor.'
ticks: 2
bodies:
  - {name: wall.0, at: [0, 81], box: [194, 32], type: static, group: wall}
  - {name: wall.1, at: [0, -81], box: [194, 32], type: static, group: wall}
  - {name: wall.2, at: [-81, 0], box: [32, 194], type: static, group: wall}
  - {name: wall.3, at: [81, 0], box: [32, 194], type: static, group: wall}
  - {name: body.0, at: [-35, -30], velocity: [606.22, -350], capsule: [8, 4], group: body, restitution: 1}
  - {name: body.1, at: [-15, -30], velocity: [-657.78, -239.41], capsule: [8, 4], group: body, restitution: 1}
expect:
  - {metric: energyGain, max: 4899.98}
