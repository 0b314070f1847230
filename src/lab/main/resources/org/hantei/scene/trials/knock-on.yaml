version: 2
name: knock-on
description: A resting box that a heavy shot knocks away stops at the thin wall behind it.
# The speeds stay under the libraries' cap, which speed-cap tests.
parameter: {name: speed, unit: px/s, value: 3000, values: [150, 200, 300, 375, 500, 600, 750, 1000, 1500, 3000, 3750]}
ticks: $(15 + 45000 / speed)
bodies:
  - {name: shot, box: [8, 8], at: [0, 0], velocity: [$(speed), 0], mass: 10, bullet: true}
  - {name: target, box: [8, 8], at: [110, 0]}
  - {name: wall, type: static, box: [2, 100], topLeft: [135, -50]}
expect:
  - {body: target, x: {min: 129, max: 132}}
  - {metric: escapes, max: 0}
