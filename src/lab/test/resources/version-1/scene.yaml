version: 1
name: every-key
description: Uses each part of the format once.
ticks: 120
settle: 10
gravity: [0, 900]
bodies:
  - {name: floor, type: static, topLeft: [0, 200], tiles: {cell: [40, 16], merge: true, rows: "##########\n#........#"}}
  - {name: post, group: furniture, type: static, box: [8, 200], topLeft: [-8, 0], repeat: {count: 2, step: [408, 0]}}
  - {name: ledge, type: static, box: [40, 4], at: [60, 120], oneWay: true, layer: [default, ground]}
  - {name: ramp, type: static, polygon: [[0, 20], [40, 20], [40, 0]], at: [380, 190], angle: 0}
  - {name: gopher, box: [16, 16], at: [60, 100], mass: 4, behaviour: {do: platformer, speed: 60, jump: 300, route: [[60, 100]]}}
  - {name: ball, circle: 6, at: [120, 50], restitution: 0.5, friction: 0.2, rotates: true}
  - {name: pill, capsule: [8, 20], at: [150, 50], hold: {vx: 0}, look: enemy}
  - {name: shot, box: [2, 2], at: [200, 20], velocity: [900, 0], bullet: true, mask: default}
  - {name: lift, type: kinematic, box: [20, 4], at: [250, 80], behaviour: {do: path, points: [[280, 80]], loop: true, speed: 30}}
  - {name: moon, type: kinematic, box: [4, 4], at: [200, -80], sensor: true, behaviour: {do: orbit, centre: [200, -100], speed: 30}}
  - {name: moth, box: [4, 4], at: [300, 150], behaviour: {do: wander, every: 20, speed: 30, drive: force, rate: 0.2}}
  - {name: bird, box: [4, 4], at: [20, 40], behaviour: {do: flap, below: 60, speed: 200}}
  - {name: twin, box: [4, 4], at: [340, 20], behaviour: {do: player, speed: 50}}
enemies:
  count: 6
  area: [160, 100, 200, 80]
  growAbove: 20
  markers: [[180, 180, 10, 10]]
  body: {box: [10, 10], behaviour: {do: chase, target: gopher, speed: 40, drive: blend, rate: 0.1}}
rules:
  - {spawn: {name: coin, box: [4, 4], at: [0, -40], sensor: true}, every: 30, limit: 3, from: gopher, spread: [2, 0]}
  - {contact: [gopher, coin], remove: coin, score: 1}
expect:
  - {body: gopher, y: {min: 109, max: 111}, count: {min: 1}}
  - {metric: score, min: 3, max: 3}
causes:
  aabb:response=none: Nothing holds the gopher up.
