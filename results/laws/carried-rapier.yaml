version: 3
name: carried-rapier
description: 'rapier breaks this law: A scene gives the same result on a steadily moving platform. Observed: striker x is -8.54, expected -14.88 to -9.79. The expected range is from the same scene before all of it was set moving at (20, 0) px/s, on the same engine.'
ticks: 11
settle: 10
bodies:
  - {name: striker, at: [-70, 0], velocity: [470, 0], box: [16, 16]}
  - {name: struck, at: [0, 0], velocity: [20, 0], box: [16, 16], type: kinematic}
expect:
  - {body: striker, x: {min: -14.88, max: -9.79}}
