version: 1
name: mob
description: A mob that pins the gopher against a thin wall does not squeeze anyone into it.
ticks: 300
bodies:
  - {name: gopher, box: [24, 24], at: [306, 120], hold: {vx: 60}}
  - {name: wall, type: static, box: [4, 1200], at: [322, 120]}
enemies:
  count: 120
  area: [0, 0, 272, 240]
  body:
    box: [12, 12]
    behaviour: {do: chase, target: gopher, speed: 180, drive: set}
expect:
  - {metric: wallOverlapMax, max: 1.5}
  - {metric: escapes, max: 0}
causes:
  dyn4j aabb:response=pushout: The solver does not converge under the mob's pressure, and bodies sink past the middle of the wall.
