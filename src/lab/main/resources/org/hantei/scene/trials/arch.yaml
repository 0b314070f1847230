# After Arch in Erin Catto's Solver2D.
version: 1
name: arch
description: Nine loose stones stand as an arch under a load, by friction alone.
ticks: 360
gravity: [0, 320]
bodies:
  - {name: stone-1, polygon: [[-100, 0], [-140, 0], [-131.56, -47.88], [-93.97, -34.2]], topLeft: [-140, -47.88], <<: &stone {friction: 0.6, rotates: true}}
  - {name: stone-2, polygon: [[-93.97, -34.2], [-131.56, -47.88], [-107.25, -89.99], [-76.6, -64.28]], topLeft: [-131.56, -89.99], <<: *stone}
  - {name: stone-3, polygon: [[-76.6, -64.28], [-107.25, -89.99], [-70, -121.24], [-50, -86.6]], topLeft: [-107.25, -121.24], <<: *stone}
  - {name: stone-4, polygon: [[-50, -86.6], [-70, -121.24], [-24.31, -137.87], [-17.36, -98.48]], topLeft: [-70, -137.87], <<: *stone}
  - {name: keystone, polygon: [[-17.36, -98.48], [-24.31, -137.87], [24.31, -137.87], [17.36, -98.48]], topLeft: [-24.31, -137.87], <<: *stone}
  - {name: stone-6, polygon: [[17.36, -98.48], [24.31, -137.87], [70, -121.24], [50, -86.6]], topLeft: [17.36, -137.87], <<: *stone}
  - {name: stone-7, polygon: [[50, -86.6], [70, -121.24], [107.25, -89.99], [76.6, -64.28]], topLeft: [50, -121.24], <<: *stone}
  - {name: stone-8, polygon: [[76.6, -64.28], [107.25, -89.99], [131.56, -47.88], [93.97, -34.2]], topLeft: [76.6, -89.99], <<: *stone}
  - {name: stone-9, polygon: [[93.97, -34.2], [131.56, -47.88], [140, 0], [100, 0]], topLeft: [93.97, -47.88], <<: *stone}
  - {name: load, box: [48, 16], at: [0, -145.87], mass: 0.5, <<: *stone, repeat: {count: 2, step: [0, -16]}}
  - {name: ground, type: static, box: [400, 24], topLeft: [-200, 0], friction: 0.6}
expect:
  - {body: keystone, x: {min: -2, max: 2}, y: {min: -124, max: -112}}
  - {metric: overlapFinal, max: 1}
