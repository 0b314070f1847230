version: 2
title: Sleep
exhibit: sleep
scene: scenes/stacks.yaml
engines: {always awake: "aabb:sleep=false", with sleep: aabb}
layers: sleeping
text:
  - In most levels, most things are standing still. The solver works as hard to keep a stack still as to move it, and gets the same answer on every tick. So an engine puts bodies to sleep, which means leaving them out of the step until something disturbs them.
  - Being slow for a moment is not enough, because a ball is slow at the top of its bounce. A body must have been still for half a second, which is 30 ticks.
  - Bodies that touch one another make an island, and an island sleeps and wakes as one. To find it, start from one body, add all that touch it, then all that touch those, and so on. The floor joins no island, or the whole level would be one.
play: Click a stack, or press Space, to pull out its bottom crate. A crate with a z is asleep.
mistakes:
  - name: Solving what is not moving
    mistake: Every contact of every stack is solved on every tick, only to find that nothing moves.
    mistakeCode: lesson/collision/Islands.everyCrate
    mistakeMark: return crates
    fix: Count how long each crate has been still. When its whole island has rested, leave it out. Resting stacks then cost the solver nothing.
    fixCode: lesson/collision/Islands.awakeCrates
    fixMark: [TICKS_TO_SLEEP, asleep.add]
  - name: Waking only the neighbours
    mistake: When a crate is pulled out, only the one that touched it wakes and falls. Nothing disturbs the rest, so they hang in the air.
    mistakeCode: lesson/collision/Islands.wakeNeighbours
    fix: Wake the whole island. The stack falls as one, and the other stacks sleep on.
    fixCode: lesson/collision/Islands.wakeIsland lesson/collision/Islands.islandOf
    fixMark: islandOf(removed)
exercises:
  - ask: A level has 2,000 crates in separate stacks of 5, and the player leans on one stack. How many crates are awake?
    type: 5
    wrong: {1: An island wakes as one., 2000: The floor joins no island.}
    answer: Only that stack's island is awake, which is one crate in 400.
  - ask: All 36 crates are asleep, and then one is pulled from the bottom of a stack of six. How many wake?
    predict: [1, 5, 35]
    right: 5
    watch: {fix: 2}
    answer: The five that are left in that stack are its island. They sleep again half a second after they land.
  - ask: Why does sleep not help a crowd that chases the player?
    pick: [No enemy is ever still, A crowd has too many islands, Enemies do not touch the floor]
    right: No enemy is ever still
    answer: Every enemy is steered on every tick. And one that is awake keeps its whole island awake.
