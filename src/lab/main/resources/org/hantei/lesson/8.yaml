version: 2
title: The same test in 3D
exhibit: room
scene: corner-rest
engines: {none: "aabb:response=none", axis: "aabb:response=axis"}
layers: contacts
text:
  - In three dimensions a point has a third number, z, for near and far, and it is usual for y to point up. The box test barely changes. Two boxes hit if they overlap along x, along y and along z. The reach along each is half of both sizes added together.
  - Our character is 0.2 wide, 0.8 high and 0.2 deep. It falls from a height of 50, at 0.2 a tick, onto a floor that is 50 wide. Then it walks at 0.1 a tick. The wall is 6 wide.
play: Drag to turn the view. The arrow keys walk, and Space starts again.
mistakes:
  - name: A height in place of a box
    mistake: The game only asks whether the feet are below zero. That is a floor that never ends, so the character walks past the edge and stands on air.
    mistakeCode: lesson/exhibit/Room3d.fallToHeight
    mistakeMark: "hero.bottom() < 0"
    fix: Make the floor a box, and test all three directions. Past the edge there is no hit, so the character falls.
    fixCode: lesson/exhibit/Room3d.fallOntoBox lesson/collision/Box3.hits
    fixMark: "hero.hits(solid)"
  - name: Stopping inside the wall
    mistake: The character stops when it hits the wall. But a hit means that it is already a little way in. It is still hitting on the next tick, so it can never move again.
    mistakeCode: lesson/exhibit/Room3d.walkAndStop
    mistakeMark: "if ("
    fix: After a hit, snap back, which means putting the character exactly against the wall's face. It is then free to walk away. Math.signum gives 1 or -1, for the direction of the step.
    fixCode: lesson/exhibit/Room3d.walkAndSnap
    fixMark: "double x"
exercises:
  - ask: The floor's top is at y = 0. The character is 0.8 high, and its centre starts at y = 50. It falls 0.2 a tick. How many ticks does the fall take?
    type: 248
    wrong: {250: "It stops when its feet reach the floor, and they are 0.4 below its centre."}
    answer: It stands with its centre at 0.4, which is half its height. So it falls 49.6, at 0.2 a tick.
  - ask: A wall's centre is at x = 3.53, and it is 1 thick. The character is 0.2 wide. To what x should its centre snap, coming from the left?
    type: 2.93
    wrong: {3.03: "That is the wall's face. The centre is half the character's width away from it."}
    answer: 3.53 - (1 + 0.2) / 2 = 2.93.
