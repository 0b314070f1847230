version: 2
title: Pixel-perfect
exhibit: pixels
scene: ball-pit
enemies: 60
engines: {aabb: aabb}
layers: [bounds, contacts]
text:
  - A mask is a table that says, for each pixel of a sprite, whether it is solid or see-through. Two sprites really touch if some pixel of the screen is solid in both masks.
  - That is exact, but it may mean looking at hundreds of pixels, where the box test needs four comparisons. The code does it with 'for', a loop, which repeats the lines inside it, here once for each row and each column. So use both tests, with the cheap one first.
play: Drag the diamond, or use the arrow keys. Try it inside the ring.
mistakes:
  - name: Boxes alone
    mistake: The boxes overlap at their empty corners, and in the hole of the ring, so the test reports hits that are not there.
    mistakeCode: lesson/exhibit/PixelMasks.boxesOnly
    fix: If the boxes overlap, go on to the masks, but only in the area that the boxes share.
    fixCode: lesson/exhibit/PixelMasks.boxesThenPixels lesson/exhibit/PixelMasks.anyPixelIn
    fixMark: "return anyPixelIn"
  - name: Pixels alone
    mistake: The answer is right, but every pixel of the ring is tested on every tick, even when the diamond is far away.
    mistakeCode: lesson/exhibit/PixelMasks.pixelsOnly
    fix: Test the boxes first. When they are apart, no pixel is tested at all.
    fixCode: lesson/exhibit/PixelMasks.boxesThenPixels lesson/exhibit/PixelMasks.anyPixelIn
    fixMark: "byEdges("
exercises:
  - ask: The boxes of two sprites share an area 6 wide and 7 high. What is the largest number of pixels that the fix can test?
    type: 42
    wrong: {13: The loops go through every column of every row., 1: "That is the smallest number, when the first pixel is solid in both."}
    answer: It tests all 6 × 7 if none is solid in both masks. If the first one is, it tests only that one.
  - ask: Why do games where you run and jump rarely use a mask for the player?
    pick: [A mask is less exact than a box, The mask changes as the legs move, A mask cannot be tested against a wall]
    right: The mask changes as the legs move
    wrong:
      A mask is less exact than a box: A mask is exact to the pixel. Think about what animation does to it.
      A mask cannot be tested against a wall: A wall can have a mask too. Think about what animation does to the player's.
    answer: A foot can suddenly be inside a wall, although the player has not moved. A box stays the same.
