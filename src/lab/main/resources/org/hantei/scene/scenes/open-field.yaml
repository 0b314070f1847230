version: 1
name: open-field
description: Enemies wander a wide field, so nearly every pair is far apart.
ticks: 600
settle: 60
bodies:
  - {name: end, type: static, box: [664, 12], topLeft: [-12, -12], repeat: {count: 2, step: [0, 292]}}
  - {name: side, type: static, box: [12, 280], topLeft: [-12, 0], repeat: {count: 2, step: [652, 0]}}
  - name: gopher
    box: [32, 32]
    at: [320, 140]
    mass: 40
    behaviour: {do: player, speed: 130, drive: blend, rate: 0.25, route: [[520, 80], [520, 200], [120, 80], [120, 200]]}
enemies:
  count: 2000
  area: [0, 0, 640, 280]
  growAbove: 150
  body:
    box: [12, 12]
    behaviour: {do: wander, every: 90, speed: 40, drive: blend, rate: 0.1}
