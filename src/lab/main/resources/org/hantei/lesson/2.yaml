version: 2
title: How big should a hitbox be?
exhibit: hitbox
scene: flappy
engines: {aabb: aabb}
layers: bounds
text:
  - The player sees a picture, but the game tests a plain shape that stands in for it. That shape is the hitbox. In lesson 1 it was one point. Here it can be a box, and the next lesson explains that test, which is called byEdges.
  - The two never match exactly, so you choose which way to be wrong. Players forgive a game that lets them brush a wall. They do not forgive one that kills them when they can see a gap.
play: Space or a click flaps. The red mark is what is tested.
mistakes:
  - name: The full box
    mistake: The picture is round, so the corners of its box are empty. A wall that clips one of those corners ends the game, although nothing that you can see has touched.
    mistakeCode: lesson/exhibit/Flappy.fullBoxHits
    fix: Make the hitbox a little smaller than the picture. Then every hit is one that the player can see.
    fixCode: lesson/exhibit/Flappy.smallBoxHits lesson/exhibit/Flappy.smallBox
    fixMark: "byEdges(smallBox"
  - name: Only a point
    mistake: With a point, nearly half of the gopher can be inside a wall and it flies on. The walls stop feeling solid.
    mistakeCode: lesson/exhibit/Flappy.centreHits
    mistakeMark: "pointInBox("
    fix: The smaller box lets the gopher's fur brush a wall, but not its face.
    fixCode: lesson/exhibit/Flappy.smallBoxHits lesson/exhibit/Flappy.smallBox
    fixMark: "byEdges(smallBox"
exercises:
  - ask: The gap is 100 px high, and the gopher is 38. Its hitbox has 5 px taken off every side. How many px of room are there to spare?
    type: 72
    wrong: {62: That is with the full box., 67: The 5 px come off both the top and the bottom.}
    answer: The hitbox is 38 - 5 - 5 = 28 px high, and 100 - 28 = 72. The full box leaves only 62.
  - ask: The gopher collects coins. Should a coin's hitbox be smaller or larger than its picture?
    pick: [Smaller, Larger]
    right: Larger
    wrong: {Smaller: Then the player could touch a coin and not get it. How would that feel?}
    answer: Be wrong in the player's favour, so make dangers small and rewards large.
