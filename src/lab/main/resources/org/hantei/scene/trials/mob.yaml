version: 2
name: mob
description: A mob that pins the gopher against a thin wall does not squeeze anyone into it.
parameter: {name: size, unit: enemies, value: 120, values: [15, 30, 60, 120, 200]}
ticks: 300
bodies:
  - {name: gopher, box: [24, 24], at: [306, 120], hold: {vx: 60}}
  - {name: wall, type: static, box: [4, 1200], at: [322, 120]}
enemies:
  count: $(size)
  area: [0, 0, 272, 240]
  body:
    box: [12, 12]
    behaviour: {do: chase, target: gopher, speed: 180, drive: set}
expect:
  - {metric: wallOverlapMax, max: 1.5}
  - {metric: escapes, max: 0}
