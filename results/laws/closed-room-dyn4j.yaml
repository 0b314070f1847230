version: 3
name: closed-room-dyn4j
description: 'dyn4j breaks this law: Nothing leaves a closed room. Observed: body.1 x is 66.333, expected -36 to 36. The expected range is the outside of the room.'
ticks: 6
settle: 5
bodies:
  - {name: wall.0, at: [0, 34.5], box: [72, 3], type: static, group: wall}
  - {name: wall.1, at: [0, -34.5], box: [72, 3], type: static, group: wall}
  - {name: wall.2, at: [-34.5, 0], box: [3, 72], type: static, group: wall}
  - {name: wall.3, at: [34.5, 0], box: [3, 72], type: static, group: wall}
  - {name: body.1, at: [12, -7], velocity: [560, 0], box: [8, 8], group: body}
expect:
  - {body: body, x: {min: -36, max: 36}}
  - {body: body, y: {min: -36, max: 36}}
