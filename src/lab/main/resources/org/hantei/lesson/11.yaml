version: 2
title: Inside a broadphase
exhibit: steps
scene: open-field
enemies: 60
engines: {grid: "aabb:broadphase=grid,reuse=false", sap: "aabb:broadphase=sap,reuse=false"}
layers: [broadphase, candidates]
text:
  - There are two main ideas for finding near pairs. One is space partition, which means cutting space into parts and looking within each. The grid of the last lesson does that.
  - The other is sweep and prune. Sort the bodies, which means putting them in order, by their left edges. Then sweep, or go through them from left to right. Test each against those that follow, but prune the rest, or skip them, as soon as one starts after it has ended. In the code, 'break' leaves the loop.
play: Space or a click takes one step.
mistakes:
  - name: "A grid: handling a pair twice"
    mistake: A body on a line is listed in more than one cell. If two bodies share two cells, they are tested in both, and one hit does its damage twice.
    mistakeCode: lesson/collision/PairSearch.inEveryCell
    mistakeMark: tester.test
    fix: Give each pair one home, which is the first cell that they share, and skip it in any other.
    fixCode: lesson/collision/PairSearch.inOneCell
    fixMark: if (x >=
  - name: "Sweep and prune: forgetting to sort"
    mistake: The sweep stops at the first body that starts too far right, trusting that the rest start later still. In a list that is out of order that is not so, and real hits are missed.
    mistakeCode: lesson/collision/PairSearch.sweep
    mistakeMark: break;
    fix: Sort on every tick, because the bodies have moved. The bars along the bottom show where each one starts and ends.
    fixCode: lesson/collision/PairSearch.sortAndSweep lesson/collision/PairSearch.sweep
    fixMark: sorted.sort(
exercises:
  - ask: Two bodies are each smaller than a cell. What is the largest number of cells that they can share?
    type: 4
    wrong: {1: A small body can still lie across a line., 2: What if both lie on the point where two lines cross?}
    answer: They share four when both lie over a corner where four cells meet.
  - ask: A thousand bodies stand in one tall column. How many tests does a sweep from left to right make?
    pick: ["About 1,000", "About 10,000", "About 500,000"]
    right: About 500,000
    wrong: {"About 1,000": The sweep stops only at a body that starts further right. Is there one?, "About 10,000": The sweep stops only at a body that starts further right. Is there one?}
    answer: They all overlap across, so nothing is pruned, and every pair is tested. Sweep from top to bottom instead.
