version: 3
name: bounce-box2d3-native
description: 'box2d3-native breaks this law: A bounce matches its restitution, whatever the ball lands on. Observed: ball y is 17.033, expected -63.51 to -17.49. The ball drops 200 px, so it should be at the top of a bounce of 32.0 px.'
ticks: 40
settle: 39
gravity: [0, 1790]
bodies:
  - {name: floor, at: [0, 48], box: [128, 32], type: static}
  - {name: crate.0, at: [0, 16], box: [64, 32], group: crate}
  - {name: ball, at: [0, -208.5], circle: 8.5, mass: 100, restitution: 0.4}
expect:
  - {body: ball, x: {min: -23.01, max: 23.01}}
  - {body: ball, y: {min: -63.51, max: -17.49}}
