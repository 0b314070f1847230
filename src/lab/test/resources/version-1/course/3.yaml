version: 1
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
    mistake: The centre test is given x and y, which are corners. It works while the boxes are the same size, so the slip stays hidden until they are not. The dashed boxes are what it really tests.
    mistakeCode: lesson/collision/WrongHits.cornerAsCentre
    fix: Work out the centres first.
    fixCode: lesson/collision/Hits.byCentres
    fixMark: "Vec gap"
  - name: Half the size for the full size
    mistake: The centre test halves the sizes, and the habit slips into the edge test. Now only a quarter of each box counts.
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
    answer: No, they only touch. The second starts at 10, and 10 < 10 is false.
  - ask: Test (100, 100, 64, 64) against (140, 120, 64, 64) by centres.
    answer: The centres are 40 apart across and 20 apart down. Both are less than (64 + 64) / 2 = 64, so they hit.
