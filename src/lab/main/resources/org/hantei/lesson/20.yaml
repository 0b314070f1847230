version: 2
title: Ray and shape casts
exhibit: casts
scene: thin-wall
engines: {one test: "aabb:response=axis", swept: "aabb:response=swept"}
text:
  - A cast asks what a move would hit first, without making the move. A ray cast moves a point, and answers 'can the guard see me?' or 'what does this laser hit?'. A shape cast moves a whole shape, and answers 'how far can I walk?'.
  - Write the ray as from + time × move, where time runs from 0 to 1. A box is the space between its left and right edges that is also between its top and bottom. Work out the times at which the ray enters and leaves each of those two slabs. It is in the box from the later entry to the earlier exit. This is the slab method.
  - The slab that is entered last gives the face that is hit, and so the normal. To cast a box, grow each wall by half of the box's size, and cast a ray from the box's centre. The grown wall is a Minkowski sum, a relative of lesson 19's difference.
play: Drag either end of the cast, or move its target with the arrow keys. The amber arrow is the normal.
mistakes:
  - name: Marching along the ray
    mistake: A point is tested every 40 px. A thin wall fits between two of them, as in lesson 9. Even a hit is found too late, and has no normal.
    mistakeCode: lesson/collision/Casts.march
    mistakeMark: time += step
    fix: Work out the times at which the ray crosses the edges. It is exact, and costs the same for a ray of any length.
    fixCode: lesson/collision/Casts.ray lesson/collision/Casts.span
    fixMark: [double enter, double leave]
  - name: Taking the first hit in the list
    mistake: The search returns as soon as any wall is hit. Wall 1 comes first in the list, so the ray passes through wall 2 to reach it.
    mistakeCode: lesson/collision/Casts.firstListed
    mistakeMark: return hit
    fix: Try every wall, and keep the hit with the smallest time. Stop early only if all you need to know is whether anything is in the way.
    fixCode: lesson/collision/Casts.nearest
    fixMark: [< best.time, best = hit]
  - name: A ray for a box
    mistake: One ray is cast from the box's centre. It fits through a gap that the box does not, and it stops with half of the box inside a wall.
    mistakeCode: lesson/collision/Casts.centreOnly
    fix: Grow the walls, as the dashed lines show, and cast the same ray. The gap closes if the box is too large for it.
    fixCode: lesson/collision/Casts.box
exercises:
  - ask: A ray starts at x = 20 and moves 200 px to the right. A wall in its way covers x = 70 to 90. What is the time of the hit?
    type: 0.25
    wrong: {0.35: "That is when it leaves the wall, or else you have not taken off the start.", 50: That is the distance. Divide it by the length of the move.}
    answer: (70 - 20) ÷ 200 = 0.25.
  - ask: A ray is between a box's left and right edges from time 0.2 to 0.4. It is between the top and bottom from 0.5 to 0.9. Does it hit the box?
    pick: ["Yes, at 0.2", "Yes, at 0.5", "No"]
    right: "No"
    wrong: {"Yes, at 0.2": It must be in both slabs at once., "Yes, at 0.5": Is it still between the left and right edges then?}
    answer: It leaves one slab at 0.4, before it enters the other at 0.5. It passes by a corner.
  - ask: The gap is 40 px high, and the box shrinks to 30. Where does the fix stop it?
    predict: [At the gap, At the far wall, At its target]
    right: At the far wall
    watch: {fix: 3, set: {Size of the box: 30}}
    answer: Each wall grows by 15 px, which leaves 10 px of the gap for the ray.
