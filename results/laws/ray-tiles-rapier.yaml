version: 3
name: ray-tiles-rapier
description: 'rapier breaks this law: A ray hits a wall of tiles as it hits one wall, even on a seam. Observed: ray normalX is 0.243, expected -0.1 to 0.1. The call is castRay(new Vec(130, -8), new Vec(127, 4), id -> true).'
ticks: 1
bodies:
  - {name: tile.0, at: [32, 16], box: [64, 32], type: static, group: tile}
  - {name: tile.1, at: [96, 16], box: [64, 32], type: static, group: tile}
  - {name: tile.2, at: [160, 16], box: [64, 32], type: static, group: tile}
expect:
  - {cast: {from: [130, -8], to: [127, 4]}, distance: {min: 7.21, max: 9.28}}
  - {cast: {from: [130, -8], to: [127, 4]}, normalX: {min: -0.1, max: 0.1}}
  - {cast: {from: [130, -8], to: [127, 4]}, normalY: {min: -1.11, max: -0.9}}
