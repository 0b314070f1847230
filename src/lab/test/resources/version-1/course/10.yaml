version: 1
title: Too many pairs
exhibit: pairs
scene: open-field
engines:
  naive: aabb:broadphase=naive,reuse=false
  grid: aabb:broadphase=grid,reuse=false
  sap: aabb:broadphase=sap,reuse=false
  tree: aabb:broadphase=tree,reuse=false
text:
  - Anything that can collide is called a body. When every body can hit every other, the plain way is to test every pair. This is called the naive way. For 100 bodies it is 4,950 tests a tick. For 1,000 it is 499,500, and for 2,000 it is 1,999,000. Twice the bodies make four times the work.
  - Nearly all of those pairs are far apart. A broadphase is any cheap way to rule such pairs out, so that only near ones get the real test. The one here is a grid. It cuts the screen into squares called cells, and lists the bodies that touch each cell.
  - The cell's size matters. Large cells hold many bodies, and so many pairs. Tiny cells save a few tests, but each body must be entered in many lists. A cell one or two bodies wide is about best.
play: Slide the count, and then the cell size. A body is 12 wide, and the world grows with the count.
mistakes:
  - name: Testing every pair
    mistake: The middle body is tested against all the others, and so is each of them. With a few dozen bodies that is fine, and it is the simplest thing that works. With thousands, the game slows to a crawl.
    mistakeCode: lesson/collision/PairSearch.everyPair
    mistakeMark: k < boxes.size()
    fix: Test only the pairs that share a cell. The loops are the same, but each list is short. It finds the same hits.
    fixCode: lesson/collision/PairSearch.byCells
    fixMark: k < list.size()
exercises:
  - ask: How many pairs do 10 bodies make? And 20?
    answer: 10 times 9, halved, is 45. 20 times 19, halved, is 190.
  - ask: What happens to the grid if all the bodies crowd into one cell?
    answer: It tests every pair after all, and has also paid for making the lists.
