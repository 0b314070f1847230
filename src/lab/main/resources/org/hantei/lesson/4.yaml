version: 2
title: Other shapes
exhibit: shapes
scene: toppling-box
layers: [bounds, contacts]
text:
  - A circle is every point within some distance, its radius, of a centre. A capsule is every point within a radius of a short line. For these, find the closest points of the two shapes' middles. They hit if those points are nearer than the two radii added together.
  - A polygon is a shape with straight sides, and it is convex if it has no dents. A turned box is one. Imagine both shapes casting shadows onto a line, which we call an axis. If the shadows have a gap between them, so do the shapes, and that line is a separating axis. For convex shapes you need only try one axis for each side, at right angles to it.
  - In the code, a Hull is any of these shapes, and its core is its middle or its corners. corner.dot(axis) is how far along the axis a corner's shadow falls. More sides mean more work. Lesson 19 goes further.
play: Drag a shape, or move A with the arrow keys.
mistakes:
  - name: Boxes around round shapes
    mistake: The box around a round shape has a lot of empty space, and the test reports hits in it. It never misses a real hit, though, so it makes a good quick first test.
    mistakeCode: lesson/collision/WrongHits.boxesAround
    mistakeMark: boxAround(
    fix: Find the closest points of the two middles, and compare their distance with the two radii.
    fixCode: lesson/collision/ShapeHits.byClosestPoints
    fixMark: points.distance()
  - name: Boxes around turned shapes
    mistake: Boxes compare shadows on only two axes, across and down. The gap between these shapes runs at a slant, so neither axis sees it.
    mistakeCode: lesson/collision/WrongHits.boxesAround
    mistakeMark: [boolean across, boolean down]
    fix: Compare the shadows on one axis for each side. A gap on any of them means a miss.
    fixCode: lesson/collision/ShapeHits.byAxes lesson/collision/ShapeHits.shadow
    fixMark: [axes(a, one.end()]
exercises:
  - ask: Two circles have radii 3 and 4. Their centres are 6 apart across and 8 apart down. How wide is the gap between their edges?
    type: 3
    wrong: {10: That is the distance between the centres. Take off both radii., 7: "The distance is not 6 + 8. Use Pythagoras."}
    answer: The centres are 10 apart, by Pythagoras. The radii add up to 7, so the circles miss by 3.
  - ask: How many axes must you try to be sure that a triangle hits a five-sided polygon?
    type: 8
    wrong: {15: "Each side gives one axis, so add the sides and do not multiply them.", 2: Two are enough only for boxes that are not turned.}
    answer: One for each of the 3 + 5 sides. For a miss, you can stop at the first axis with a gap.
  - ask: Both shapes become boxes that are not turned. Is the test with the boxes around them still wrong?
    predict: [It is still wrong, It is now right]
    right: It is now right
    watch: {mistake: 2, set: {A: box, B: box}}
    answer: Such a box fills the box around it, and its only axes are across and down. Lesson 3 was a special case of this lesson.
