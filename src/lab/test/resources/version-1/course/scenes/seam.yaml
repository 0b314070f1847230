version: 1
name: seam
description: A gopher runs along a floor of separate tiles.
ticks: 240
gravity: [0, 4500]
bodies:
  - {name: gopher, box: [28, 28], at: [17, 66], behaviour: {do: platformer, speed: 60, jump: 660, route: [[600, 66]]}}
  - {name: tile, type: static, box: [20, 20], topLeft: [0, 80], repeat: {count: 15, step: [20, 0]}}
  - {name: post, type: static, box: [12, 100], topLeft: [-12, 0], repeat: {count: 2, step: [312, 0]}}
expect:
  - {body: gopher, x: {min: 240, max: 270}, y: {min: 65, max: 67}}
