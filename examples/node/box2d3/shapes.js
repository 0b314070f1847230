import { along, minus, pointsOf } from "../geometry.js";
import { b2, LINEAR_SLOP, setRotation, using, vector } from "./library.js";

/** A query is filtered like a shape. So that it finds them all, each has these two bits beyond Hantei's 16 layers. */
export const QUERY_FILTER = { categoryBits: 1 << 16, maskBits: 1 << 17 };

/** Gives a body its shapes and mass. For each shape, returns Box2D's `ids`, of which a chain has many, and any `chain`. */
export function attachShapes(body, source) {
  const attached = source.shapes.map((part) =>
    part.shape.type === "chain" ? attachChain(body, part, source) : { ids: [attachConvex(body, part, source)] },
  );
  if (source.oneWay) attached.flatMap(({ ids }) => ids).forEach((shape) => b2.b2Shape_EnablePreSolveEvents(shape, true));
  if (source.type === "dynamic") {
    using(b2.b2Body_GetMassData(body), (data) => {
      // A rotation lock keeps the inertia, and the solver would spend its impulses on a turn that is then thrown away.
      data.rotationalInertia = source.rotates ? source.inertia : 0;
      data.mass = source.mass;
      data.center = vector(source.centreOfMass);
      b2.b2Body_SetMassData(body, data);
    });
  }
  return attached;
}

function describe(definition, material, part, source) {
  material.friction = part.friction;
  material.restitution = part.restitution;
  material.tangentSpeed = -source.surfaceSpeed;
  definition.filter.categoryBits = part.layers | QUERY_FILTER.maskBits;
  definition.filter.maskBits = part.mask | QUERY_FILTER.categoryBits;
  definition.filter.groupIndex = -(part.collisionGroup ?? 0);
  definition.enableSensorEvents = true;
}

function attachConvex(body, part, source) {
  const { type, radius, width, height } = part.shape;
  const points = pointsOf(part);
  return using(b2.b2DefaultShapeDef(), (definition) => {
    describe(definition, definition.material, part, source);
    definition.isSensor = part.sensor;
    if (type === "box" || type === "polygon") {
      return using(type === "box" ? boxOf(part) : polygonOf(points), (polygon) =>
        b2.b2CreatePolygonShape(body, definition, polygon),
      );
    }
    if (type === "capsule" && Math.abs(width - height) > 2 * LINEAR_SLOP) {
      return using(new b2.b2Capsule(), (capsule) => {
        Object.assign(capsule, { center1: vector(points[0]), center2: vector(points[1], 1), radius });
        return b2.b2CreateCapsuleShape(body, definition, capsule);
      });
    }
    return using(new b2.b2Circle(), (circle) => {
      Object.assign(circle, { center: vector(part.offset), radius });
      return b2.b2CreateCircleShape(body, definition, circle);
    });
  });
}

function boxOf({ shape, offset, angle }) {
  return using(b2.b2MakeRot(0), (rotation) => {
    setRotation(rotation, angle);
    return b2.b2MakeOffsetBox(shape.width / 2, shape.height / 2, vector(offset), rotation);
  });
}

function polygonOf(points) {
  const corners = points.map(({ x, y }) => new b2.b2Vec2(x, y));
  return using(b2.b2ComputeHull(corners), (hull) => {
    corners.forEach((corner) => corner.delete());
    if (hull.count === 0) throw new Error("a polygon is too fine for Box2D at this scale; lower pixelsPerMeter");
    return b2.b2MakePolygon(hull, 0);
  });
}

/** Box2D wants four points at least, and the two ends of an open chain only shape their neighbours' normals. */
function attachChain(body, part, source) {
  const { loop } = part.shape;
  const points = pointsOf(part);
  const beyond = (end, neighbour) => along(end, minus(end, neighbour), 1);
  const all = loop ? [...points] : [beyond(points[0], points[1]), ...points, beyond(points.at(-1), points.at(-2))];
  if (all.length < 4) all.push(along(all[2], minus(all[0], all[2]), 0.5));
  return using(b2.b2DefaultChainDef(), (definition) =>
    using(b2.b2DefaultSurfaceMaterial(), (material) => {
      describe(definition, material, part, source);
      definition.isLoop = loop;
      definition.SetPoints(all);
      const chain = b2.b2CreateChain(body, definition);
      const ids = b2.b2Chain_GetSegments(chain, b2.b2Chain_GetSegmentCount(chain));
      ids.forEach((shape) => b2.b2Shape_SetSurfaceMaterial(shape, material));
      return { chain, ids };
    }),
  );
}
