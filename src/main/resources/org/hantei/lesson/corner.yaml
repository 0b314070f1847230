version: 1
ticks: 300
settle: 180
bodies:
  - {name: side, type: static, box: [16, 152], topLeft: [-16, -16], repeat: {count: 2, step: [276, 0]}}
  - {name: end, type: static, box: [260, 16], topLeft: [0, -16], repeat: {count: 2, step: [0, 136]}}
  - {name: gopher, box: [28, 28], at: [246, 106], behaviour: {do: player, speed: 120, route: [[246, 106.1]]}}
enemies:
  count: 30
  area: [0, 0, 260, 120]
  body: {box: [14, 14], behaviour: {do: chase, target: gopher, speed: 180}}
