# Every kind of joint, holding bodies that collide, so that a wrong detail changes the overlap.
version: 3
ticks: 120
gravity: [0, 900]
bodies:
  - {name: ground, type: static, box: [400, 20], at: [100, 120], friction: 0.5}
  - {name: post, type: static, circle: 4, at: [0, 0]}
  - {name: link, box: [20, 6], at: [10, 0], rotates: true, repeat: {count: 4, step: [20, 0]}}
  - {name: weight, circle: 10, at: [110, 0], mass: 5}
  - {name: bob, capsule: [24, 10], at: [140, 0], rotates: true}
  - {name: piston, box: [16, 16], at: [0, 100], rotates: true}
  - {name: head, polygon: [[0, 0], [12, 6], [0, 12]], at: [14, 100], rotates: true}
  - {name: crate, box: [14, 14], at: [40, 102], rotates: true, friction: 0.4, repeat: {count: 6, step: [4, -15]}}
  - {name: cross, at: [60, -40], rotates: true, spin: 90, mass: 6, shapes: [{box: [30, 6]}, {box: [30, 6], angle: 70, at: [4, 0]}]}
joints:
  - {type: hinge, bodies: [post, link.0], at: [0, 0], limits: [-10, 120], motor: {speed: 30, maxTorque: 5000}}
  - {type: hinge, bodies: [link.0, link.1], at: [20, 0], repeat: {count: 3, step: [20, 0]}}
  - {type: distance, bodies: [link.3, weight], spring: {hertz: 2, damping: 0.7}}
  - {type: rope, bodies: [weight, bob], length: 40, collide: true}
  - {type: slider, bodies: [ground, piston], at: [0, 100], axis: [1, 0], limits: [0, 60], motor: {speed: 40, maxForce: 20000}}
  - {type: weld, bodies: [piston, head], at: [8, 100]}
