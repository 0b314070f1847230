version: 3
name: energy-jbox2d
description: 'jbox2d breaks this law: Bodies that nothing drives never gain energy. Observed: the energy gained per unit of mass is 45264.196, expected at most 4899.96. At the start the energy per unit of mass is 244,998 px²/s², counted from the floor.'
ticks: 2
bodies:
  - {name: wall.0, at: [0, 91], box: [214, 32], type: static, group: wall}
  - {name: wall.1, at: [0, -91], box: [214, 32], type: static, group: wall}
  - {name: wall.2, at: [-91, 0], box: [32, 214], type: static, group: wall}
  - {name: wall.3, at: [91, 0], box: [32, 214], type: static, group: wall}
  - {name: body.0, at: [-41.5, -33], velocity: [700, 0], capsule: [15, 11], group: body, restitution: 1}
  - {name: body.1, at: [-19.5, -33], velocity: [-657.78, -239.41], capsule: [15, 11], group: body, restitution: 1}
expect:
  - {metric: energyGain, max: 4899.96}
