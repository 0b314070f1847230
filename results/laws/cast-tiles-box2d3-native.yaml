version: 3
name: cast-tiles-box2d3-native
description: 'box2d3-native breaks this law: A cast shape hits a wall of tiles as it hits one wall. Observed: cast normalX is -0.279, expected -0.1 to 0.1. The call is castShape(new Shape.Polygon(List.of(new Vec(8.84375, 0.171875), new Vec(5.53125, 6.859375), new Vec(-1.25, 8.828125), new Vec(-7.15625, 5.546875), new Vec(-8.84375, -2.390625), new Vec(-5.8125, -7.109375), new Vec(2.125, -8.828125), new Vec(7.5625, -4.765625))), new Vec(133.1, -16.828125), new Vec(127.1, -4.828125), id -> true).'
ticks: 1
bodies:
  - {name: tile.0, at: [32, 16], box: [64, 32], type: static, group: tile}
  - {name: tile.1, at: [96, 16], box: [64, 32], type: static, group: tile}
  - {name: tile.2, at: [160, 16], box: [64, 32], type: static, group: tile}
expect:
  - {cast: {from: [133.1, -16.828125], to: [127.1, -4.828125], polygon: [[8.84375, 0.171875], [5.53125, 6.859375], [-1.25, 8.828125], [-7.15625, 5.546875], [-8.84375, -2.390625], [-5.8125, -7.109375], [2.125, -8.828125], [7.5625, -4.765625]]}, distance: {min: 7.82, max: 10.07}}
  - {cast: {from: [133.1, -16.828125], to: [127.1, -4.828125], polygon: [[8.84375, 0.171875], [5.53125, 6.859375], [-1.25, 8.828125], [-7.15625, 5.546875], [-8.84375, -2.390625], [-5.8125, -7.109375], [2.125, -8.828125], [7.5625, -4.765625]]}, normalX: {min: -0.1, max: 0.1}}
  - {cast: {from: [133.1, -16.828125], to: [127.1, -4.828125], polygon: [[8.84375, 0.171875], [5.53125, 6.859375], [-1.25, 8.828125], [-7.15625, 5.546875], [-8.84375, -2.390625], [-5.8125, -7.109375], [2.125, -8.828125], [7.5625, -4.765625]]}, normalY: {min: -1.11, max: -0.9}}
