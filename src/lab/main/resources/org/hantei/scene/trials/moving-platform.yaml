version: 1
name: moving-platform
description: A crate rides a platform that moves sideways and up.
ticks: 180
gravity: [0, 1800]
bodies:
  - {name: crate, box: [32, 32], at: [0, 84], friction: 1}
  - {name: platform, type: kinematic, box: [96, 16], at: [0, 108], velocity: [60, -20], friction: 1}
expect:
  - {body: crate, x: {min: 174, max: 181}, y: {min: 23, max: 25}}
