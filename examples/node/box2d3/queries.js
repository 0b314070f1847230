import { along } from "../geometry.js";
import { b2, copied, using, vector } from "./library.js";
import { QUERY_FILTER } from "./shapes.js";

const EVERYTHING = Object.assign(b2.b2DefaultQueryFilter(), QUERY_FILTER);

export class Queries {
  constructor(world, nameOf) {
    this.world = world;
    this.nameOf = nameOf;
  }

  overlap(shape, centre) {
    const names = [];
    using(proxyOf(shape, centre), (proxy) =>
      b2.b2World_OverlapShape(this.world, proxy, EVERYTHING, ({ shapeId }) => names.push(this.nameOf(shapeId)) > 0),
    );
    return names;
  }

  /** The shapes whose bounds, with Box2D's margin, reach a body's. */
  near(body) {
    const names = [];
    using(b2.b2Body_ComputeAABB(body), (bounds) =>
      b2.b2World_OverlapAABB(this.world, bounds, EVERYTHING, ({ shapeId }) => names.push(this.nameOf(shapeId)) > 0),
    );
    return names;
  }

  castRay(from, move) {
    return this.#hits((found) => b2.b2World_CastRay(this.world, vector(from), vector(move, 1), EVERYTHING, found));
  }

  castShape(shape, from, move) {
    return using(proxyOf(shape, from), (proxy) =>
      this.#hits((found) => b2.b2World_CastShape(this.world, proxy, vector(move), EVERYTHING, found)),
    );
  }

  #hits(cast) {
    const hits = [];
    cast((result) =>
      using(result, ({ shapeId, fraction, point, normal }) => {
        // What a cast starts inside is reported with no normal.
        if (normal.x !== 0 || normal.y !== 0) {
          hits.push({ ...this.nameOf(shapeId), fraction, point: copied(point), normal: copied(normal) });
        }
        return 1;
      }),
    );
    return hits;
  }
}

function proxyOf({ points, radius }, centre) {
  const proxy = Object.assign(new b2.b2ShapeProxy(), { count: points.length, radius });
  points.forEach((point, i) => proxy.setPoint(i, vector(along(centre, point, 1))));
  return proxy;
}
