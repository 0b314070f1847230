version: 3
name: ray-tiles-dyn4j
description: 'dyn4j breaks this law: A ray hits a wall of tiles as it hits one wall, even on a seam. Observed: ray normalX is -0.8, expected -0.1 to 0.1; ray normalY is -0.6, expected -1.11 to -0.9. The call is castRay(new Vec(128, -8), new Vec(128, 4), id -> true).'
ticks: 1
bodies:
  - {name: tile.0, at: [32, 16], box: [64, 32], type: static, group: tile}
  - {name: tile.1, at: [96, 16], box: [64, 32], type: static, group: tile}
  - {name: tile.2, at: [160, 16], box: [64, 32], type: static, group: tile}
expect:
  - {cast: {from: [128, -8], to: [128, 4]}, distance: {min: 7, max: 9}}
  - {cast: {from: [128, -8], to: [128, 4]}, normalX: {min: -0.1, max: 0.1}}
  - {cast: {from: [128, -8], to: [128, 4]}, normalY: {min: -1.11, max: -0.9}}
