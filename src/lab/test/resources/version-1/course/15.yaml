version: 1
title: One impulse, worked through
exhibit: impulse
scene: slow-bounce
engines: {pushout: "aabb:response=pushout", impulse: aabb}
layers: [contacts, velocities]
text:
  - A body's momentum is its mass times its speed. A collision hands momentum from one body to the other, and the amount is the impulse, written j. A loses j and B gains it, so the total is kept.
  - How large is j? The bounce, e, says how fast they should part, as a share of how fast they closed. It is 0 for clay and 1 for a perfect ball. So the closing speed must change by (1 + e) times itself.
  - An impulse j changes A's speed by j ÷ its mass, and B's by j ÷ its own. Together that is j × (1/mass of A + 1/mass of B). Set the two equal, and j = (1 + e) × closing speed ÷ (1/mass of A + 1/mass of B). In two dimensions it is the same, along the normal.
play: Change the sliders. Speeds are in px a tick, and Space starts again.
mistakes:
  - name: Leaving out the masses
    mistake: Both speeds change by the same amount. That is right for equal masses, so the slip stays hidden until a pebble knocks a boulder away.
    mistakeCode: lesson/collision/Impulses.withoutMass
    fix: Divide by the masses. The heavier body's speed changes less, and momentum is kept.
    fixCode: lesson/collision/Impulses.collide
  - name: Pushing a pair that is parting
    mistake: After the bounce they still overlap for a few ticks. The closing speed is now below zero, so the formula pulls them together again.
    mistakeCode: lesson/collision/Impulses.evenIfParting
    mistakeMark: double j
    fix: A contact can push, but never pull. If they are already parting, do nothing.
    fixCode: lesson/collision/Impulses.collide
exercises:
  - ask: A has mass 2 and speed 6. B has mass 1 and is still. With e = 0, what are j and the new speeds?
    answer: j = 6 ÷ (1/2 + 1/1) = 4. A's speed is 6 - 4 ÷ 2 = 4, and B's is 4. They move off together.
  - ask: B is a wall, which nothing can move. What should 1/mass of B be, and what does A's speed become?
    answer: Zero. Then j = (1 + e) × speed × mass of A, and A comes back at e times its speed. That is why engines store 1/mass.
