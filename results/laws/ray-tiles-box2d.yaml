version: 3
name: ray-tiles-box2d
description: 'box2d breaks this law: A ray hits a wall of tiles as it hits one wall, even on a seam. Observed: ray normalX is 0, expected -1.11 to -0.9; ray normalY is -1, expected -0.1 to 0.1. The call is castRay(new Vec(-8, -130), new Vec(4, -127), id -> true).'
ticks: 1
bodies:
  - {name: tile.0, at: [16, -32], box: [32, 64], type: static, group: tile}
  - {name: tile.1, at: [16, -96], box: [32, 64], type: static, group: tile}
  - {name: tile.2, at: [16, -160], box: [32, 64], type: static, group: tile}
expect:
  - {cast: {from: [-8, -130], to: [4, -127]}, distance: {min: 7.21, max: 9.28}}
  - {cast: {from: [-8, -130], to: [4, -127]}, normalX: {min: -1.11, max: -0.9}}
  - {cast: {from: [-8, -130], to: [4, -127]}, normalY: {min: -0.1, max: 0.1}}
