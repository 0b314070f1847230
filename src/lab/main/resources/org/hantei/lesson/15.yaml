version: 2
title: One impulse, worked through
exhibit: impulse
scene: slow-bounce
engines: {pushout: "aabb:response=pushout", impulse: aabb}
layers: [contacts, velocities]
text:
  - Velocity is speed with a direction. On a line, it is positive to the right and negative to the left. A body's momentum is its mass times its velocity. A collision hands momentum from one body to the other, and the amount is the impulse, written j. A loses j and B gains it, so the total is kept.
  - How large is j? The closing speed is A's velocity minus B's. The bounce, or restitution, e, says how fast they should part, as a share of how fast they closed. It is 0 for clay and 1 for a perfect ball. So the closing speed must change by (1 + e) times itself.
  - An impulse j changes A's velocity by j ÷ its mass, and B's by j ÷ its own. Together that is j × (1/mass of A + 1/mass of B). Set the two equal, and j = (1 + e) × closing speed ÷ (1/mass of A + 1/mass of B).
  - In two dimensions a velocity has an x and a y. The bodies can push each other only along the normal, n, which for two discs is the line between their centres. The dot product, v.dot(n), is the part of a velocity that lies along n. Use it for the closing speed, and the formula is the same. The third mistake shows this.
play: Change the sliders. Velocities are in px a tick, and Space starts again.
mistakes:
  - name: Leaving out the masses
    mistake: Both velocities change by the same amount. That is right for equal masses, so the mistake stays hidden until a pebble knocks a boulder away.
    mistakeCode: lesson/collision/Impulses.withoutMass
    fix: Divide by the masses. The heavier body's velocity changes less, and momentum is kept.
    fixCode: lesson/collision/Impulses.collide
  - name: Pushing a pair that is parting
    mistake: After the bounce they still overlap for a few ticks. The closing speed is now below zero, so the formula pulls them together again.
    mistakeCode: lesson/collision/Impulses.evenIfParting
    mistakeMark: Nothing checks
    fix: A contact can push, but never pull. If they are already parting, do nothing.
    fixCode: lesson/collision/Impulses.collide
  - name: Speed in place of velocity, in two dimensions
    mistake: The code uses the two speeds, and pushes the way that A is going. That is right for a hit in the middle. Off centre, B should be knocked aside, but it flies straight on.
    mistakeCode: lesson/collision/Impulses.alongTravel lesson/collision/Impulses.push
    fix: Take the part of the relative velocity that lies along the normal, and push along the normal. The part across it does not change.
    fixCode: lesson/collision/Impulses.alongNormal lesson/collision/Impulses.push
exercises:
  - ask: A has mass 2 and velocity 6. B has mass 1 and is still. With e = 0, what is the impulse j?
    type: 4
    wrong: {2: "Divide by 1/2 + 1/1, not by 2 + 1.", 8: "That is with e = 1.", 12: "That is all of A's momentum. It hands over only some."}
    answer: j = 6 ÷ (1/2 + 1/1) = 4. A's velocity becomes 6 - 4 ÷ 2 = 4, and B's becomes 4. They move off together.
  - ask: A has velocity 5, and hits a wall that nothing can move, so the wall's 1/mass is 0. With e = 0.6, what is A's new velocity?
    type: -3
    wrong: {3: "That is its speed. Which way is it going now?"}
    answer: Its velocity changes by (1 + 0.6) × 5 = 8, so it becomes -3. A wall needs no special case, which is why engines store 1/mass.
  - ask: The carts have equal masses, and the bounce is 100%. What does A do after the hit?
    predict: [It bounces back, It stops, It goes on at half its velocity]
    right: It stops
    watch: {fix: 1, set: {Mass of A: 3, Mass of B: 3, "Bounce, %": 100}}
    answer: j = 2 × 4 ÷ (1/3 + 1/3) = 12, which is all of A's momentum. B leaves with A's velocity.
  - ask: Two pucks of equal mass meet off centre, with a bounce of 100%. What is the angle between their paths afterwards?
    predict: [45°, 90°, 180°]
    right: 90°
    watch: {fix: 3, set: {"Off centre, %": 40}}
    answer: B takes all of A's velocity along the normal, and A keeps only the part across it. Snooker players rely on this.
