version: 3
name: steps-mover
description: A player with a character mover runs up four steps without jumping.
parameter: {name: height, unit: px, value: 1, values: [1, 2, 4, 6, 8]}
ticks: 90
gravity: [0, 1800]
bodies:
  - name: gopher
    type: kinematic
    capsule: [20, 32]
    at: [0, -16]
    behaviour: {do: platformer, speed: 120, jump: 600, mover: true, route: [[2000, -16]]}
  - {name: step, type: static, box: [160, 16], topLeft: [30, $(0 - height)], repeat: {count: 4, step: [24, $(0 - height)]}}
  - {name: floor, type: static, box: [320, 32], topLeft: [-40, 0]}
expect:
  - {body: gopher, x: {min: 171, max: 189}, y: {min: $(-18 - 4 * height), max: $(-14 - 4 * height)}}
