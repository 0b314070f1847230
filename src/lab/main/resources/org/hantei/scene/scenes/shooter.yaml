version: 1
name: shooter
description: The gopher fires by itself. One bullet kills one enemy, and scores 1.
ticks: 900
bodies:
  - {name: side, type: static, box: [8, 120], topLeft: [-8, 0], repeat: {count: 2, step: [168, 0]}}
  - {name: ceiling, type: static, box: [176, 8], topLeft: [-8, -8]}
  - {name: floor, type: static, box: [176, 8], topLeft: [-8, 120]}
  - name: gopher
    box: [8, 8]
    at: [80, 108]
    behaviour: {do: player, speed: 180, route: [[12, 108], [148, 108]]}
rules:
  - spawn: {name: enemy, box: [8, 8], at: [80, 6], velocity: [0, 30], sensor: true}
    every: 20
    spread: [70, 0]
  - spawn: {name: bullet, box: [2, 4], at: [0, -8], velocity: [0, -240], sensor: true}
    every: 6
    from: gopher
  - {contact: [bullet, enemy], remove: [bullet, enemy], score: 1}
  - {contact: [bullet, ceiling], remove: bullet}
  - {contact: [enemy, floor], remove: enemy}
