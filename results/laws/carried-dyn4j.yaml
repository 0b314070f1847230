version: 3
name: carried-dyn4j
description: 'dyn4j breaks this law: A scene gives the same result on a steadily moving platform. Observed: striker y is 0, expected 2.63 to 8.16. The expected range is from the same scene before all of it was set moving at (20, 0) px/s, on the same engine.'
ticks: 17
settle: 16
bodies:
  - {name: striker, at: [-70, 0], velocity: [320, 0], polygon: [[7.390625, 4.453125], [-1.140625, 12.671875], [-7.390625, -5.484375], [2.171875, -12.671875]], restitution: 1}
  - {name: struck, at: [0, 0], velocity: [20, 0], shapes: [{box: [18, 9], at: [0, -4.5]}, {box: [9, 9], at: [-4.5, 4.5]}]}
  - {name: wall, at: [136, 0], velocity: [20, 0], box: [32, 400], type: kinematic}
expect:
  - {body: striker, y: {min: 2.63, max: 8.16}}
