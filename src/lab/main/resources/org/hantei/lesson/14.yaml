version: 2
title: Trees of boxes
exhibit: tree
scene: mixed-sizes
engines: {grid: "aabb:broadphase=grid", quadtree: "aabb:broadphase=quadtree", tree: "aabb:broadphase=tree"}
layers: broadphase
text:
  - A grid has one size of cell, so it suits bodies of one size. A tree suits any. Put a box around all the bodies. Split them in two halves, and put a box around each half. Go on until each box holds one body. Each box is a node, the first is the root, and the last are leaves. This is a bounding volume hierarchy, and it is what Box2D uses.
  - To search, test the root. If it misses, so does everything inside it. If it hits, search its two children in the same way. A method that calls itself like that is recursive.
  - Each level halves what is left, so twice the bodies cost only one more level. We say that a search is O(log n). A quadtree is a cousin that cuts space in four, where this cuts the list of bodies in two.
play: Drag the amber area. Blue boxes were hit and opened, and dashed ones were missed and skipped.
mistakes:
  - name: Splitting without sorting
    mistake: The halves are taken as the list happens to have them. Each is spread over the whole field, so nearly every box is hit. It takes more tests than having no tree.
    mistakeCode: lesson/collision/BoxTree.buildInAnyOrder lesson/collision/BoxTree.search
    mistakeMark: [firstHalf(, secondHalf(]
    fix: Sort the group along its longer side first. Each half is then close together, and one miss rules out all of it.
    fixCode: lesson/collision/BoxTree.build lesson/collision/BoxTree.search
    fixMark: group.sort(
  - name: Letting the boxes go stale
    mistake: The tree was built once, and the bodies have moved since. It still answers for where they were.
    mistakeCode: lesson/collision/BoxTree.search
    mistakeMark: node.box()
    fix: Refit on every tick. Give each leaf its body's new box, and each node the box around its children. That needs no sorting.
    fixCode: lesson/collision/BoxTree.refit
    fixMark: [return leaf(, return around(]
exercises:
  - ask: A tree has 1,024 leaves. How many levels lie below the root?
    type: 10
    wrong: {11: Do not count the root itself., 512: Halve it again and again. How many halvings reach 1?}
    answer: Halving 1,024 ten times gives 1. With 2,048 leaves there are only eleven.
  - ask: The tree is refitted on every tick, but never built again. What happens when neighbours drift far apart?
    pick: [It misses hits, It reports hits that are not there, It stays right but gets slow]
    right: It stays right but gets slow
    wrong:
      It misses hits: After a refit, every node still contains all of its bodies.
      It reports hits that are not there: A body is reported only if its own leaf is hit.
    answer: Their node grows large and is nearly always hit. Engines take such a body out, and put it back where it fits.
