version: 2
title: "The narrow phase: from separating axes to GJK"
exhibit: narrow
scene: toppling-box
layers: [bounds, contacts]
text:
  - The broadphase finds pairs that are near. The narrow phase then asks whether each pair really overlaps, and if so, which way to push and how far. This lesson is about convex polygons, and builds on lesson 4.
  - Two convex polygons are apart if their shadows have a gap on some axis. It is enough to try the normal of each side, of both shapes. If there is no gap, the axis with the least overlap is the shortest way out. That push is called the minimum translation vector.
  - There is another way to see it. Subtract every point of B from every point of A. The results fill a new convex shape, the Minkowski difference, A − B. If A and B share a point, that point minus itself is (0, 0). So they overlap exactly when A − B holds the origin.
  - GJK, named after Gilbert, Johnson and Keerthi, searches A − B without building it. It asks only for support points, which are the furthest points in a direction. It keeps up to three, called the simplex, and always looks toward the origin next. It ends when a triangle holds the origin, or when a support point falls short of it.
play: Drag a shape, or move A with the arrow keys. Space replays GJK's steps.
mistakes:
  - name: Trying only one shape's axes
    mistake: Only the triangle's three sides are tried. Here the gap runs along a side of the plank, so none of them sees it.
    mistakeCode: lesson/collision/Separation.byOneShape lesson/collision/Separation.overlapOn
    fix: Try the sides of both shapes. The thick bars are the two shadows on the axis with the least overlap.
    fixCode: lesson/collision/Separation.byBothShapes lesson/collision/Separation.overlapOn
  - name: Pushing along the line between the centres
    mistake: That line is the normal for two circles, but not for polygons. A has only dipped into the plank, yet it is thrown far to the side.
    mistakeCode: lesson/collision/Separation.pushFromCentre
    mistakeMark: Vec axis
    fix: Keep the axis with the least overlap. It is the normal, and that overlap is the depth.
    fixCode: lesson/collision/Separation.shortestPush
    fixMark: [overlap < least, least = overlap]
  - name: Building the whole Minkowski difference
    mistake: The answer is right, but every corner of B is taken from every corner of A. Twice the corners make four times the points, and most lie inside, where they tell us nothing.
    mistakeCode: lesson/collision/Gjk.byEveryDifference lesson/collision/Gjk.everyDifference
    mistakeMark: points.add
    fix: GJK makes only the few numbered points, each the furthest in its arrow's direction. It works for any convex shape that can give a support point, even a curved one.
    fixCode: lesson/collision/Gjk.search lesson/collision/Gjk.support
    fixMark: [point = support(, return furthest(]
exercises:
  - ask: Two shapes overlap by 12, 3, 40 and 7 px on their four axes. How long is the shortest push that parts them?
    type: 3
    wrong: {40: "That would part them, but a gap on any one axis is enough.", 62: "A gap on any one axis is enough."}
    answer: One separating axis is enough, so take the one that is nearest to separating them.
  - ask: On a line, A covers 2 to 5, and B covers 4 to 9. Where does A − B start and end?
    type: -7, 1
    wrong: {"-2, -4": "The start is A's smallest point minus B's largest."}
    answer: From 2 - 9 to 5 - 4. That holds 0, so they overlap. The distance from 0 to the nearer end, 1, is the depth.
  - ask: With 32 corners on each shape, the whole difference has 1,024 points. About how many does GJK make?
    predict: [Fewer than 10, About 64, About 500]
    right: Fewer than 10
    watch: {fix: 3, set: {Corners: 32}}
    answer: Each step heads for the origin, so the number of steps hardly depends on the number of corners.
