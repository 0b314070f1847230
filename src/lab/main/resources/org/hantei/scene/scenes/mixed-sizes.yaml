version: 1
name: mixed-sizes
description: Specks of 3 px and giants of 96 px, a thousand times their mass, chase one gopher.
ticks: 600
settle: 300
bodies:
  - {name: end, type: static, box: [704, 32], topLeft: [-32, -32], repeat: {count: 2, step: [0, 672]}}
  - {name: side, type: static, box: [32, 640], topLeft: [-32, 0], repeat: {count: 2, step: [672, 0]}}
  - {name: gopher, type: kinematic, box: [24, 24], at: [440, 320], sensor: true, behaviour: {do: orbit, centre: [320, 320], speed: 60}}
  - name: giant
    box: [96, 96]
    at: [80, 60]
    mass: 1000
    repeat: {count: 4, step: [160, 0]}
    behaviour: &chase {do: chase, target: gopher, speed: 60, drive: blend, rate: 0.1}
enemies:
  count: 600
  area: [0, 0, 640, 640]
  body: {box: [3, 3], behaviour: *chase}
