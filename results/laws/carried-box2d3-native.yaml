version: 3
name: carried-box2d3-native
description: 'box2d3-native breaks this law: A scene gives the same result on a steadily moving platform. Observed: striker y is 7, expected 14.19 to 25.75. The expected range is from the same scene before all of it was set moving at (-200, 0) px/s, on the same engine.'
ticks: 45
settle: 44
bodies:
  - {name: striker, at: [-70, 7], velocity: [-92, 0], capsule: [12, 20], restitution: 1}
  - {name: struck, at: [0, 0], velocity: [-200, 0], shapes: [{box: [18, 9], at: [0, -4.5]}, {box: [9, 9], at: [-4.5, 4.5]}], mass: 60}
expect:
  - {body: striker, y: {min: 14.19, max: 25.75}}
