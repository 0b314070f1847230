import { RAPIER } from "./library.js";

const flat = (points) => new Float32Array(points.flatMap(({ x, y }) => [x, y]));

/** Rapier's shape, and the angle to turn it by: its capsules all stand upright. */
export function shapeOf({ type, points, radius, width, height, loop }) {
  switch (type) {
    case "box":
      return { shape: new RAPIER.Cuboid(width / 2, height / 2), turn: 0 };
    case "circle":
      return { shape: new RAPIER.Ball(radius), turn: 0 };
    case "capsule":
      return { shape: new RAPIER.Capsule(Math.abs(width - height) / 2, radius), turn: width > height ? Math.PI / 2 : 0 };
    case "polygon":
      return { shape: new RAPIER.ConvexPolygon(flat(points), false), turn: 0 };
    case "chain": {
      const edges = points.slice(loop ? 0 : 1).flatMap((_, i) => [i, (i + 1) % points.length]);
      return { shape: new RAPIER.Polyline(flat(points), new Uint32Array(edges), RAPIER.PolylineFlags.ORIENTED), turn: 0 };
    }
  }
}

/** It has no mass, because its body is given the whole. */
export function colliderOf(part, oneWay) {
  const { shape, turn } = shapeOf(part.shape);
  const collider = new RAPIER.ColliderDesc(shape)
    .setTranslation(part.offset.x, part.offset.y)
    .setRotation(part.angle + turn)
    .setDensity(0)
    .setSensor(part.sensor)
    .setCollisionGroups(((part.layers << 16) | part.mask) >>> 0)
    // The product of two roots is the geometric mean, for which Rapier has no rule.
    .setFriction(Math.sqrt(part.friction))
    .setFrictionCombineRule(RAPIER.CoefficientCombineRule.Multiply)
    .setRestitution(part.restitution)
    .setRestitutionCombineRule(RAPIER.CoefficientCombineRule.Max);
  if (part.sensor) collider.setActiveCollisionTypes(RAPIER.ActiveCollisionTypes.ALL);
  if (oneWay) collider.setActiveHooks(RAPIER.ActiveHooks.FILTER_CONTACT_PAIRS);
  return collider;
}
