version: 2
name: sandwich
description: Two heavy boxes meet in open space with a light one between. It keeps its size, and none bounces off.
parameter: {name: mass ratio, unit: ":1", value: 100, values: [1, 3, 10, 20, 30, 50, 100, 300, 1000]}
ticks: 120
bodies:
  - {name: left, box: [32, 32], at: [-80, 0], velocity: [240, 0], mass: $(mass ratio)}
  - {name: light, box: [32, 32], at: [0, 0]}
  - {name: right, box: [32, 32], at: [80, 0], velocity: [-240, 0], mass: $(mass ratio)}
expect:
  - {metric: overlapMax, max: 5}
  - {body: light, x: {min: -4, max: 4}}
