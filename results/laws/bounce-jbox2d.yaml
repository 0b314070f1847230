version: 3
name: bounce-jbox2d
description: 'jbox2d breaks this law: A bounce matches its restitution, whatever the ball lands on. Observed: ball y is 24.325, expected -51.74 to -24.26. The ball drops 200 px, so it should be at the top of a bounce of 32.0 px.'
ticks: 69
settle: 68
gravity: [0, 600]
bodies:
  - {name: floor, at: [0, 48], box: [128, 32], type: static}
  - {name: crate.0, at: [0, 16], box: [64, 32], group: crate}
  - {name: ball, at: [0, -206], box: [12, 12], mass: 100, restitution: 0.4}
expect:
  - {body: ball, x: {min: -13.74, max: 13.74}}
  - {body: ball, y: {min: -51.74, max: -24.26}}
