version: 1
ticks: 180
gravity: [0, 1800]
bodies:
  - {name: lift, type: kinematic, box: [64, 8], at: [0, 100], behaviour: {do: path, speed: 120, points: [[0, 0], [0, 500]]}}
  - {name: crate, box: [16, 32], at: [0, 80]}
expect: [{body: crate, vy: {min: 110, max: 130}}]
