version: 2
name: tripwire
description: A fast shot sets off a thin sensor that it crosses between two ticks.
# The speeds stay under the libraries' cap, which speed-cap tests.
parameter: {name: speed, unit: px/s, value: 3000, values: [150, 200, 300, 375, 500, 600, 750, 1000, 1500, 3000, 3750]}
ticks: $(5 + 15000 / speed)
bodies:
  - {name: shot, box: [4, 4], at: [0, 0], velocity: [$(speed), 0], bullet: true}
  - {name: wire, type: static, box: [2, 100], at: [230, 0], sensor: true}
rules:
  - {contact: [shot, wire], score: 1}
expect:
  - {metric: score, min: 1, max: 1}
