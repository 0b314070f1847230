version: 2
title: Too many pairs
exhibit: pairs
scene: open-field
engines:
  naive: aabb:broadphase=naive,reuse=false
  grid: aabb:broadphase=grid,reuse=false
  sap: aabb:broadphase=sap,reuse=false
  tree: aabb:broadphase=tree,reuse=false
text:
  - Anything that can collide is called a body. When every body can hit every other, the plain way is to test every pair. This is called the naive way. How many pairs do n bodies make? Each body meets the n - 1 others, which gives n(n - 1). But that counts each pair twice, once as A with B and once as B with A. So there are n(n - 1)/2 pairs.
  - For 100 bodies that is 4,950 tests a tick. For 1,000 it is 499,500, and for 2,000 it is 1,999,000. When n is large, n(n - 1)/2 is nearly n²/2, so twice the bodies make four times the work. We say that the work is O(n²), read as 'order n squared'. Work that only doubles is O(n).
  - Nearly all of those pairs are far apart. A broadphase is any cheap way to rule such pairs out, so that only near ones get the real test. The one here is a grid. It cuts the screen into squares called cells, and lists the bodies that touch each cell. If the bodies are spread out, each list is short, and the work is O(n).
  - The cell's size matters. Large cells hold many bodies, and so many pairs. Tiny cells save a few tests, but each body must be entered in many lists. Here a cell two or three bodies wide is about best.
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
  - ask: How many pairs do 20 bodies make?
    type: 190
    wrong: {380: "That counts each pair twice.", 400: "A body is not paired with itself, and each pair counts once.", 200: "Each body meets 19 others, not 20."}
    answer: 20 × 19 ÷ 2 = 190.
  - ask: The naive way makes 4,950 tests for 100 bodies. About how many will it make for 300?
    predict: ["15,000", "30,000", "45,000"]
    right: 45,000
    wrong: {"15,000": "That would be O(n). There are three times the bodies, and each meets three times as many."}
    watch: {mistake: 1, set: {Bodies: 300}}
    answer: Three times the bodies make about 3² = 9 times the pairs. That is what O(n²) means.
  - ask: The cells grow until all 100 bodies are in one cell. How many tests does the grid make?
    predict: [None, About 100, "4,950"]
    right: 4,950
    watch: {fix: 1, set: {Bodies: 100, Cell size: 400}}
    answer: It tests every pair in that cell, and has also paid for making the list. A grid is O(n) only while each cell holds few bodies.
