version: 3
name: carried-box2d
description: 'box2d breaks this law: A scene gives the same result on a steadily moving platform. Observed: striker y is 12.694, expected 4.51 to 9.55. The expected range is from the same scene before all of it was set moving at (200, 0) px/s, on the same engine.'
ticks: 48
settle: 47
bodies:
  - {name: striker, at: [-70, 7], velocity: [300, 0], capsule: [13, 22], restitution: 1}
  - {name: struck, at: [0, 0], velocity: [200, 0], shapes: [{box: [18, 9], at: [0, -4.5]}, {box: [9, 9], at: [-4.5, 4.5]}], mass: 60}
expect:
  - {body: striker, y: {min: 4.51, max: 9.55}}
