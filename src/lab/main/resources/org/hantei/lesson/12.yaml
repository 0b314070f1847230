version: 2
title: Pushing back is the hard part
engines:
  none: aabb:response=none
  pushout: aabb:response=pushout,iterations=1
  axis: aabb:response=axis
  swept: aabb:response=swept
  textbook: aabb:response=textbook,iterations=8
text:
  - Finding a hit is the easy half. What the game does about it is the response. Here are five, and each is the best choice somewhere.
  - Velocity is speed with a direction. An impulse is a sudden change of momentum, which is mass times velocity. So the same impulse changes a light body's velocity more than a heavy one's. Physics engines respond with impulses, and lessons 15 and 16 explain how.
  - The fifth response here is impulses as the textbooks give them, so it is called textbook. The workbench's Responses comparison has aabb's own, called impulse. That one is refined, and passes the trials tile-seam and heavy-on-light, which textbook fails.
  - Each case runs on all five, and ends by marking them. The times are for one tick, in millionths of a second, written µs. The code is a plain form of each response. In it, dt is the length of a tick, and the normal is the direction of a push.
table:
  - [Response, What it does, Best for, Fails at]
  - [none, reports hits, coins and bullets, floors]
  - [pushout, parts each pair, piles, slow walks over seams]
  - [axis, "across, then down", platform games, fast shots]
  - [swept, stops at the first hit, fast shots, pushing]
  - [textbook, gives impulses, crates and crowds, heavy on light]
play: The arrow keys steer the gopher, and Space starts again.
mistakes:
  - name: "A floor: none, or pushout?"
    scene: scenes/floor.yaml
    mistakeEngine: none
    mistake: None notices the floor, and counts the hit. But nothing pushes back, so the gopher falls through.
    mistakeCode: lesson/collision/Responses.none
    mistakeMark: hits +=
    fixEngine: pushout
    fix: Pushout is the least that will do. It parts an overlapping pair by the shortest way, and stops it closing.
    fixCode: lesson/collision/Responses.pushOut
    fixMark: shove(
  - name: "Tiles: pushout, or axis?"
    scene: scenes/seam.yaml
    mistakeEngine: pushout
    mistake: On each tick the gopher sinks 1.25 px, but walks only 1 px. So the shortest way out of the next tile is backward, and it sticks. A faster walk gets by, which is why pushout passes the tile-seam trial.
    mistakeCode: lesson/collision/Responses.pushOut
    mistakeMark: [double depth, shorterWayOut(]
    fixEngine: axis
    fix: Axis moves across and backs out across, then does the same downward. It never has to guess the way out.
    fixCode: lesson/collision/Responses.moveAcross
    fixMark: [body.x +=, body.x -=]
  - name: "A fast shot: axis, or swept?"
    scene: scenes/shots.yaml
    mistakeEngine: axis
    mistake: Axis makes the whole move first, and only then looks. The shot has already jumped the thin wall. Slow it down to see.
    mistakeCode: lesson/collision/Responses.moveAcross
    mistakeMark: body.x +=
    fixEngine: swept
    fix: Swept looks along the whole path first, and goes only as far as the first thing in the way.
    fixCode: lesson/collision/Responses.sweep
    fixMark: [firstInTheWay(, goTo(]
  - name: "Crates: swept, or impulses?"
    scene: scenes/crates.yaml
    mistakeEngine: swept
    mistake: Swept changes the velocity of the mover alone. Whatever it hits is a wall to it, so nobody can push anything.
    mistakeCode: lesson/collision/Responses.sweep
    mistakeMark: = sliding.
    fixEngine: textbook
    fix: An impulse acts on both bodies, so the push passes down the row. Pushout can push too, but it squashes the crates.
    fixCode: lesson/collision/Solver.solve lesson/collision/Solver.apply
    fixMark: "* j *"
  - name: "Heavy on light: impulses, or swept?"
    scene: scenes/sandwich.yaml
    mistakeEngine: textbook
    mistake: The light body limits each impulse, so it hardly slows a heavy one. A few passes are not enough. The light box is crushed.
    mistakeCode: lesson/collision/Solver.solveAll lesson/collision/Solver.solve
    mistakeMark: int pass =
    fixEngine: swept
    fix: Swept takes no notice of mass. A body stops at whatever is in its way, so nothing is ever squashed.
    fixCode: lesson/collision/Responses.sweep
    fixMark: [firstInTheWay(, goTo(]
  - name: "A pile: axis, or pushout?"
    scene: scenes/pile.yaml
    mistakeEngine: axis
    mistake: Axis and swept only take back part of a move. These enemies began inside one another without moving, so there they stay.
    mistakeCode: lesson/collision/Responses.moveAcross
    mistakeMark: double back
    fixEngine: pushout
    fix: Pushout does not care how an overlap came about. It parts every pair that it finds, in a few lines. Impulses part them too, but fling them away.
    fixCode: lesson/collision/Responses.pushOut
    fixMark: shove(
  - name: "Coins: impulses, or none?"
    scene: scenes/coins.yaml
    mistakeEngine: textbook
    mistake: The game only wants to know that a coin was touched. Any response that pushes back either scatters the coins or stops the gopher.
    mistakeCode: lesson/collision/Solver.solve lesson/collision/Solver.apply
    mistakeMark: "* j *"
    fixEngine: none
    fix: None reports the hit and leaves it at that. It is all that a shooter needs. An engine calls such a body a sensor.
    fixCode: lesson/collision/Responses.none
    fixMark: hits +=
exercises:
  - ask: Your game has one running, jumping player on a tiled floor, and enemies that pass through each other. Nothing is fast. Which is the simplest response that will do?
    pick: [none, pushout, axis, textbook]
    right: axis
    wrong: {none: The player has to stand on the floor., pushout: What happens at the seams between the tiles?, textbook: "Nothing needs pushing, and it snags on seams."}
    answer: Nothing needs pushing, and axis does not snag on seams. Take swept if anything moves fast enough to tunnel.
  - ask: A box is 0.5 px deep in a floor, and has moved 0.3 px into the next tile. Which way does pushout move it out of that tile?
    pick: [Upward, Backward, Forward]
    right: Backward
    wrong: {Upward: "That is what the player wants. But pushout takes the shorter way: 0.5 px up, or 0.3 px back?"}
    answer: 0.3 is less than 0.5. That is the snag. In the tile-seam trial the box moves 1.67 px a tick, so on the next tick it is far enough in to be pushed upward.
  - ask: Swept cannot push the row of crates. Can axis? Watch its small picture.
    predict: [It pushes them to the wall, It stops at the first crate]
    right: It stops at the first crate
    watch: {mistake: 4}
    answer: Axis also changes only the body that is moving. To push, a response must act on both bodies.
