version: 2
name: workshop
description: Uses what version 2 added.
ticks: 120
gravity: [0, 900]
bodies:
  - {name: ground, type: static, chain: [[-200, 100], [0, 120], [200, 100]]}
  - {name: belt, type: static, box: [80, 8], at: [-120, 0], surfaceSpeed: 40, friction: 1}
  - {name: post, type: static, circle: 4, at: [0, 0]}
  - {name: lid, box: [60, 8], at: [30, 0], rotates: true, spinDamping: 1}
  - {name: feather, circle: 4, at: [120, 0], gravityScale: 0.2, damping: 2}
  - {name: gopher, box: [16, 16], at: [-140, -12], friction: 1}
joints:
  - {type: hinge, bodies: [post, lid], at: [0, 0], limits: [0, 90], motor: {speed: 200, maxTorque: 100000}}
expect:
  - {body: lid, x: {min: -2, max: 2}}
