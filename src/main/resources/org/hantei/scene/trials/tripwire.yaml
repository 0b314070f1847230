version: 1
name: tripwire
description: A fast shot sets off a thin sensor that it crosses between two ticks.
ticks: 10
bodies:
  - {name: shot, box: [4, 4], at: [0, 0], velocity: [3000, 0], bullet: true}
  - {name: wire, type: static, box: [2, 100], at: [230, 0], sensor: true}
rules:
  - {contact: [shot, wire], score: 1}
expect:
  - {metric: score, min: 1, max: 1}
