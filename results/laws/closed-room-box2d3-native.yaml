version: 3
name: closed-room-box2d3-native
description: 'box2d3-native breaks this law: Nothing leaves a closed room. Observed: body.30 x is -576.268, expected -272 to 272. The expected range is the outside of the room.'
ticks: 116
settle: 115
bodies:
  - {name: wall.0, at: [0, 267.5], box: [544, 9], type: static, group: wall, friction: 0.882}
  - {name: wall.1, at: [0, -267.5], box: [544, 9], type: static, group: wall, friction: 0.882}
  - {name: wall.2, at: [-267.5, 0], box: [9, 544], type: static, group: wall, friction: 0.882}
  - {name: wall.3, at: [267.5, 0], box: [9, 544], type: static, group: wall, friction: 0.882}
  - {name: paddle, at: [0, 0], velocity: [-41.74, 17.72], circle: 17, type: kinematic}
  - {name: body.22, at: [-119.5, -102.5], velocity: [-1348.65, 70.68], circle: 11, group: body, mass: 100, friction: 0.882}
  - {name: body.23, at: [-78.5, -102.5], velocity: [209.97, -148.12], circle: 10.5, group: body, friction: 0.882}
  - {name: body.24, at: [-37.5, -102.5], velocity: [-685.7, -535.72], shapes: [{box: [16, 8], at: [0, -4]}, {box: [8, 8], at: [-4, 4]}], group: body, mass: 10000, friction: 0.882}
  - {name: body.25, at: [37.5, -102.5], angle: 90.666, velocity: [-8.54, 12.2], shapes: [{box: [19, 9.5], at: [0, -4.75]}, {circle: 4.75, at: [4.75, 4.75]}], group: body, friction: 0.882}
  - {name: body.26, at: [78.5, -102.5], velocity: [-663.76, -464.77], capsule: [22, 13], group: body, friction: 0.882}
  - {name: body.27, at: [119.5, -102.5], velocity: [-122.92, -276.09], circle: 9, group: body, mass: 10000, friction: 0.882}
  - {name: body.28, at: [160.5, -102.5], velocity: [122.36, -818.73], box: [10, 17], group: body, mass: 10000, friction: 0.882}
  - {name: body.29, at: [201.5, -102.5], velocity: [-696.11, 524.55], polygon: [[7.84375, 2.890625], [-1.0625, 9.828125], [-7.84375, -4.671875], [1.84375, -9.828125]], group: body, mass: 100, friction: 0.882}
  - {name: body.30, at: [-201.5, -61.5], velocity: [-610.28, -1057.04], polygon: [[7.796875, 1.4375], [4.359375, 6.75], [-2.109375, 7.875], [-7.796875, 2.375], [-6.296875, -4.96875], [-0.484375, -7.875], [5.984375, -5.0625]], group: body, friction: 0.882}
  - {name: body.31, at: [-160.5, -61.5], velocity: [78.01, 584.66], circle: 7.5, group: body, mass: 100, friction: 0.882}
  - {name: body.32, at: [-119.5, -61.5], velocity: [108.71, 1108.66], circle: 11, group: body, mass: 10000, friction: 0.882}
  - {name: body.33, at: [-78.5, -61.5], velocity: [-1111.5, -518.3], circle: 8, group: body, mass: 10000, friction: 0.882}
  - {name: body.34, at: [-37.5, -61.5], angle: -90, velocity: [266.75, 1359.62], capsule: [20, 11], group: body, friction: 0.882}
  - {name: body.35, at: [37.5, -61.5], velocity: [95.6, 925.09], box: [12, 20], group: body, friction: 0.882}
  - {name: body.36, at: [78.5, -61.5], angle: 180, velocity: [49.94, 1099.71], polygon: [[6.65625, 4.90625], [-6.65625, 5.59375], [-0.21875, -5.59375]], group: body, friction: 0.882}
  - {name: body.37, at: [119.5, -61.5], velocity: [-256.05, -394.28], polygon: [[5.984375, 0.046875], [-2.359375, 6.890625], [-5.984375, -0.890625], [2.390625, -6.890625]], group: body, mass: 100, friction: 0.882}
  - {name: body.38, at: [160.5, -61.5], velocity: [-453.38, 601.66], polygon: [[7.953125, 0.375], [4.265625, 6.34375], [-0.984375, 7.46875], [-6.828125, 4], [-7.953125, -1.0625], [-4.890625, -5.9375], [0.453125, -7.46875], [6.078125, -4.8125]], group: body, mass: 10000, friction: 0.882}
  - {name: body.39, at: [201.5, -61.5], angle: 154, velocity: [163.13, -1309.72], box: [14, 22], group: body, mass: 10000, friction: 0.882}
  - {name: body.40, at: [-201.5, -20.5], velocity: [179.87, 274.88], circle: 7.5, group: body, friction: 0.882}
  - {name: body.41, at: [-160.5, -20.5], velocity: [-481.55, -93.6], capsule: [16, 11], group: body, friction: 0.882}
  - {name: body.42, at: [-119.5, -20.5], velocity: [-372.68, -232.88], circle: 10, group: body, friction: 0.882}
  - {name: body.43, at: [-78.5, -20.5], angle: 87, velocity: [1269.26, 78.08], box: [14, 15], group: body, mass: 100, friction: 0.882}
  - {name: body.44, at: [-37.5, -20.5], velocity: [-842.85, -273.86], box: [15, 13], group: body, mass: 100, friction: 0.882}
  - {name: body.45, at: [37.5, -20.5], angle: 1.88, velocity: [-136.45, 114.49], box: [17, 10], group: body, friction: 0.882}
  - {name: body.46, at: [78.5, -20.5], velocity: [-1009.07, -289.35], shapes: [{box: [18, 9], at: [0, -4.5]}, {box: [9, 9], at: [-4.5, 4.5]}], group: body, friction: 0.882}
  - {name: body.47, at: [119.5, -20.5], angle: 105.00000000000001, velocity: [-43.97, -143.81], box: [20, 13], group: body, friction: 0.882}
  - {name: body.48, at: [160.5, -20.5], velocity: [-159.81, -342.71], box: [10, 16], group: body, friction: 0.882}
  - {name: body.49, at: [201.5, -20.5], angle: -90, velocity: [-527.19, -699.6], capsule: [12, 19], group: body, friction: 0.882}
  - {name: body.50, at: [-201.5, 20.5], angle: -3.8, velocity: [312.14, 268.48], polygon: [[6.40625, 2.390625], [3.1875, 8.671875], [-4.09375, 7.640625], [-6.40625, -0.453125], [-2.03125, -8.671875], [4.15625, -7.046875]], group: body, mass: 100, friction: 0.882}
  - {name: body.51, at: [-160.5, 20.5], velocity: [664.72, -260.5], circle: 10, group: body, friction: 0.882}
  - {name: body.52, at: [-119.5, 20.5], velocity: [390.35, 453.82], capsule: [22, 16], group: body, mass: 100, friction: 0.882}
  - {name: body.53, at: [-78.5, 20.5], angle: -87.01999999999998, velocity: [-434.34, 643.93], polygon: [[7.203125, 1.015625], [1.390625, 3.640625], [-7.203125, 1.828125], [-5.953125, -3.109375], [3.890625, -3.640625]], group: body, friction: 0.882}
  - {name: body.63, at: [-78.5, 61.5], velocity: [437.91, -214.53], box: [22, 15], group: body, friction: 0.882}
  - {name: body.64, at: [-37.5, 61.5], velocity: [521.26, -984.5], circle: 11, group: body, friction: 0.882}
  - {name: body.65, at: [37.5, 61.5], velocity: [-323.53, 335.03], circle: 8.5, group: body, mass: 10000, friction: 0.882}
  - {name: body.66, at: [78.5, 61.5], velocity: [501.51, 215.98], capsule: [19, 12], group: body, friction: 0.882}
  - {name: body.67, at: [119.5, 61.5], velocity: [-1212.41, -617.75], shapes: [{box: [17, 8.5], at: [0, -4.25]}, {circle: 4.25, at: [4.25, 4.25]}], group: body, mass: 10000, friction: 0.882}
  - {name: body.68, at: [160.5, 61.5], velocity: [915.91, -581.25], circle: 8.5, group: body, mass: 100, friction: 0.882}
  - {name: body.69, at: [201.5, 61.5], velocity: [-123.21, 698.78], capsule: [10, 15], group: body, friction: 0.882}
  - {name: body.70, at: [-201.5, 102.5], velocity: [1303.22, 293.69], capsule: [11, 17], group: body, mass: 100, friction: 0.882}
  - {name: body.71, at: [-160.5, 102.5], angle: -136, velocity: [-518.55, 1221.64], polygon: [[8.40625, 0.109375], [1.21875, 7.140625], [-8.40625, 3.546875], [-7.34375, -5.171875], [2.8125, -7.140625]], group: body, friction: 0.882}
expect:
  - {body: body, x: {min: -272, max: 272}}
  - {body: body, y: {min: -272, max: 272}}
