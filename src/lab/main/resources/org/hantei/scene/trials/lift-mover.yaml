version: 3
name: lift-mover
description: A player with a character mover stays on a lift that rises and then turns back.
parameter: {name: speed, unit: px/s, value: 30, values: [30, 60, 120, 300, 600]}
ticks: 40
gravity: [0, 1800]
bodies:
  - name: gopher
    type: kinematic
    box: [20, 32]
    at: [0, -16]
    behaviour: {do: platformer, speed: 120, jump: 600, mover: true}
  - {name: lift, type: kinematic, box: [96, 16], at: [0, 8], behaviour: {do: path, speed: $(speed), points: [[0, $(8 - speed / 2)]]}}
expect:
  - {body: gopher, x: {min: -2, max: 2}, y: {min: $(-18 - speed / 3), max: $(-14 - speed / 3)}}
