version: 1
title: Iterations and warm starting
scene: scenes/stack.yaml
text:
  - One impulse is exactly right for one contact. In a stack, mending one contact spoils the next, because they share a crate. So the solver goes over all the contacts again and again. Each pass is an iteration, and the method is called sequential impulses.
  - A pass carries the floor's push only part of the way up, so a tall stack needs very many. But a stack at rest needs the same impulses on every tick. Keep each contact's total, and apply it first on the next tick. That is warm starting, and it lets the work add up from tick to tick.
  - Here 'cold' means that every tick starts from nothing.
play: Space starts again. Slow it down to watch the stack sink.
mistakes:
  - name: Too few passes
    engines:
      1 cold pass: aabb:response=textbook,warmStart=false,iterations=1
      4 cold passes: aabb:response=textbook,warmStart=false,iterations=4
      8 cold passes: aabb:response=textbook,warmStart=false,iterations=8
      64 cold passes: aabb:response=textbook,warmStart=false,iterations=64
    mistake: After one pass the upper crates have hardly heard of the floor. They go on falling, into the ones below.
    mistakeCode: engine/aabb/simple/TextbookResponse.solveNormal
    mistakeMark: double wanted
    fix: Go over the contacts many times. The stack stands, but the work grows with every pass.
    fixCode: engine/aabb/simple/TextbookResponse.move
    fixMark: int pass
  - name: Starting every tick from nothing
    engines:
      8 cold passes: aabb:response=textbook,warmStart=false,iterations=8
      64 cold passes: aabb:response=textbook,warmStart=false,iterations=64
      8 warm passes: aabb:response=textbook,iterations=8
    mistake: Eight passes get part of the way to the answer, and then it is thrown away. The next tick gets no further.
    mistakeCode: engine/aabb/simple/TextbookResponse.move
    mistakeMark: settings.warmStart()
    fix: Start from the last tick's impulses. Eight warm passes then hold the stack as well as 64 cold ones.
    fixCode: engine/aabb/simple/TextbookResponse.warmStart engine/aabb/simple/TextbookResponse.solveNormal
    fixMark: ["Impulse last", "times(last.normal())"]
exercises:
  - ask: Six crates of mass 1 are stacked. Gravity adds 30 px/s to each one's speed on every tick. What impulse must the floor give on each tick? And the crate under the top one?
    answer: The floor stops all six, so 6 × 30 = 180. The crate under the top one stops only that one, so 30.
  - ask: The top crate is lifted off. Why must a contact be allowed to give a negative impulse on one pass, although it can never pull?
    answer: The warm start now pushes too hard, and the extra has to be taken back. Only the total must stay at or above zero.
