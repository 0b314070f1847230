# Everything that a generated project must reproduce, pressed together so that a wrong detail changes the overlap.
version: 3
name: "*/ \\u000a <b>{{label}}</b> $1"
ticks: 150
settle: 30
gravity: [0, 600]
bodies:
  - {name: "wall # */ \" \\u000a", group: wall, type: static, at: [0, 0], shapes: [{chain: [[0, -200], [0, 200], [80, 220], [200, 200], [200, -200]], friction: 0.5}, {circle: 6, at: [180, 60]}]}
  - {name: belt, type: static, box: [60, 8], at: [40, 150], surfaceSpeed: 60, friction: 1}
  - {name: ledge, type: static, box: [35, 6], at: [132.5, 130], oneWay: true, repeat: {count: 2, step: [35, 0]}}
  - {name: ramp, type: static, polygon: [[0, 0], [40, 20], [0, 20]], at: [21, 80]}
  - {name: lift, type: kinematic, box: [40, 8], at: [100, 190], behaviour: {do: path, speed: 30, points: [[100, 160]]}}
  - {name: gopher, capsule: [14, 24], at: [150, 170], velocity: [0, -400], mass: 3}
  - name: table
    at: [100, 40]
    mass: 40
    shapes:
      - {box: [48, 6]}
      - {box: [6, 20], at: [-21, 13], friction: 0.9}
      - {circle: 5, at: [21, 13], restitution: 0.4}
      - {circle: 30, sensor: true}
  - {name: sleeper, box: [10, 10], at: [175, 122], sleep: asleep}
  - {name: pushed, box: [10, 10], at: [60, 100], damping: 0.5, gravityScale: 0.5, behaviour: {do: chase, target: gopher, speed: 80, drive: force}}
  - {name: ghost, circle: 6, at: [100, 100], collisionGroup: 1, repeat: {count: 2, step: [3, 0]}}
enemies:
  count: 30
  area: [10, -160, 180, 160]
  respawn: true
  kinds:
    - {name: walker, box: [12, 12], behaviour: {do: patrol, speed: 50, drive: blend}}
    - {name: flier, circle: 6, mass: 4, behaviour: {do: chase, target: gopher, around: true, speed: 120, drive: blend}}
rules:
  - {every: 20, from: gopher, aim: enemy, spawn: {name: shot, circle: 2, at: [16, 0], velocity: [400, 0], sensor: true, life: 30}}
  - {contact: [shot, enemy], remove: shot, damage: 1, knockback: 100}
  - {death: enemy, drop: {name: coin, type: static, circle: 4, sensor: true, life: 40}}
