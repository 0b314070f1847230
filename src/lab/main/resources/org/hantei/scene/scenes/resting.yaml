version: 1
name: resting
description: Two thousand crates stand still in stacks while one gopher runs about. The libraries put them to sleep.
ticks: 600
settle: 300
gravity: [0, 1800]
bodies:
  - {name: floor, type: static, box: [8400, 32], topLeft: [-400, 0]}
  - name: gopher
    box: [24, 24]
    at: [-300, -12]
    behaviour: {do: platformer, speed: 160, jump: 600, route: [[-60, -12], [-200, -80]]}
  - &crates {name: first, box: [16, 16], topLeft: [0, -16], friction: 0.5, repeat: {count: 400, step: [20, 0]}}
  - {<<: *crates, name: second, topLeft: [0, -32]}
  - {<<: *crates, name: third, topLeft: [0, -48]}
  - {<<: *crates, name: fourth, topLeft: [0, -64]}
  - {<<: *crates, name: fifth, topLeft: [0, -80]}
