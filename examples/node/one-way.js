import { dot } from "./geometry.js";

/**
 * One-way platforms on a library that only offers a veto. A body and a platform's shape are judged when they first touch,
 * until they part. A platform's solid side faces against gravity.
 */
export class OneWay {
  #current = new Map();
  #previous = new Map();
  #dt = 0;
  #down;

  /** A body that began the step no deeper than `footing` is standing on the platform. */
  constructor(footing, gravity) {
    const strength = Math.hypot(gravity.x, gravity.y);
    this.footing = footing;
    this.#down = strength === 0 ? { x: 0, y: 1 } : { x: gravity.x / strength, y: gravity.y / strength };
  }

  nextStep(dt) {
    this.#previous = this.#current;
    this.#current = new Map();
    this.#dt = dt;
  }

  /**
   * Whether a contact is solid. `platform` and `body` each have an `id`, `vx` and `vy`, and the platform also the `index`
   * of its shape. The normal points out of the platform, and `depth` is that of the body's deepest shape.
   */
  holds(platform, body, normal, depth) {
    const pair = `${platform.id} ${platform.index} ${body.id}`;
    const fall = dot({ x: body.vx - platform.vx, y: body.vy - platform.vy }, this.#down);
    const lands = dot(normal, this.#down) < -0.5 && depth <= this.footing + Math.max(0, fall * this.#dt);
    const verdict = this.#current.get(pair) ?? this.#previous.get(pair) ?? lands;
    if (depth > -this.footing) this.#current.set(pair, verdict);
    return verdict;
  }
}
