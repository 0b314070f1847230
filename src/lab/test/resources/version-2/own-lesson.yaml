version: 2
title: Bullets and walls
text:
  - A fast shot can be in front of a wall on one tick, and behind it on the next.
scene: thin-wall
engines: {axis: "aabb:response=axis", swept: "aabb:response=swept"}
mistakes:
  - name: Looking only at the end
    mistake: The shot jumps the wall.
    mistakeCode: x += vx * dt;
    fix: Go only as far as the first hit.
    fixCode: x += vx * timeToHit(wall, dt);
exercises:
  - ask: The shot flies at 3,000 px/s. How far does it move in a tick?
    type: 50 px
    wrong: {3000: There are 60 ticks in a second.}
    answer: 3,000 ÷ 60 = 50.
  - ask: What does swept do with it?
    predict: [It stops it, It loses it]
    right: It stops it
    watch: {fix: 1}
