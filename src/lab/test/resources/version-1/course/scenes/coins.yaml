version: 1
name: coins
description: A gopher runs through some coins, which should stay where they are.
ticks: 130
bodies:
  - {name: gopher, box: [28, 28], at: [14, 50], behaviour: {do: player, speed: 130, route: [[900, 50]]}}
  - {name: coin, circle: 8, at: [80, 50], repeat: {count: 6, step: [32, 0]}}
  - {name: wall, type: static, box: [330, 6], topLeft: [0, 0], repeat: {count: 2, step: [0, 94]}}
expect:
  - {body: gopher, x: {min: 285, max: 305}}
  - {body: coin.0, x: {min: 79, max: 81}}
