import { along, rotated, toWorld } from "../geometry.js";
import { RAPIER } from "./library.js";
import { shapeOf } from "./shapes.js";

const STILL = { x: 0, y: 0 };

export class Queries {
  /** Rapier's tree is only brought up to date by a step, so colliders added or moved since are tested one by one. */
  unindexed = new Set();

  constructor(world) {
    this.world = world;
  }

  overlap(source, centre) {
    const { shape, turn } = shapeOf(source);
    return this.#near(centre, STILL, source)
      .filter((collider) => collider.intersectsShape(shape, centre, turn))
      .map(nameOf);
  }

  castRay(from, move) {
    const ray = new RAPIER.Ray(from, move);
    const crossed = this.#candidates((found) => this.world.intersectionsWithRay(ray, 1, true, (hit) => found(hit.collider)));
    return crossed.flatMap((collider) => {
      const hit = collider.castRayAndGetNormal(ray, 1, true);
      // What a ray starts inside is hit at once.
      if (!(hit?.timeOfImpact > 0)) return [];
      const fraction = hit.timeOfImpact;
      return { ...nameOf(collider), fraction, point: along(from, move, fraction), normal: hit.normal };
    });
  }

  castShape(source, from, move) {
    const { shape, turn } = shapeOf(source);
    return this.#near(from, move, source).flatMap((collider) => {
      const hit = collider.castShape(STILL, shape, from, turn, move, 0, 1, true);
      if (!(hit?.time_of_impact > 0)) return [];
      const pose = { ...collider.translation(), angle: collider.rotation() };
      return {
        ...nameOf(collider),
        fraction: hit.time_of_impact,
        point: toWorld(pose, hit.witness1),
        normal: rotated(hit.normal1, pose.angle),
      };
    });
  }

  #near(from, move, { width, height }) {
    const half = { x: (width + Math.abs(move.x)) / 2, y: (height + Math.abs(move.y)) / 2 };
    return this.#candidates((found) => this.world.collidersWithAabbIntersectingAabb(along(from, move, 0.5), half, found));
  }

  #candidates(search) {
    const colliders = new Set(this.unindexed);
    if (colliders.size > 0) this.world.propagateModifiedBodyPositionsToColliders();
    search((collider) => {
      if (collider) colliders.add(collider);
      return true;
    });
    return [...colliders];
  }
}

/** The binding keeps one object for each collider, so the world notes its `id` and `index` there. */
export const nameOf = (collider) => collider.name;
