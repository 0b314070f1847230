version: 2
title: The character controller
exhibit: stairs
scene: platformer
engines: {aabb: aabb}
text:
  - A crate should obey physics, but a player should obey the keys. Players expect to stop at once, to climb a step without jumping, and not to bounce. So most games do not push the player with forces. They decide on a move, and a character controller makes as much of it as the walls allow.
  - The controller is built from lesson 20's box cast. It goes as far as the first hit, and leaves a tiny gap, called the skin, so that rounding never puts it inside. Then it slides along the wall with the rest of the move. Each mistake here is the last fix with one thing still missing.
  - Hantei's library has a full controller, CharacterMover, for use in a game. It adds slopes, moving platforms and one-way ledges.
play: It walks by itself until you use the arrow keys. Space jumps. An amber dot is a tick in the air.
mistakes:
  - name: Stopping at the first hit
    mistake: Gravity makes every move point a little downward. So every move hits the floor almost at once, and the rest of it is thrown away. The character is glued to the ground.
    mistakeCode: lesson/collision/Walker.moveAndStop
    mistakeMark: return goTo
    fix: Remove only the part of the move that points into the wall, and cast again with what is left. A corner needs a second slide, so repeat.
    fixCode: lesson/collision/Walker.moveAndSlide lesson/collision/Walker.alongWall
    fixMark: [rest = alongWall, return move.minus]
  - name: Every step is a wall
    mistake: Sliding treats the side of a low step like any other wall, so the player has to jump up every one.
    mistakeCode: lesson/collision/Walker.walkFlat
    fix: Also try the move raised by the step height, and keep whichever gets further. Each part is a cast, so it cannot climb into a ceiling.
    fixCode: lesson/collision/Walker.walkAndStep
    fixMark: [Rect up, Rect over, Rect down]
  - name: Falling down the stairs
    mistake: On the way down, the character walks off each step and falls to the next. While it is in the air, the jump key does nothing.
    mistakeCode: lesson/collision/Walker.walkOffSteps
    fix: If it was walking, look for ground within one step below, and move down to it. Skip this during a jump, or it could never take off.
    fixCode: lesson/collision/Walker.walkAndSnap
    fixMark: [Hit ground, return ground]
exercises:
  - ask: A move of (8, 6) hits the floor halfway, at time 0.5. The floor's normal is (0, -1). What move is left to slide with? Type x and y.
    type: 4, 0
    wrong: {"4, 3": That is the rest of the move. Now remove the part that points into the floor., "8, 0": Half of the move has been made already.}
    answer: The rest is (4, 3). Its part into the floor is (0, 3), which leaves (4, 0).
  - ask: The steps are 16 px high. What happens with a step height of 12?
    predict: [It climbs more slowly, It stops at the first step, It sinks into the step]
    right: It stops at the first step
    watch: {fix: 2, set: {Step height: 12}}
    answer: Raised by 12 px, it still hits the side of the step. The step height is what tells a step from a wall.
  - ask: Why must the snap to the ground be skipped on the tick of a jump?
    pick: [It would pull the character back down, It would make the jump higher, It would put the character inside the floor]
    right: It would pull the character back down
    wrong: {It would put the character inside the floor: "The snap is a cast, so it stops at the floor."}
    answer: After one tick of a jump, the ground is still less than one step below.
