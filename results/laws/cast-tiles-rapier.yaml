version: 3
name: cast-tiles-rapier
description: 'rapier breaks this law: A cast shape hits a wall of tiles as it hits one wall. Observed: cast normalX is 0.994, expected -0.1 to 0.1; cast normalY is 0.11, expected 0.9 to 1.11. The call is castShape(new Shape.Box(8, 8), new Vec(-124, 12), new Vec(-124, 0), id -> true).'
ticks: 1
bodies:
  - {name: ground, at: [-96, 0], chain: [[96, 0], [32, 0], [-32, 0], [-96, 0]], type: static}
expect:
  - {cast: {from: [-124, 12], to: [-124, 0], box: [8, 8]}, distance: {min: 7, max: 9}}
  - {cast: {from: [-124, 12], to: [-124, 0], box: [8, 8]}, normalX: {min: -0.1, max: 0.1}}
  - {cast: {from: [-124, 12], to: [-124, 0], box: [8, 8]}, normalY: {min: 0.9, max: 1.11}}
