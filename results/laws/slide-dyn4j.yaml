version: 3
name: slide-dyn4j
description: 'dyn4j breaks this law: Friction stops a slide after the distance that mechanics gives. Observed: slider x is 78.182, expected 78.27 to 97.26. Friction should stop the slider after 91.3 px.'
ticks: 43
settle: 42
gravity: [0, 1200]
bodies:
  - {name: floor, at: [0, 0], angle: -9.705187368700342, chain: [[-192, 0], [48, 0], [192, 0]], type: static, friction: 0.65}
  - {name: slider, at: [-2.191522075, -12.813946738], velocity: [394.275284233, -67.431448471], circle: 13, friction: 0.5}
expect:
  - {body: slider, x: {min: 78.27, max: 97.26}}
  - {body: slider, y: {min: -37.7, max: -18.7}}
