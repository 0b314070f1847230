version: 2
name: conveyor
description: A belt pulls a stack of crates up to its own speed by friction, and no faster.
# Friction of 0.4 gives 360 px/s^2, so they reach 120 px/s in a third of a second, 20 px behind the belt.
ticks: 180
gravity: [0, 900]
bodies:
  - {name: lower, box: [40, 24], at: [0, 88], friction: 0.4}
  - {name: upper, box: [24, 24], at: [0, 64], friction: 1}
  - {name: belt, type: static, box: [480, 24], topLeft: [-60, 100], friction: 0.4, surfaceSpeed: 120}
expect:
  - {body: lower, x: {min: 336, max: 344}, vx: {min: 119, max: 121}}
  - {body: upper, x: {min: 336, max: 344}, y: {min: 62, max: 65}}
