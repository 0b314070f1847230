version: 1
title: Bullets <and> walls
text:
  - A fast shot can be in front of a wall on one tick, and behind it on the next.
table:
  - [Response, Looks at]
  - [axis, where a move ends]
  - [swept, the whole path]
scene: thin-wall
engines: {axis: "aabb:response=axis", swept: "aabb:response=swept"}
mistakes:
  - name: Looking only at the end
    mistake: The shot jumps the wall.
    mistakeCode: |
      x += vx * dt;
      stopIfInside(wall);
    fix: Go only as far as the first hit.
    fixCode: |
      x += vx * timeToHit(wall, dt);
      stopIfInside(wall);
exercises:
  - {ask: "How far does the shot move in a tick?", answer: 50 px.}
