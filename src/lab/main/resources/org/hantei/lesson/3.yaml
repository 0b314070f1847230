version: 2
title: Box against box
exhibit: boxes
scene: handful
engines: {aabb: aabb}
layers: [bounds, contacts]
text:
  - We write a box as (x, y, w, h), which is its top left corner, its width and its height. Two boxes overlap if they share some area. There are two ways to test that, and they always agree.
  - By edges, each box must start before the other one ends, both across and down. By centres, the distance between the two centres must be less than half of both sizes added together, again across and down. Math.abs drops a minus sign, which turns a difference into a distance.
  - For example, (100, 100, 64, 64) hits (140, 120, 64, 64). So does (300, 200, 16, 16) hit (290, 190, 64, 64), which it is wholly inside.
play: Drag a box, or the dot on its corner. The arrow keys move A.
mistakes:
  - name: A corner taken for the centre
    mistake: The centre test is given x and y, which are corners. It works while the boxes are the same size, so the mistake stays hidden until they are not. The dashed boxes are what it really tests.
    mistakeCode: lesson/collision/WrongHits.cornerAsCentre
    fix: Work out the centres first.
    fixCode: lesson/collision/Hits.byCentres
    fixMark: "Vec gap"
  - name: Half the size for the full size
    mistake: The centre test halves the sizes, and it is easy to do the same in the edge test. Now only a quarter of each box counts.
    mistakeCode: lesson/collision/WrongHits.halfSizes
    mistakeMark: "/ 2"
    fix: The right edge is x plus the whole width, and the bottom edge is y plus the whole height.
    fixCode: lesson/collision/Hits.byEdges
    fixMark: ".right()"
  - name: "<= in place of <"
    mistake: "<= means 'less than or equal', so boxes that only touch count as a hit. A player who stands on a floor is then always hitting it, and a game that forbids moves that hit will not let them walk."
    mistakeCode: lesson/collision/WrongHits.touchingCounts
    fix: Use <, so that touching is not overlapping.
    fixCode: lesson/collision/Hits.byEdges
  - name: Testing only the corners
    mistake: It seems enough to ask whether a corner of A is in B. But two boxes can make a cross, and then no corner is inside anything.
    mistakeCode: lesson/collision/WrongHits.cornersOnly
    fix: Compare the edges. It takes fewer comparisons, too.
    fixCode: lesson/collision/Hits.byEdges
exercises:
  - ask: Does (0, 0, 10, 10) hit (10, 0, 10, 10)?
    pick: ["Yes", "No"]
    right: "No"
    wrong: {"Yes": Where does the first box end? Do they share any area?}
    answer: They only touch. The second starts at 10, and 10 < 10 is false.
  - ask: How far apart are the centres of (100, 100, 64, 64) and (140, 120, 64, 64)? Type the distance across, and then down.
    type: 40, 20
    answer: Both are less than (64 + 64) / 2 = 64, so the boxes hit.
  - ask: The first mistake takes corners for centres. What does it say about the second example, where a small box is wholly inside a large one?
    predict: ["A hit, which is right", "No hit, which is wrong"]
    right: A hit, which is right
    wrong: {"No hit, which is wrong": "The corners are only 10 px apart each way. Compare that with half of both sizes."}
    watch: {mistake: 1, set: {Place: as the second example}}
    answer: Wrong code is often right by luck, so one test that passes proves little. Drag A toward B's bottom right corner to see it fail.
