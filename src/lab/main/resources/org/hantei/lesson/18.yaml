version: 2
title: Restitution, friction and energy
exhibit: energy
scene: friction-ramp
layers: [contacts, velocities]
text:
  - A contact acts in two directions. Along the normal it bounces, and the restitution, e, is the share of the closing speed that comes back. Along the surface it rubs, and that is friction.
  - A body has energy of motion, ½ × mass × speed², and energy of height, mass × gravity × height. In flight one turns into the other, and their sum stays the same. A bounce keeps e times the speed along the normal, and so e² times the height. Contacts can only lose energy. If the sum ever grows by itself, the code has a bug.
  - Friction opposes sliding, but only up to a limit. The limit is μ, read as 'mew', times the push along the normal. This is Coulomb's law, and μ is the coefficient of friction. On a slope, gravity pulls a crate down the ramp with sin(slope), and presses it in with cos(slope). So it stays put while tan(slope) is at most μ.
play: Change the sliders, and Space starts again.
mistakes:
  - name: Scaling the whole velocity
    mistake: The ball is mirrored, and then all of its velocity is multiplied by e. This floor has no friction, yet every bounce slows the ball sideways.
    mistakeCode: lesson/collision/Motion.bounceAndScale
    mistakeMark: mirrored.times(e)
    fix: Change only the part along the normal. Slowing the part along the floor is friction's job.
    fixCode: lesson/collision/Motion.bounce
  - name: Drag in place of friction
    mistake: Taking a share off the velocity on each tick is drag, as in water. It gets weaker as the crate gets slower, so it can never hold the crate still.
    mistakeCode: lesson/collision/Motion.slideWithDrag
    fix: Friction stops the crate if it can do so within its limit. If not, it takes off the limit, whatever the speed.
    fixCode: lesson/collision/Motion.slide
  - name: Energy from nowhere
    mistake: The ball moves by the velocity that it had at the start of the tick. That is too slow going down and too fast going up, so every bounce is higher. This is the explicit Euler method.
    mistakeCode: lesson/collision/Motion.flyOnOldVelocity
    fix: Move by the mean of the old and new velocities, which is exact for steady gravity. Most engines use the new one alone. That loses a little energy, which is the safe way to be wrong.
    fixCode: lesson/collision/Motion.fly
exercises:
  - ask: The ball is dropped from 200 px, with a bounce of 50%. How high does it come back?
    predict: [50 px, 100 px, 150 px]
    right: 50 px
    wrong: {100 px: "It keeps half of its speed. But height goes with speed squared."}
    watch: {fix: 1, set: {"Bounce, %": 50}}
    answer: It keeps e² = 0.25 of its height.
  - ask: A ball is dropped from 100 px, and comes back to 64. What is e?
    type: 0.8
    wrong: {0.64: "That is the share of the height, which is e².", 80: "Give it as a number from 0 to 1."}
    answer: e is the square root of 0.64. This is how to measure a real ball.
  - ask: The friction is 50%, so μ = 0.5. Does the crate stay on a slope of 30°?
    predict: [It stays, It slides]
    right: It slides
    wrong: {It stays: "sin 30° is 0.5, but the rule has tan."}
    watch: {fix: 2, set: {"Slope, degrees": 30, "Friction, %": 50}}
    answer: tan 30° is 0.58, which is more than 0.5. The steepest slope that holds it is between 26° and 27°.
