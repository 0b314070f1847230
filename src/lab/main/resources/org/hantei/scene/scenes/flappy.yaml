version: 1
name: flappy
description: Flap through the gaps with the up key. The score is the walls passed, and a hit ends the run.
ticks: 900
gravity: [0, 1800]
bodies:
  - {name: ground, type: static, box: [640, 16], topLeft: [0, 398]}
  - {name: sky, type: static, box: [640, 16], topLeft: [0, -16]}
  - name: gopher
    box: [30, 38]
    at: [115, 200]
    behaviour: {do: flap, speed: 360, below: 232}
rules:
  - spawn: {name: gap, type: kinematic, box: [4, 170], at: [690, 200], velocity: [-180, 0], sensor: true}
    every: 100
    spread: [0, 20]
  - spawn: {name: upper, type: kinematic, box: [100, 200], at: [0, -185], velocity: [-180, 0], sensor: true}
    every: 100
    from: gap
  - spawn: {name: lower, type: kinematic, box: [100, 200], at: [0, 185], velocity: [-180, 0], sensor: true}
    every: 100
    from: gap
  - {contact: [gopher, gap], score: 1, remove: gap}
  - {contact: [gopher, upper], remove: gopher}
  - {contact: [gopher, lower], remove: gopher}
