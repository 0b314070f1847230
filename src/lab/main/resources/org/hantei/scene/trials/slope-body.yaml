version: 3
name: slope-body
description: A dynamic player runs over a hill, and keeps its pace and its footing.
parameter: {name: grade, unit: "%", value: 10, values: [5, 10, 25, 50, 100]}
ticks: 80
gravity: [0, 1800]
bodies:
  - name: gopher
    box: [20, 32]
    at: [0, -16]
    behaviour: {do: platformer, speed: 180, jump: 600, route: [[2000, -16]]}
  - {name: hill, type: static, polygon: [[0, $(1.6 * grade)], [160, 0], [320, $(1.6 * grade)]], topLeft: [20, $(0 - 1.6 * grade)]}
  - {name: floor, type: static, box: [440, 32], topLeft: [-40, 0]}
expect:
  - {body: gopher, x: {min: 228, max: 252}, y: {min: $(-18 - 1.22 * grade), max: $(-14 - 0.98 * grade)}}
