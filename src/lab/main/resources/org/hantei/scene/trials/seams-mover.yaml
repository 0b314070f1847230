version: 3
name: seams-mover
description: A player with a character mover crosses the floor of separate tiles that tile-seam drives a dynamic box along.
ticks: 300
gravity: [0, 1800]
bodies:
  - name: gopher
    type: kinematic
    box: [32, 32]
    at: [16, 84]
    behaviour: {do: platformer, speed: 100, jump: 600, mover: true, route: [[2000, 84]]}
  - {name: tile, type: static, box: [16, 16], topLeft: [0, 100], repeat: {count: 80, step: [16, 0]}}
expect:
  - {body: gopher, x: {min: 511, max: 517}, y: {min: 83, max: 85}}
