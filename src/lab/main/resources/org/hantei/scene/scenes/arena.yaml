version: 1
name: arena
description: Steer the gopher through a crowd that chases it and pushes back.
ticks: 600
bodies:
  - {name: top, type: static, box: [528, 16], topLeft: [-16, -16]}
  - {name: bottom, type: static, box: [528, 16], topLeft: [-16, 624]}
  - {name: side, type: static, box: [16, 624], topLeft: [-16, 0], repeat: {count: 2, step: [512, 0]}}
  - {name: upper-pillar, type: static, box: [48, 48], at: [136, 152], repeat: {count: 2, step: [224, 0]}}
  - {name: lower-pillar, type: static, box: [48, 48], at: [136, 472], repeat: {count: 2, step: [224, 0]}}
  - {name: shelf, type: static, box: [96, 16], topLeft: [0, 304], repeat: {count: 2, step: [400, 0]}}
  - name: gopher
    box: [36, 36]
    at: [248, 312]
    mass: 40
    behaviour:
      do: player
      speed: 130
      drive: blend
      rate: 0.25
      # Nothing stands inside the loop, so a gopher that is held up and cuts a corner meets no pillar.
      route: [[248, 72], [320, 248], [320, 376], [248, 552], [176, 376], [176, 248]]
enemies:
  count: 300
  area: [0, 0, 496, 624]
  growAbove: 700
  body:
    box: [12, 12]
    behaviour: {do: chase, target: gopher, speed: 60, drive: blend, rate: 0.1}
