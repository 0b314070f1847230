version: 1
name: toppling-box
description: A box whose centre is past the edge of a ledge tips over and falls.
ticks: 90
gravity: [0, 1800]
bodies:
  - {name: crate, box: [32, 64], at: [106, 68], rotates: true, friction: 0.5}
  - {name: ledge, type: static, box: [100, 32], topLeft: [0, 100], friction: 0.5}
  - {name: floor, type: static, box: [600, 32], topLeft: [-100, 300], friction: 0.5}
expect:
  - {body: crate, y: {min: 200, max: 290}}
