version: 1
name: crates
description: A gopher pushes a row of crates up to a wall.
ticks: 150
bodies:
  - {name: gopher, box: [28, 28], at: [14, 50], behaviour: {do: player, speed: 140, route: [[900, 50]]}}
  - {name: crate, box: [24, 24], at: [70, 50], repeat: {count: 5, step: [30, 0]}}
  - {name: wall, type: static, box: [16, 100], topLeft: [320, 0]}
expect:
  - {body: gopher, x: {min: 184, max: 190}}
  - {metric: overlapFinal, max: 1}
