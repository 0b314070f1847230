version: 2
name: motor-limit
description: A strong motor lifts an arm to its limit and keeps pushing. The arm stays there, still and in one piece.
ticks: 240
settle: 90
gravity: [0, 900]
bodies:
  - {name: hub, type: static, circle: 12, at: [0, 0]}
  - {name: arm, box: [120, 12], at: [60, 0], rotates: true}
joints:
  - {type: hinge, bodies: [hub, arm], at: [0, 0], limits: [-45, 45], motor: {speed: -90, maxTorque: 1000000}}
expect:
  # Box2D allows a limit two degrees of slop.
  - {body: arm, angle: {min: -47.5, max: -44.5}}
  - {metric: jointErrorMax, max: 1}
  - {metric: jitter, max: 0.01}
