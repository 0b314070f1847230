import { negated, poseOf } from "../geometry.js";
import { OneWay } from "../one-way.js";
import { createJoint } from "./joints.js";
import { RAPIER } from "./library.js";
import { nameOf, Queries } from "./queries.js";
import { colliderOf, shapeOf } from "./shapes.js";

const TYPES = { static: "fixed", kinematic: "kinematicVelocityBased", dynamic: "dynamic" };

/** Passes the protocol's commands to Rapier. */
export class World {
  #world;
  #sleep;
  #slop;
  /** By id: the `body`, its `colliders` and its `source`. */
  #bodies = new Map();
  #joints = new Map();
  #pushed = [];
  #oneWay;
  #platforms = new Set();
  /** The world cannot be read during a step, so the hook works from these, by collider handle. */
  #snapshot = new Map();
  /** Rapier only calls hooks in a step that has a queue. */
  #events = new RAPIER.EventQueue(true);
  #hooks = {
    filterContactPair: (a, b) =>
      this.#holds(this.#snapshot.get(a), this.#snapshot.get(b)) ? RAPIER.SolverFlags.COMPUTE_IMPULSE : null,
    filterIntersectionPair: () => true,
  };

  constructor(gravity, settings) {
    this.#world = Object.assign(new RAPIER.World(gravity), {
      numSolverIterations: settings.iterations,
      numInternalPgsIterations: settings.pgsIterations,
      maxCcdSubsteps: settings.continuous ? 1 : 0,
    });
    this.#world.integrationParameters.contact_natural_frequency = settings.contactHertz;
    this.#sleep = settings.sleep;
    this.#slop = this.#world.integrationParameters.normalizedAllowedLinearError;
    this.#oneWay = new OneWay(1 / settings.pixelsPerMeter, gravity);
    this.queries = new Queries(this.#world);
  }

  add(id, source) {
    const description = RAPIER.RigidBodyDesc[TYPES[source.type]]()
      .setTranslation(source.position.x, source.position.y)
      .setRotation(source.angle)
      .setLinvel(source.velocity.x, source.velocity.y)
      .setAngvel(source.spin)
      .setCanSleep(this.#sleep && source.sleep !== "never");
    if (source.type === "dynamic" && !source.rotates) description.lockRotations();
    this.#define(id, this.#world.createRigidBody(description), source);
  }

  redefine(id, source) {
    const { body, colliders } = this.#bodies.get(id);
    this.#forget(id);
    colliders.forEach((collider) => this.#world.removeCollider(collider, true));
    this.#define(id, body, source);
  }

  #define(id, body, source) {
    body.enableCcd(source.bullet);
    body.setGravityScale(source.gravityScale, true);
    body.setLinearDamping(source.damping);
    body.setAngularDamping(source.spinDamping);
    const colliders = source.shapes.map((part, index) =>
      Object.assign(this.#world.createCollider(colliderOf(part, source.oneWay), body), { name: { id, index } }),
    );
    if (source.type === "dynamic") body.setAdditionalMassProperties(source.mass, source.centreOfMass, source.inertia, true);
    // An impulse may come before the step that would work out the mass.
    body.recomputeMassPropertiesFromColliders();
    this.#bodies.set(id, { body, colliders, source });
    colliders.forEach((collider) => this.queries.unindexed.add(collider));
    if (source.oneWay) this.#platforms.add(id);
    if (source.type === "static") this.#wakeAround(id);
  }

  remove(id) {
    this.#forget(id);
    this.#world.removeRigidBody(this.#body(id));
    this.#bodies.delete(id);
  }

  #forget(id) {
    this.#bodies.get(id).colliders.forEach((collider) => this.queries.unindexed.delete(collider));
    this.#platforms.delete(id);
  }

  setVelocity(id, velocity) {
    this.#body(id).setLinvel(velocity, true);
  }

  setSpin(id, spin) {
    this.#body(id).setAngvel(spin, true);
  }

  applyImpulse(id, impulse, point) {
    if (point) this.#body(id).applyImpulseAtPoint(impulse, point, true);
    else this.#body(id).applyImpulse(impulse, true);
  }

  teleport(id, position) {
    this.#body(id).setTranslation(position, true);
    this.#bodies.get(id).colliders.forEach((collider) => this.queries.unindexed.add(collider));
    this.#wakeAround(id);
  }

  /** Rapier lets a body sleep on when a wall is put on top of it. */
  #wakeAround(id) {
    const near = [];
    for (const part of this.#bodies.get(id).source.shapes) {
      const { width, height } = part.shape;
      const pose = poseOf(part, this.state(id));
      const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.abs(of(pose.angle)));
      const half = { x: (width * cos + height * sin) / 2, y: (width * sin + height * cos) / 2 };
      this.#world.collidersWithAabbIntersectingAabb(pose, half, (other) => near.push(other) > 0);
    }
    near.forEach((other) => other?.parent().wakeUp());
  }

  addJoint(id, joint) {
    const ends = joint.bodies.map((end) => ({ ...this.#bodies.get(end), pose: this.state(end) }));
    this.#joints.set(id, createJoint(this.#world, joint, ends));
  }

  removeJoint(id) {
    this.#world.removeImpulseJoint(this.#joints.get(id), true);
    this.#joints.delete(id);
  }

  beforeStep(dt, pushes) {
    this.#world.timestep = dt;
    this.queries.unindexed.clear();
    // Rapier keeps a force until it is reset.
    for (const body of this.#pushed.filter((pushed) => pushed.isValid())) {
      body.resetForces(false);
      body.resetTorques(false);
    }
    this.#pushed = [...pushes].map(([id, push]) => {
      this.#body(id).addForce(push, true);
      this.#body(id).addTorque(push.torque, true);
      return this.#body(id);
    });
    this.#oneWay.nextStep(dt);
    this.#snapshot.clear();
    if (this.#platforms.size > 0) {
      for (const [id, { colliders, source }] of this.#bodies) {
        const state = this.state(id);
        colliders.forEach((collider) => this.#snapshot.set(collider.handle, { ...collider.name, source, ...state }));
      }
    }
  }

  /** `World.step` would also walk every body in JavaScript, to look for new soft bodies. */
  step() {
    const world = this.#world;
    const hooked = this.#platforms.size > 0;
    world.physicsPipeline.step(
      world.gravity,
      world.integrationParameters,
      world.islands,
      world.broadPhase,
      world.narrowPhase,
      world.bodies,
      world.colliders,
      world.softBodies,
      world.impulseJoints,
      world.multibodyJoints,
      world.ccdSolver,
      hooked ? this.#events : undefined,
      hooked ? this.#hooks : undefined,
    );
  }

  state(id) {
    const body = this.#body(id);
    const { x, y } = body.translation();
    const velocity = body.linvel();
    return { x, y, vx: velocity.x, vy: velocity.y, angle: body.rotation(), spin: body.angvel() };
  }

  eachContact(detailed, found) {
    for (const { colliders, source } of this.#bodies.values()) {
      colliders.forEach((collider, index) => {
        if (source.shapes[index].sensor) {
          this.#partners("intersectionPairsWith", collider)
            .filter((other) => this.#world.intersectionPair(collider, other))
            .forEach((other) => found(nameOf(collider), nameOf(other)));
        } else if (source.type === "dynamic") {
          this.#eachSolidContact(collider, detailed, found);
        }
      });
    }
  }

  #eachSolidContact(collider, detailed, found) {
    const own = nameOf(collider);
    // A pair of dynamic bodies is seen from both.
    this.#partners("contactPairsWith", collider)
      .filter((other) => own.id < nameOf(other).id || this.#bodies.get(nameOf(other).id).source.type !== "dynamic")
      .forEach((other) =>
        this.#world.contactPair(collider, other, (manifold, flipped) => {
          const solid = this.#touchOf(manifold, flipped, detailed);
          if (solid) found(own, nameOf(other), solid);
        }),
      );
  }

  /** A collider that was removed since the last step is still listed, as null. */
  #partners(listing, collider) {
    const others = [];
    this.#world[listing](collider, (other) => other && others.push(other));
    return others;
  }

  /** A manifold also holds speculative points, which count only if they pushed. */
  #touchOf(manifold, flipped, detailed) {
    let touches = false;
    let impulse = 0;
    for (let i = 0; i < manifold.numContacts(); i++) {
      impulse += manifold.contactImpulse(i);
      touches ||= manifold.contactDist(i) <= this.#slop || impulse > 0;
    }
    if (!touches || manifold.numSolverContacts() === 0) return undefined;
    if (!detailed) return {};
    const normal = manifold.normal();
    return { normal: flipped ? negated(normal) : normal, point: manifold.solverContactPoint(0), impulse };
  }

  readouts() {
    return {};
  }

  close() {
    this.#world.free();
    this.#events.free();
  }

  #holds(platform, body) {
    if (!platform.source.oneWay) return this.#holds(body, platform);
    const ledge = placed(platform.source.shapes[platform.index], platform);
    const [nearest] = body.source.shapes
      .filter((part) => !part.sensor)
      .map((part) => placed(part, body))
      .map(({ shape, pose, angle }) =>
        ledge.shape.contactShape(ledge.pose, ledge.angle, shape, pose, angle, Number.MAX_SAFE_INTEGER),
      )
      .filter(Boolean)
      .sort((a, b) => a.distance - b.distance);
    return !!nearest && this.#oneWay.holds(platform, body, nearest.normal1, -nearest.distance);
  }

  #body(id) {
    return this.#bodies.get(id).body;
  }
}

function placed(part, body) {
  const { shape, turn } = shapeOf(part.shape);
  const pose = poseOf(part, body);
  return { shape, pose, angle: pose.angle + turn };
}
