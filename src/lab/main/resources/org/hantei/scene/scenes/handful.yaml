version: 1
name: handful
description: One gopher and three crates, so few that an engine's fixed cost for a step is all that counts.
ticks: 600
settle: 300
gravity: [0, 1800]
bodies:
  - {name: floor, type: static, box: [640, 16], topLeft: [0, 0]}
  - {name: crate, box: [24, 24], at: [200, -12], friction: 0.3, repeat: {count: 3, step: [60, 0]}}
  - name: gopher
    box: [24, 24]
    at: [40, -12]
    behaviour: {do: platformer, speed: 160, jump: 600, route: [[400, -12], [200, -80]]}
