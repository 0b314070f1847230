parts:
  - {title: "Is it a hit?", lessons: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
  - {title: "Many bodies, and pushing back", lessons: [10, 11, 12, 13]}
  - {title: Inside an engine, lessons: [14, 15, 16, 17, 18]}
  - {title: "Shapes, casts and characters", lessons: [19, 20, 21]}
routes:
  - id: broadphase
    title: Naive against broadphase
    audience: A class that can write loops and use lists.
    goals:
      - Test two boxes for overlap.
      - Derive n(n - 1)/2, and explain why testing every pair is O(n²).
      - Explain how a grid, sweep and prune, and a tree each avoid most of the pairs.
      - Write a grid that finds every overlapping pair exactly once.
    steps:
      - {minutes: 10, lesson: 3, task: "Drag the boxes until each mistake gives a wrong answer, and then do the questions."}
      - {minutes: 15, lesson: 10, task: "Derive the number of pairs together. Predict, and then slide the count and the cell size."}
      - {minutes: 15, lesson: 11, task: "Step through the grid and the sweep, and say what the next step will test before taking it."}
      - {minutes: 10, lesson: 14, task: Drag the search area and count the boxes that are opened. Compare the tree with the grid.}
      - minutes: 35
        title: Write a broadphase
        task: In pairs, replace the loop over every pair with a grid. Without Hantei, write it on paper and trace it on lesson 11's bodies.
        command: hantei exercise broadphase
      - {minutes: 5, title: Review, task: "Each pair names one level on which their grid would be slow, and what they would use there."}
  - id: response
    title: Collision response
    audience: A class that knows the box test, and can rearrange an equation.
    goals:
      - Choose a response for a given game, and name a case in which it fails.
      - Work out an impulse from two masses, two velocities and a restitution.
      - Explain why a stack needs iterations and warm starting.
      - Write a response that keeps bodies out of walls.
    steps:
      - {minutes: 10, lesson: 9, task: "Find a speed at which each method loses the shot, and then do the questions."}
      - {minutes: 20, lesson: 12, task: "Before each of the seven cases, vote on which responses will pass it. Then do the questions."}
      - {minutes: 20, lesson: 15, task: "Derive the impulse together, work one on paper, and check it with the sliders. End with the hit in two dimensions."}
      - {minutes: 10, lesson: 16, task: "Find how many cold passes hold the stack, and then how many warm ones. Then do the questions."}
      - minutes: 25
        title: Write a response
        task: In pairs, push overlapping bodies apart along the shorter overlap. Without Hantei, write it on paper and trace it on lesson 12's tiles.
        command: hantei exercise response
      - {minutes: 5, title: Review, task: "Each pair names a game, the response that it needs, and the case that would break it."}
  - id: developer
    title: Write my own, or take an engine?
    audience: A game developer with a decision to make.
    goals:
      - Know when a broadphase and a swept test become necessary.
      - Pick the simplest response that suits your game.
      - Decide between your own code and an engine, and know how to measure the choice.
    steps:
      - {minutes: 2, lesson: 10, task: "Slide the count to your game's, and compare the number of tests with and without the grid."}
      - {minutes: 2, lesson: 9, task: Compare your fastest move in one tick with your thinnest wall.}
      - {minutes: 4, lesson: 12, task: "Read the table, and run the cases that your game has."}
      - {minutes: 2, lesson: 21, task: See why a player is moved by a character controller and not by forces.}
      - {minutes: 3, lesson: 13, task: Run both cases. Does anything in your game have to turn?}
      - minutes: 2
        title: Measure your own level
        task: Give Hantei your Tiled, LDtk or Ogmo map. It recommends an engine and its settings.
        command: hantei choose level.tmx
