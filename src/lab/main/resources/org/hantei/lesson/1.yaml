version: 2
title: "Point in a box: Flappy Gopher"
exhibit: flappy
scene: flappy
engines: {aabb: aabb}
layers: bounds
text:
  - A screen is made of tiny squares called pixels, or px. Two numbers name any point on it. x counts pixels from the left edge, and y counts them down from the top. A game moves everything a little, 60 times a second, and each of those moments is a tick.
  - On every tick the game must ask whether the gopher has hit a wall. Code that answers that is a hit test. The simplest one treats the gopher as a single point, its centre, and the wall as a box, which is a rectangle that is not turned.
  - A point is inside a box when it is between the left and right edges, and also between the top and bottom edges. That is four comparisons, and all four must be true.
play: Space or a click flaps. The red dot is the point that is tested.
mistakes:
  - name: "'Or' in place of 'and'"
    mistake: The two halves are joined with ||, which means 'or'. Now it is enough to be level with a wall, however far away it is, and the game ends in open air.
    mistakeCode: lesson/collision/WrongHits.withOr
    fix: Join them with &&, which means 'and'. The point must be inside the box across and down at once.
    fixCode: lesson/collision/Hits.pointInBox
  - name: Testing the corner, not the centre
    mistake: A game usually stores where a picture's top left corner is. Test that point, and the gopher can sink almost whole into a wall below it, yet dies at the first brush with one above.
    mistakeCode: lesson/exhibit/Flappy.cornerHits
    fix: Add half the width and half the height to find the centre, and test that.
    fixCode: lesson/exhibit/Flappy.centreHits
exercises:
  - ask: A wall has its top left corner at x = 90, y = 200. It is 100 wide and 360 high. Is the point x = 115, y = 199 inside it?
    pick: ["Yes", "No"]
    right: "No"
    wrong: {"Yes": "It is between the left and right edges. Now check the top edge, and remember that y counts downward."}
    answer: It is between 90 and 190 across, but 199 is one pixel above the top edge.
  - ask: The gopher is 30 wide and 38 high, with its top left corner at x = 100, y = 180. Where is its centre? Type x and y.
    type: 115, 199
    wrong:
      130, 218: That is its bottom right corner. Add only half of each size.
      115, 161: y counts downward, so the centre has a larger y than the top.
    answer: Add half the width to x, and half the height to y.
