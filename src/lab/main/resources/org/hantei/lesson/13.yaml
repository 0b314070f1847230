version: 2
title: Write it, or take an engine?
engines: {aabb: aabb, jbox2d: "jbox2d:preset=fast", dyn4j: "dyn4j:preset=fast"}
text:
  - A physics engine is ready-made code that does all of this for you. Box2D is the best known. jbox2d is a Java version of it, and dyn4j is another engine for Java. Chipmunk2D is a smaller one in the C language. All of them can turn bodies, and join them with hinges and springs.
  - Ours is called aabb, short for axis-aligned bounding box, which means a box that never turns. It has less to do for each pair, and the second case shows what that is worth. resolv, for the Go language, is a lighter helper still. It finds the hits and leaves the response to you.
  - A trial is a small scene that checks for one known fault, such as tunnelling. The scorecard shows how far each engine holds in each. No engine passes them all, so look at the ones that your game needs. Write your own if your game is boxes that never turn. Take an engine if things must tumble, roll or hinge. Either way, measure your own level.
play: Space starts again. The times are live, so they are only a guide.
mistakes:
  - name: Writing your own for things that tumble
    scene: toppling-box
    mistakeEngine: aabb
    mistake: The box should topple off the ledge, but aabb cannot turn it. A push like this one changes only the velocities. It does not know where the bodies touch, so it cannot make them spin.
    mistakeCode: lesson/collision/Solver.apply
    mistakeMark: void apply(
    fixEngine: jbox2d
    fix: Take an engine. It tests shapes at any angle, as in lesson 4, and works out how each push turns them.
    fixCode: lesson/collision/ShapeHits.byAxes
    fixMark: axes(a
  - name: Taking an engine for a crowd, without measuring
    scene: crowd
    enemies: 400
    mistakeEngine: dyn4j
    mistake: A general engine is ready for any shape at any angle, and does work of this kind for every near pair. A tick lasts under 17 ms, or 17,000 µs. Compare the times under the small pictures.
    mistakeCode: lesson/collision/ShapeHits.byAxes lesson/collision/ShapeHits.shadow
    mistakeMark: for (
    fixEngine: aabb
    fix: Code that handles only plain boxes needs four comparisons for the same test. Measure both on your own level, with 'hantei choose'.
    fixCode: lesson/collision/Hits.byEdges
exercises:
  - ask: Your game is about knocking down towers of planks. What should you do?
    pick: [Write your own collision for boxes, Take an engine]
    right: Take an engine
    wrong: {Write your own collision for boxes: What must a plank do when it is hit near one end?}
    answer: Planks must turn, lean and topple.
  - ask: An engine takes 5 ms to step 1,000 bodies, and its time grows in line with their number. How many fit in 4 ms?
    type: 800
    answer: 1,000 × 4 ÷ 5 = 800. Its slowest steps take longer than its average, so leave some room. The command 'hantei capacity' measures this for you.
