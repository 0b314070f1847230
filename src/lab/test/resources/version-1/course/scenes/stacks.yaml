version: 1
name: stacks
description: Crates stand still, until the gopher runs into the first of them.
ticks: 420
gravity: [0, 1800]
bodies:
  - {name: floor, type: static, box: [620, 14], topLeft: [-200, 0]}
  - name: gopher
    box: [24, 24]
    at: [-185, -12]
    mass: 10
    behaviour: {do: platformer, speed: 70, jump: 600, route: [[-6, -12], [-185, -12]]}
  - &crates {name: first, box: [16, 16], topLeft: [0, -16], friction: 0.5, repeat: {count: 14, step: [30, 0]}}
  - {<<: *crates, name: second, topLeft: [0, -32]}
  - {<<: *crates, name: third, topLeft: [0, -48]}
  - {<<: *crates, name: fourth, topLeft: [0, -64]}
  - {<<: *crates, name: fifth, topLeft: [0, -80]}
  - {<<: *crates, name: sixth, topLeft: [0, -96]}
  - {<<: *crates, name: seventh, topLeft: [0, -112]}
  - {<<: *crates, name: eighth, topLeft: [0, -128]}
