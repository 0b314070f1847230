version: 1
name: knock-on
description: A resting box that a heavy shot knocks away stops at the thin wall behind it.
ticks: 30
bodies:
  - {name: shot, box: [8, 8], at: [0, 0], velocity: [3000, 0], mass: 10, bullet: true}
  - {name: target, box: [8, 8], at: [110, 0]}
  - {name: wall, type: static, box: [2, 100], topLeft: [135, -50]}
expect:
  - {body: target, x: {min: 129, max: 132}}
  - {metric: escapes, max: 0}
causes:
  dyn4j: Its time-of-impact search misses the target, so the shot passes through it and the wall.
  aabb:response=pushout aabb:response=axis: This response tests only where a move ends, so the shot jumps the target.
  aabb:response=swept: This response stops the mover and never pushes what it hits.
