version: 1
name: shots
description: A shot that moves 40 px a tick meets a wall 6 px thick.
ticks: 12
bodies:
  - {name: shot, box: [12, 12], at: [0, 60], velocity: [2400, 0]}
  - {name: wall, type: static, box: [6, 120], topLeft: [217, 0]}
  - {name: backstop, type: static, box: [100, 120], topLeft: [330, 0]}
expect:
  - {body: shot, x: {min: 210, max: 212}}
