version: 2
name: survivors
description: Zombies, bats and brutes find their way round the ruins to a gopher that fires at the nearest. The fallen drop gems.
ticks: 900
settle: 480
bodies:
  - name: wall
    type: static
    topLeft: [0, 0]
    tiles:
      cell: [32, 32]
      rows: |
        ################################
        #..............................#
        #..............................#
        #...#######..........##....##..#
        #...#................##....##..#
        #...#..........................#
        #...#..........#...............#
        #..............#.......#####...#
        #..............#...........#...#
        #......##..................#...#
        #......##..................#...#
        #..............................#
        #..............................#
        #..###.........................#
        #....#..................##.....#
        #....#..................##.....#
        #....#.........................#
        #..............................#
        #..........####..####..........#
        #..........#........#......#...#
        #...##.....#........#......#...#
        #...##...................###...#
        #..............................#
        ################################
  - name: gopher
    box: [24, 24]
    at: [512, 352]
    mass: 40
    layer: [default, hero]
    behaviour:
      do: player
      speed: 110
      drive: blend
      rate: 0.25
      route: [[640, 400], [600, 500], [400, 500], [380, 380]]
enemies:
  count: 500
  kinds:
    - {name: zombie, share: 6, circle: 7, hp: 2, behaviour: {do: chase, target: gopher, around: true, speed: 60, drive: blend}}
    - {name: bat, share: 3, circle: 5, mass: 0.4, behaviour: {do: chase, target: gopher, around: true, speed: 95, drive: blend}}
    - {name: brute, share: 0.5, box: [22, 22], mass: 8, hp: 8, behaviour: {do: chase, target: gopher, around: true, speed: 42, drive: blend}}
  area: [32, 32, 960, 704]
  growAbove: 800
  respawn: true
  waves:
    - {kind: bat, start: 300, end: 660, every: 120, burst: 20}
    - {kind: brute, start: 720, burst: 8}
rules:
  - spawn: {name: shot, circle: 3, at: [16, 0], velocity: [420, 0], sensor: true, mask: default, layer: shots, life: 60}
    every: 6
    burst: 3
    fan: 45
    from: gopher
    aim: enemy
  - {contact: [shot, enemy], remove: shot, damage: 1, knockback: 120}
  - {contact: [shot, wall], remove: shot}
  - death: enemy
    score: 1
    chance: 0.4
    drop: {name: gem, type: static, circle: 4, sensor: true, layer: loot, mask: hero, life: 480}
  - {contact: [gopher, gem], remove: gem, score: 5}
