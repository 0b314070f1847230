version: 1
title: Sleep
scene: scenes/stacks.yaml
engines: {always awake: "aabb:sleep=false", with sleep: aabb}
layers: sleeping
text:
  - In most levels, most things are standing still. The solver works as hard to keep a stack still as to move it, and gets the same answer on every tick. So an engine puts bodies to sleep, which means leaving them out of the step until something disturbs them.
  - Being slow for a moment is not enough, because a ball is slow at the top of its bounce. A body must have been still for half a second.
  - Bodies that touch one another make an island, and an island sleeps and wakes as one. If the bottom crate woke alone and slid away, the rest would hang in the air. The floor joins no island, or the whole level would be one.
play: Green crates are asleep. The arrow keys run and jump, and Space starts again.
mistakes:
  - name: Solving what is not moving
    mistake: Every contact of every stack is solved on every tick, to find that nothing moves.
    mistakeCode: engine/aabb/simple/TextbookResponse.move
    mistakeMark: "Contact contact : contacts"
    fix: Time how long each body has been still. When a whole island has rested, set it aside. A touch wakes that island alone.
    fixCode: engine/aabb/island/Islands.timeRest engine/aabb/island/Sleep.wake
    fixMark: [TIME_TO_SLEEP, "while ("]
exercises:
  - ask: A level has 2,000 crates in stacks of 5, and the player leans on one stack. What share of the crates is awake?
    answer: 5 of 2,000, which is one in 400.
  - ask: Why does sleep not help a crowd that chases the player?
    answer: Every enemy is steered on every tick, so none is ever still. And one that is awake keeps its whole island awake.
