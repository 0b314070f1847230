version: 2
title: Iterations and warm starting
exhibit: stack
scene: scenes/stack.yaml
engines:
  1 cold pass: aabb:response=textbook,warmStart=false,iterations=1
  8 cold passes: aabb:response=textbook,warmStart=false,iterations=8
  64 cold passes: aabb:response=textbook,warmStart=false,iterations=64
  8 warm passes: aabb:response=textbook,iterations=8
text:
  - The impulse of lesson 15 is exactly right for one contact. In a stack, solving one contact disturbs the next, because they share a crate. So the solver goes over all the contacts again and again. Each pass is an iteration, and the method is called sequential impulses.
  - A pass carries the floor's push only part of the way up, so a tall stack needs very many. But a stack at rest needs the same impulses on every tick. Keep each contact's total, and apply it first on the next tick. That is warm starting, and it lets the work add up from tick to tick. Starting from nothing is a cold start.
  - Each crate here has mass 1, and gravity adds 30 px/s to its velocity on every tick. In the code, a contact's target is a small parting speed that undoes its overlap. A solver that has not finished leans on that, so its stack stands, but squashed.
play: Change the sliders, and Space starts again.
mistakes:
  - name: Solving each contact once
    mistake: Each impulse is right when it is worked out, but the next one undoes part of it. After one pass the upper crates are still falling, into the ones below.
    mistakeCode: lesson/collision/Solver.solveOnce lesson/collision/Solver.solve
    mistakeMark: "for (Contact"
    fix: Go over the contacts many times. The stack stands, but the work grows with every pass.
    fixCode: lesson/collision/Solver.solveAll lesson/collision/Solver.solve
    fixMark: int pass =
  - name: Starting every tick from nothing
    mistake: A few passes get part of the way to the answer, and then it is thrown away. The next tick gets no further.
    mistakeCode: lesson/collision/Solver.startCold lesson/collision/Solver.solve
    mistakeMark: total = 0
    fix: Start from the last tick's impulses. Then 8 warm passes hold these 8 crates better than 80 cold ones. With too few, the impulses lag behind, and the stack bounces.
    fixCode: lesson/collision/Solver.startWarm lesson/collision/Solver.solve
    fixMark: [lastTotalOf(, apply(contact]
exercises:
  - ask: Ten crates stand still. What impulse must the floor give on each tick?
    type: 300
    wrong: {30: "That stops one crate. The floor has to stop all of them."}
    answer: The floor stops all ten, so 10 × 30 = 300. The contact under the top crate stops only that one, so it gives 30.
  - ask: There is only one crate. Is one pass enough?
    predict: ["Yes, it stands", "No, it sinks"]
    right: Yes, it stands
    watch: {mistake: 1, set: {Crates: 1}}
    answer: With one contact there is nothing to undo its impulse. Passes are needed only when contacts share a body.
  - ask: The top crate is lifted off. Why may a contact give a negative impulse on one pass, although it can never pull?
    pick: [To hold the stack together, To take back a warm start that was too large, To make the crates bounce]
    right: To take back a warm start that was too large
    wrong: {To hold the stack together: "That would be pulling. Look at what Math.max keeps above zero."}
    answer: The last tick's impulses now push too hard. Only a contact's total must stay at or above zero.
