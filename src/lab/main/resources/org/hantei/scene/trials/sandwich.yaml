version: 2
name: sandwich
description: Two heavy boxes meet in open space with a light one between. It is neither visibly squashed nor thrown aside.
parameter: {name: mass ratio, unit: ":1", value: 100, values: [1, 3, 10, 20, 30, 50, 100, 300, 1000]}
ticks: 120
bodies:
  - {name: left, box: [32, 32], at: [-80, 0], velocity: [240, 0], mass: $(mass ratio)}
  - {name: light, box: [32, 32], at: [0, 0]}
  - {name: right, box: [32, 32], at: [80, 0], velocity: [-240, 0], mass: $(mass ratio)}
expect:
  # A player sees a box that loses a quarter of its width, or that ends more than its own width from the middle.
  - {metric: overlapMax, max: 8}
  - {body: light, x: {min: -32, max: 32}}
