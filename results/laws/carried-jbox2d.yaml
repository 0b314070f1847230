version: 3
name: carried-jbox2d
description: 'jbox2d breaks this law: A scene gives the same result on a steadily moving platform. Observed: the overlap of 99% of bodies is 8.068, expected 2.49 to 5.95. The expected range is from the same scene before all of it was set moving at (-3.47, -19.7) px/s, on the same engine.'
ticks: 50
settle: 30
bodies:
  - {name: floor, at: [48, 16], velocity: [-3.47, -19.7], box: [96, 32], type: kinematic}
  - {name: body.5, at: [12, -5.5], velocity: [-3.47, -19.7], box: [6, 10], group: body}
  - {name: body.6, at: [20, -5.5], velocity: [-3.47, -19.7], box: [6, 10], group: body}
  - {name: body.7, at: [28, -5.5], velocity: [-3.47, -19.7], box: [6, 10], group: body}
  - {name: body.8, at: [36, -5.5], velocity: [-3.47, -19.7], box: [6, 10], group: body}
  - {name: body.9, at: [44, -5.5], velocity: [-3.47, -19.7], box: [6, 10], group: body}
  - {name: lid, at: [48, -27], velocity: [-3.47, -19.7], box: [96, 32], mass: 400, hold: {vx: -3.47, vy: 20.3}}
expect:
  - {metric: overlapP99, min: 2.49, max: 5.95}
