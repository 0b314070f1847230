version: 3
name: turned-dyn4j
description: 'dyn4j breaks this law: A scene that is turned by any angle gives the same result. Observed: the overlap of 99% of bodies is 1.141, expected 0 to 0.78. The expected range is from the same scene before it was turned by 70.0°, on the same engine.'
ticks: 100
settle: 70
bodies:
  - {name: wall, at: [-15.035081933, 5.472322293], angle: 70, box: [200, 32], type: static}
  - {name: body.6, at: [5.87307888, -2.137625896], angle: 70, box: [12, 12], group: body, hold: {vx: -56.381557247, vy: 20.5212086}}
  - {name: body.7, at: [17.61923664, -6.412877687], angle: 70, box: [12, 12], group: body, hold: {vx: -56.381557247, vy: 20.5212086}}
  - {name: body.8, at: [29.3653944, -10.688129479], angle: 70, box: [12, 12], group: body, hold: {vx: -56.381557247, vy: 20.5212086}}
expect:
  - {metric: overlapP99, min: 0, max: 0.78}
