import { extent, negated, poseOf } from "../geometry.js";
import { OneWay } from "../one-way.js";
import { createJoint } from "./joints.js";
import { b2, copied, LINEAR_SLOP, setRotation, using, vector } from "./library.js";
import { Queries } from "./queries.js";
import { attachShapes } from "./shapes.js";

/** Passes the protocol's commands to Box2D v3. */
export class World {
  #world;
  #subStepCount;
  #oneWay;
  #preSolve;
  #stepped = false;
  /** By id: the `body`, its `source`, and what is `attached` for each of its shapes. */
  #bodies = new Map();
  #joints = new Map();
  /** For each of Box2D's shapes, its body's `id` and its `index` there. */
  #names = new Map();
  /** The bodies that were added asleep since the last step. */
  #startingAsleep = new Set();

  constructor(gravity, settings) {
    this.#subStepCount = settings.subStepCount;
    this.#oneWay = new OneWay(1 / settings.pixelsPerMeter, gravity);
    this.#world = using(b2.b2DefaultWorldDef(), (definition) =>
      b2.b2CreateWorld(
        Object.assign(definition, {
          gravity: vector(gravity),
          contactHertz: settings.contactHertz,
          restitutionThreshold: settings.bounceThreshold,
          enableContinuous: settings.continuous,
          enableSleep: settings.sleep,
        }),
      ),
    );
    this.#preSolve = b2.b2World_SetPreSolveCallback(this.#world, (a, b, point, normal) => {
      point.delete();
      return this.#holds(this.#nameOf(a), this.#nameOf(b), using(normal, copied));
    });
    this.queries = new Queries(this.#world, (shape) => this.#nameOf(shape));
  }

  add(id, source) {
    const body = using(b2.b2DefaultBodyDef(), (definition) => {
      definition.type = b2.b2BodyType[`b2_${source.type}Body`];
      definition.position = vector(source.position);
      setRotation(definition.rotation, source.angle);
      definition.motionLocks.angularZ = source.type === "dynamic" && !source.rotates;
      definition.isAwake = source.sleep !== "asleep";
      return b2.b2CreateBody(this.#world, definition);
    });
    this.#define(id, body, source);
    b2.b2Body_SetLinearVelocity(body, vector(source.velocity));
    b2.b2Body_SetAngularVelocity(body, source.spin);
    if (source.sleep === "asleep") this.#startingAsleep.add(id);
    if (source.type === "static") this.#wakeAround(id);
  }

  redefine(id, source) {
    const { body, attached } = this.#bodies.get(id);
    const { vx, vy } = this.state(id);
    this.#wakeAround(id);
    this.#forgetShapes(id);
    attached.forEach(({ chain, ids }) => (chain ? b2.b2DestroyChain(chain) : b2.b2DestroyShape(ids[0], false)));
    this.#define(id, body, source);
    b2.b2Body_SetLinearVelocity(body, vector({ x: vx, y: vy }));
    this.#wakeAround(id);
  }

  #define(id, body, source) {
    b2.b2Body_SetBullet(body, source.bullet);
    b2.b2Body_SetGravityScale(body, source.gravityScale);
    b2.b2Body_SetLinearDamping(body, source.damping);
    b2.b2Body_SetAngularDamping(body, source.spinDamping);
    b2.b2Body_EnableSleep(body, source.sleep !== "never");
    const attached = attachShapes(body, source);
    attached.forEach(({ ids }, index) => ids.forEach((shape) => this.#names.set(keyOf(shape), { id, index })));
    this.#bodies.set(id, { body, source, attached });
  }

  remove(id) {
    this.#forgetShapes(id);
    b2.b2DestroyBody(this.#body(id));
    this.#bodies.delete(id);
  }

  #forgetShapes(id) {
    this.#startingAsleep.delete(id);
    this.#bodies.get(id).attached.forEach(({ ids }) => ids.forEach((shape) => this.#names.delete(keyOf(shape))));
  }

  setVelocity(id, velocity) {
    b2.b2Body_SetLinearVelocity(this.#body(id), vector(velocity));
  }

  setSpin(id, spin) {
    b2.b2Body_SetAngularVelocity(this.#body(id), spin);
  }

  applyImpulse(id, impulse, point) {
    if (point) b2.b2Body_ApplyLinearImpulse(this.#body(id), vector(impulse), vector(point, 1), true);
    else b2.b2Body_ApplyLinearImpulseToCenter(this.#body(id), vector(impulse), true);
  }

  teleport(id, position) {
    const body = this.#body(id);
    this.#wakeAround(id);
    using(b2.b2Body_GetRotation(body), (rotation) => b2.b2Body_SetTransform(body, vector(position), rotation));
    this.#wakeAround(id);
  }

  /** Box2D wakes nothing for a body that is moved or changed by hand. */
  #wakeAround(id) {
    if (!this.#stepped) return;
    for (const other of this.queries.near(this.#body(id))) b2.b2Body_SetAwake(this.#body(other.id), true);
    for (const joint of b2.b2Body_GetJoints(this.#body(id))) b2.b2Joint_WakeBodies(joint);
  }

  addJoint(id, joint) {
    const ends = joint.bodies.map((end) => ({ body: this.#body(end), pose: this.state(end) }));
    this.#joints.set(id, createJoint(this.#world, joint, ends));
    if (!joint.bodies.some((end) => this.#startingAsleep.has(end))) b2.b2Joint_WakeBodies(this.#joints.get(id));
  }

  removeJoint(id) {
    b2.b2DestroyJoint(this.#joints.get(id), true);
    this.#joints.delete(id);
  }

  beforeStep(dt, pushes) {
    this.#stepped = true;
    this.#startingAsleep.clear();
    this.#oneWay.nextStep(dt);
    for (const [id, push] of pushes) {
      b2.b2Body_ApplyForceToCenter(this.#body(id), vector(push), true);
      if (push.torque !== 0) b2.b2Body_ApplyTorque(this.#body(id), push.torque, true);
    }
  }

  step(dt) {
    b2.b2World_Step(this.#world, dt, this.#subStepCount);
  }

  state(id) {
    const { body, source } = this.#bodies.get(id);
    const { x, y } = using(b2.b2Body_GetPosition(body), copied);
    const velocity = using(b2.b2Body_GetLinearVelocity(body), copied);
    const turns = source.rotates || source.type === "kinematic";
    const angle = turns ? using(b2.b2Body_GetRotation(body), ({ c, s }) => Math.atan2(s, c)) : source.angle;
    return { x, y, vx: velocity.x, vy: velocity.y, angle, spin: turns ? b2.b2Body_GetAngularVelocity(body) : 0 };
  }

  eachContact(detailed, found) {
    for (const [id, { body, source, attached }] of this.#bodies) {
      for (const [sensor] of attached.filter((_, index) => source.shapes[index].sensor).map(({ ids }) => ids)) {
        for (const shape of b2.b2Shape_GetSensorData(sensor, b2.b2Shape_GetSensorCapacity(sensor))) {
          if (this.#nameOf(shape)) found(this.#nameOf(sensor), this.#nameOf(shape));
        }
      }
      if (source.type !== "dynamic") continue;
      for (const contact of b2.b2Body_GetContactData(body, b2.b2Body_GetContactCapacity(body))) {
        const [a, b] = [this.#nameOf(contact.shapeIdA), this.#nameOf(contact.shapeIdB)];
        // A pair of dynamic bodies is seen from both.
        if (a.id === id || this.#bodies.get(a.id).source.type !== "dynamic") {
          const solid = touchOf(contact.manifold, detailed);
          if (solid) found(a, b, solid);
        }
        contact.delete();
      }
    }
  }

  readouts() {
    return {
      counters: using(b2.b2World_GetCounters(this.#world), ({ contactCount }) => ({ candidates: contactCount })),
      phaseMillis: using(b2.b2World_GetProfile(this.#world), ({ pairs, collide, solve, sensors }) => ({
        pairs,
        collide,
        solve,
        sensors,
      })),
    };
  }

  close() {
    b2.b2DestroyWorld(this.#world);
    b2.b2World_DeleteCallback(this.#preSolve);
  }

  #holds(first, second, normal) {
    const [platform, body] = [first, second].map(({ id }) => this.#bodies.get(id).source);
    if (!platform.oneWay) return this.#holds(second, first, negated(normal));
    const [below, above] = [first, second].map((name) => ({ ...name, ...this.state(name.id) }));
    const ledge = platform.shapes[first.index];
    const feet = body.shapes
      .filter((part) => !part.sensor)
      .map((part) => extent(part.shape, poseOf(part, above), negated(normal)));
    // Box2D's chains already let go of what is behind them.
    const depth = ledge.shape.type === "chain" ? 0 : extent(ledge.shape, poseOf(ledge, below), normal) + Math.max(...feet);
    return this.#oneWay.holds(below, above, normal, depth);
  }

  #body(id) {
    return this.#bodies.get(id).body;
  }

  #nameOf(shape) {
    return this.#names.get(keyOf(shape));
  }
}

const keyOf = ({ index1, generation }) => index1 * 0x10000 + generation;

/** A manifold also holds speculative points, which count only if they pushed. */
function touchOf(manifold, detailed) {
  let touch;
  let impulse = 0;
  for (let i = 0; i < manifold.pointCount; i++) {
    using(manifold.GetPoint(i), (point) => {
      // This version adds the running impulse up twice in each substep. Half is exact at rest, and rough in a blow.
      impulse += point.totalNormalImpulse / 2;
      if (!touch && (point.separation <= LINEAR_SLOP || impulse > 0)) {
        touch = detailed ? { normal: copied(manifold.normal), point: copied(point.point) } : {};
      }
    });
  }
  return touch && { ...touch, impulse };
}
