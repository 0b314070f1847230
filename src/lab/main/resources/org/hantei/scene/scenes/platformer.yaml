version: 2
name: platformer
description: A gopher runs up a slope, jumps through ledges and rides a lift, among crates and enemies that patrol.
ticks: 900
settle: 60
gravity: [0, 1800]
bodies:
  - name: wall
    type: static
    topLeft: [0, 0]
    friction: 0.4
    tiles:
      cell: [32, 32]
      merge: false
      rows: |
        #............................#
        #............................#
        #............................#
        #............................#
        #............................#
        #######................#######
        #............................#
        #............................#
        #............................#
        #............................#
        #............................#
        #............................#
        #............................#
        #................#####.......#
        #................#####.......#
        ##############################
  - {name: slope, group: wall, type: static, polygon: [[0, 64], [160, 64], [160, 0]], topLeft: [384, 416], friction: 0.4}
  - {name: ledge, type: static, box: [112, 8], topLeft: [64, 400], oneWay: true, friction: 0.4, repeat: {count: 3, step: [72, -80]}}
  - {name: shelf, type: static, box: [128, 8], topLeft: [544, 328], oneWay: true, friction: 0.4}
  - name: ferry
    type: kinematic
    box: [96, 12]
    at: [288, 166]
    friction: 0.8
    behaviour: {do: path, speed: 70, points: [[672, 166]]}
  - name: lift
    type: kinematic
    box: [80, 12]
    at: [760, 422]
    oneWay: true
    friction: 0.8
    behaviour: {do: path, speed: 60, points: [[760, 246]]}
  - {name: crate, box: [24, 24], at: [880, 468], mass: 2, friction: 0.4, repeat: {count: 3, step: [0, -25]}}
  - name: gopher
    box: [24, 24]
    at: [64, 468]
    mass: 6
    layer: [default, hero]
    behaviour:
      do: platformer
      speed: 170
      jump: 600
      drive: blend
      rate: 0.25
      route: [[384, 468], [544, 404], [590, 404], [620, 340], [660, 404], [544, 404], [384, 468], [170, 468], [140, 400], [110, 468]]
enemies:
  count: 20
  kinds:
    - {name: walker, share: 3, box: [14, 14], behaviour: {do: patrol, speed: 50, drive: blend}}
    - {name: beetle, share: 1, box: [22, 16], mass: 3, hp: 3, behaviour: {do: patrol, speed: 30, drive: blend}}
  area: [0, 0, 960, 512]
  growAbove: 150
  respawn: true
rules:
  - spawn: {name: shot, circle: 3, at: [16, 0], velocity: [560, 0], sensor: true, mask: default, layer: shots, life: 40}
    every: 20
    from: gopher
    aim: enemy
  - {contact: [shot, enemy], remove: shot, damage: 1, knockback: 160}
  - {contact: [shot, wall], remove: shot}
  - death: enemy
    score: 1
    drop: {name: coin, type: static, circle: 5, sensor: true, layer: loot, mask: hero, life: 480}
  - {contact: [gopher, coin], remove: coin, score: 5}
