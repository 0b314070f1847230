version: 2
title: A shooter
exhibit: shooter
scene: shooter
engines: {none: "aabb:response=none"}
layers: bounds
text:
  - Now there are many things at once, so the game keeps them in lists. A list holds things in order, numbered from 0. On each tick the game walks the list of bullets, and tests each one against the list of enemies.
  - The field is 160 by 120. The player and the enemies are 8 by 8, and a bullet is 2 by 4. When a bullet hits, both it and the enemy are removed, and that is where the trouble starts.
play: The arrow keys move, and the guns fire by themselves. Stay still to see the mistake.
mistakes:
  - name: Removing from a list while walking it
    mistake: When bullet 0 is removed, bullet 1 becomes bullet 0. But the walk goes on to number 1, so that bullet misses its turn. Some kinds of loop stop with an error instead.
    mistakeCode: lesson/exhibit/Shooter.walkForward
    fix: Walk the list backward. A removal then renumbers only the bullets that have had their turn.
    fixCode: lesson/exhibit/Shooter.walkBackward
  - name: A bullet as a point
    mistake: Only one corner of the bullet is tested. A bullet that grazes an enemy with its other side flies through it.
    mistakeCode: lesson/exhibit/Shooter.asPoint
    fix: Test the bullet as a box.
    fixCode: lesson/exhibit/Shooter.asBox
  - name: One bullet kills two
    mistake: After a hit, the bullet is still tested against the other enemies. One that strikes between two neighbours kills both.
    mistakeCode: lesson/exhibit/Shooter.killAll
    mistakeMark: "struck = true"
    fix: Stop at the first hit. Then one bullet kills one enemy.
    fixCode: lesson/exhibit/Shooter.killOne
    fixMark: "return true"
exercises:
  - ask: A list holds bullets P, Q, R and S, and all four hit something on this tick. Which are still in the list after the forward walk?
    pick: [None of them, P and R, Q and S, Only S]
    right: Q and S
    wrong: {None of them: "When P is removed, Q becomes number 0. Which number does the walk look at next?", P and R: "P is number 0, so it is the first to be removed."}
    answer: Each slid into the place of a removed bullet, and was skipped.
  - ask: There are 20 bullets and 30 enemies, and nothing hits. How many tests is that in a second?
    type: 36,000
    wrong: {600: That is one tick. There are 60 ticks in a second., 3000: "Each bullet is tested against each enemy, so multiply."}
    answer: 20 × 30 is 600 tests a tick, and there are 60 ticks in a second.
