version: 2
title: Collision by colour
exhibit: colour
scene: handful
engines: {axis: "aabb:response=axis"}
layers: contacts
text:
  - You can do without shapes. Paint everything solid in black, and let the game look at the picture. A picture that moves about, such as our gopher, is called a sprite. A probe is one pixel, just outside the sprite, whose colour the game reads.
  - This sprite is 100 by 100. It falls 5 px a tick until a probe under it reads black. With nothing in the way it lands on the floor at y = 400, with its top at y = 300.
  - Probes see only the pixels that they are on. Even with eight, the thin pole on the right can slip between two of them.
play: Drag the sprite and let go, or move it with the arrow keys. Space starts again. A red probe reads black.
mistakes:
  - name: Only four probes
    mistake: There is one probe in the middle of each side. A ledge under a corner goes unseen, and the sprite falls through it.
    mistakeCode: lesson/exhibit/ColourProbes.standsByMiddle
    fix: Add a probe at each corner, which makes eight. Three of them are underneath.
    fixCode: lesson/exhibit/ColourProbes.stands
    fixMark: "left || middle"
  - name: Reading the sprite's own colour
    mistake: The probes are on the sprite's own last row, which has a black outline. It takes itself for the floor and hangs in the air.
    mistakeCode: lesson/exhibit/ColourProbes.standsByOwnRow
    fix: Put the probes one pixel outside. A sprite that is 100 high covers the rows from y to y + 99.
    fixCode: lesson/exhibit/ColourProbes.stands
    fixMark: "int below"
  - name: Reading off the edge
    mistake: At the top of the screen, the probe above the sprite is at y = -1. There is no such pixel, and asking for it stops the program with an error.
    mistakeCode: lesson/exhibit/ColourProbes.readUnchecked
    mistakeMark: "picture["
    fix: Check that the pixel exists first, and decide what the outside counts as. Here it is empty.
    fixCode: lesson/exhibit/ColourProbes.isBlack
exercises:
  - ask: The sprite is 100 high, starts with its top at y = 40, and falls 5 px a tick. After how many ticks does it land on the floor at y = 400?
    type: 52
    wrong: {72: "It is 100 high, so it lands when its top is at 300, not 400.", 260: That is the distance in px. It falls 5 px a tick.}
    answer: It falls from 40 to 300, which is 260 px, at 5 px a tick.
  - ask: It starts at y = 42 instead. At what y is its top when it stops?
    type: 302
    wrong: {300: "That is where it should stop. But it moves 5 px between looks: 42, 47, 52 and so on."}
    answer: That is 2 px inside the floor. Move it back up until the floor is just under it.
