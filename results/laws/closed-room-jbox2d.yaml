version: 3
name: closed-room-jbox2d
description: 'jbox2d breaks this law: Nothing leaves a closed room. Observed: body.20 x is -1743.128, expected -92 to 92; body.20 y is 324.167, expected -92 to 92. The expected range is the outside of the room.'
ticks: 112
settle: 111
gravity: [-594, 0]
bodies:
  - {name: wall, at: [0, 0], angle: 90, chain: [[-92, -92], [-92, 92], [92, 92], [92, -92], [-92, -92]], type: static, friction: 0.228}
  - {name: paddle, at: [0, 0], velocity: [11.01, 12.19], circle: 7.5, type: kinematic}
  - {name: body.4, at: [52.5, 39], angle: 90, velocity: [-16.82, -6.46], box: [13, 9], group: body, mass: 5000, friction: 0.228, restitution: 0.936}
  - {name: body.5, at: [52.5, 60], angle: 90, velocity: [-275.84, -239.78], box: [13, 9], group: body, mass: 5000, friction: 0.228, restitution: 0.936}
  - {name: body.15, at: [10.5, 18], angle: 90, velocity: [-71.27, 245.31], box: [13, 9], group: body, mass: 5000, friction: 0.228, restitution: 0.936}
  - {name: body.16, at: [10.5, 39], angle: 90, velocity: [-171.48, -309.35], box: [13, 9], group: body, mass: 5000, friction: 0.228, restitution: 0.936}
  - {name: body.17, at: [10.5, 60], angle: 90, velocity: [-3.31, 16.44], box: [13, 9], group: body, mass: 5000, friction: 0.228, restitution: 0.936}
  - {name: body.20, at: [-10.5, -18], angle: 90, velocity: [47.32, -268.34], box: [13, 9], group: body, friction: 0.228, restitution: 0.936}
  - {name: body.21, at: [-10.5, 18], angle: 90, velocity: [102.94, -147.01], box: [13, 9], group: body, mass: 70.7, friction: 0.228, restitution: 0.936}
  - {name: body.22, at: [-10.5, 39], angle: 90, velocity: [409.1, -48.78], box: [13, 9], group: body, mass: 70.7, friction: 0.228, restitution: 0.936}
  - {name: body.23, at: [-10.5, 60], angle: 90, velocity: [144.59, 42.28], box: [13, 9], group: body, mass: 70.7, friction: 0.228, restitution: 0.936}
expect:
  - {body: body, x: {min: -92, max: 92}}
  - {body: body, y: {min: -92, max: 92}}
