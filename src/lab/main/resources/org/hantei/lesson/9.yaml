version: 2
title: Tunnelling
exhibit: tunnel
scene: thin-wall
engines: {one test: "aabb:response=axis", substeps: "aabb:response=axis,substeps=4", swept: "aabb:response=swept"}
text:
  - Things in a game do not glide. They jump from one place to the next on each tick. If the jump is long enough, a shot is in front of a wall on one tick and behind it on the next, and no test ever sees them overlap. That is called tunnelling.
  - Here the shot is 10 wide and the wall is 6, so any move of 16 px or more can jump it. Whether it does depends on where the shot started, which is why this bug comes and goes. The pale boxes are the places that each method looks at.
play: Change the speed with the slider, or with the left and right keys.
mistakes:
  - name: One test a tick
    mistake: Only the end of each move is tested.
    mistakeCode: lesson/collision/Hits.atTheEnd
    fix: Test the whole path of the move. This is called a swept test, and it works at any speed. Lesson 20 does it for a move in any direction.
    fixCode: lesson/collision/Hits.swept
    fixMark: "Rect path"
  - name: Trusting substeps
    mistake: Cutting a move into smaller ones, called substeps, does help. But four of them cost four tests and only make four times the speed safe. A faster shot still gets through.
    mistakeCode: lesson/collision/Hits.inFourSteps
    mistakeMark: "step <= 4"
    fix: One swept test covers the whole path, however long it is.
    fixCode: lesson/collision/Hits.swept
    fixMark: "Rect path"
exercises:
  - ask: A shot is 4 px wide and a wall is 2 px thick. Below what speed, in px a tick, is one test a tick safe?
    type: 6
    wrong: {2: The shot's own width counts too., 4: The wall's thickness counts too.}
    answer: The shot must move at least 4 + 2 = 6 px to get from one side of the wall to the other.
  - ask: That shot moves 50 px a tick. What is the smallest number of substeps that makes it safe?
    pick: [4, 8, 9, 50]
    right: 9
    wrong: {8: "50 ÷ 8 is 6.25, which is still enough to jump the wall."}
    answer: 50 ÷ 9 is less than 6, and 50 ÷ 8 is not.
  - ask: At 50 px a tick, one test a tick loses the shot. What happens at 190 px a tick? The shot starts at x = 20, and the wall covers 395 to 401.
    predict: [It goes through, It stops at the wall]
    right: It stops at the wall
    wrong: {It goes through: "It is fast enough to. But work out where it is after two moves."}
    watch: {mistake: 1, set: {"Speed, px a tick": 190}}
    answer: Its second move happens to end at x = 400, inside the wall. That is luck, and it is why this bug is hard to repeat.
