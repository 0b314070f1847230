version: 1
title: Pushing back is the hard part
engines:
  none: aabb:response=none
  pushout: aabb:response=pushout,iterations=1
  axis: aabb:response=axis
  swept: aabb:response=swept
  impulse: aabb:response=textbook,iterations=8
text:
  - Finding a hit is the easy half. What the game does about it is the response. Here are five, and each is the best choice somewhere.
  - An impulse is a sudden change of speed. Lessons 15 and 16 are about that response, which is what physics engines use. It runs here as the textbooks give it; the workbench's own adds cures for its faults.
  - Each case runs on all five, and ends by marking them. The times are for one step, or tick, in millionths of a second, written µs. In the code, a slot is a body's number, velocity is speed with a direction, and the normal is the direction of a push.
table:
  - [Response, What it does, Best for, Fails at]
  - [none, reports hits, coins and bullets, floors]
  - [pushout, parts each pair, piles, tile seams]
  - [axis, "across, then down", platform games, fast shots]
  - [swept, stops at the first hit, fast shots, pushing]
  - [impulse, fixes speeds first, crates and crowds, heavy on light]
play: The arrow keys steer the gopher, and Space starts again.
mistakes:
  - name: "A floor: none, or pushout?"
    scene: scenes/floor.yaml
    mistakeEngine: none
    mistake: None notices the floor, and counts the hit. But nothing pushes back, so the gopher falls through.
    mistakeCode: engine/aabb/simple/NoResponse.move
    mistakeMark: contacts +=
    fixEngine: pushout
    fix: Pushout is the least that will do. It parts an overlapping pair by the shortest way, and stops it closing.
    fixCode: engine/aabb/simple/PushOutResponse.part
    fixMark: "* depth"
  - name: "Tiles: pushout, or axis?"
    scene: scenes/seam.yaml
    mistakeEngine: pushout
    mistake: Gravity sinks the gopher a little on each tick. At a seam between tiles, the shortest way out of the next tile is backward, so it sticks.
    mistakeCode: engine/aabb/simple/PushOutResponse.part
    mistakeMark: double depth
    fixEngine: axis
    fix: Axis moves across and backs out across, then does the same downward. It never has to guess the way out.
    fixCode: engine/aabb/simple/AxisResponse.moveAlong
    fixMark: ["[lane] +=", backOut(]
  - name: "A fast shot: axis, or swept?"
    scene: scenes/shots.yaml
    mistakeEngine: axis
    mistake: Axis makes the whole move first, and only then looks. The shot has already jumped the thin wall. Slow it down to see.
    mistakeCode: engine/aabb/simple/AxisResponse.moveAlong
    mistakeMark: "[lane] +="
    fixEngine: swept
    fix: Swept looks along the whole path first, and goes only as far as the first thing in the way.
    fixCode: engine/aabb/simple/SweptResponse.slide
    fixMark: [firstObstacle(, "advance(slot, travel)"]
  - name: "Crates: swept, or impulse?"
    scene: scenes/crates.yaml
    mistakeEngine: swept
    mistake: Swept changes the speed of the mover alone. Whatever it hits is a wall to it, so nobody can push anything.
    mistakeCode: engine/aabb/simple/SweptResponse.slide
    mistakeMark: "* closing;"
    fixEngine: impulse
    fix: An impulse acts on both bodies, so the push passes down the row. Pushout can push too, but it squashes the crates.
    fixCode: engine/aabb/simple/TextbookResponse.solveNormal engine/aabb/simple/TextbookResponse.applyImpulse
    fixMark: bodies.applyImpulse(
  - name: "Heavy on light: impulse, or swept?"
    scene: scenes/sandwich.yaml
    mistakeEngine: impulse
    mistake: The light body limits each impulse, so it hardly slows a heavy one. A few passes are not enough. The light box is crushed, and then they fly apart.
    mistakeCode: engine/aabb/simple/TextbookResponse.solveNormal engine/aabb/simple/TextbookResponse.applyImpulse
    mistakeMark: double wanted
    fixEngine: swept
    fix: Swept takes no notice of mass. A body stops at whatever is in its way, so nothing is ever squashed.
    fixCode: engine/aabb/simple/SweptResponse.slide
    fixMark: "advance(slot, travel)"
  - name: "A pile: axis, or pushout?"
    scene: scenes/pile.yaml
    mistakeEngine: axis
    mistake: Axis and swept only take back part of a move. These enemies began inside one another without moving, so there they stay.
    mistakeCode: engine/aabb/simple/AxisResponse.backOut
    mistakeMark: double limit
    fixEngine: pushout
    fix: Pushout does not care how an overlap came about. It parts every pair that it finds, in a few lines. Impulse parts them too, but flings them away.
    fixCode: engine/aabb/simple/PushOutResponse.part
    fixMark: "* depth"
  - name: "Coins: impulse, or none?"
    scene: scenes/coins.yaml
    mistakeEngine: impulse
    mistake: The game only wants to know that a coin was touched. Any response that pushes back either scatters the coins or stops the gopher.
    mistakeCode: engine/aabb/simple/TextbookResponse.solveNormal engine/aabb/simple/TextbookResponse.applyImpulse
    mistakeMark: bodies.applyImpulse(
    fixEngine: none
    fix: None reports the hit and leaves it at that. It is all that a shooter needs. An engine calls such a body a sensor.
    fixCode: engine/aabb/simple/NoResponse.move
    fixMark: contacts +=
exercises:
  - ask: Your game has one running, jumping player, and enemies that pass through each other. Which is the simplest response that will do?
    answer: Axis. Nothing needs pushing, and it does not snag on seams. Take swept if anything moves fast enough to tunnel.
  - ask: A box is 0.5 px deep in a floor and has moved 0.3 px into the next tile. Which way does pushout move it out of that tile?
    answer: Backward, because 0.3 is less than 0.5. That is the snag.
