version: 1
name: crowd
description: The benchmark workload. Rooms of up to 2,000 enemies each press toward a circling gopher.
ticks: 600
settle: 300
enemies:
  count: 2000
  body:
    box: [12, 12]
    behaviour: {do: chase, target: gopher, speed: 60, drive: blend, rate: 0.1}
  rooms: {holds: 2000, spacing: 24, wall: 32, gap: 96, pillar: 48, pillarEvery: 240}
