import { Units } from "./units.js";

/** Answers the protocol's requests from an engine's `World`, which works in metres. */
export class Session {
  #World;
  #world;
  #units;
  #substeps;
  /** The ids of the bodies that are not static. */
  #moving = new Set();
  /** Forces and torques, by body. They are given to the engine again for each substep. */
  #pushes = new Map();

  constructor(World) {
    this.#World = World;
  }

  answer(request) {
    for (const command of request.commands) this.#obey(command);
    const reply = request.contacts ? { contacts: [], contactShapes: [], details: request.details ? [] : undefined } : {};
    if (request.step) this.#step(request.step, reply);
    else if (request.contacts) this.#readContacts(reply);
    if (request.bodies) reply.bodies = this.#readBodies();
    if (request.query) Object.assign(reply, this.#query(request.query));
    return reply;
  }

  #obey([name, id, first, second]) {
    const world = this.#world;
    const units = this.#units;
    switch (name) {
      case "velocity":
        return world.setVelocity(id, units.point(first));
      case "force":
        this.#pushOf(id).x += units.length(first[0]);
        this.#pushOf(id).y += units.length(first[1]);
        return;
      case "torque":
        this.#pushOf(id).torque += units.torque(first);
        return;
      case "impulse":
        return world.applyImpulse(id, units.point(first), second && units.point(second));
      case "spin":
        return world.setSpin(id, first);
      case "teleport":
        return world.teleport(id, units.point(first));
      case "add":
        if (first.type !== "static") this.#moving.add(id);
        return world.add(id, units.body(first));
      case "redefine":
        return world.redefine(id, units.body(first));
      case "remove":
        this.#moving.delete(id);
        this.#pushes.delete(id);
        return world.remove(id);
      case "addJoint":
        return world.addJoint(id, units.joint(first));
      case "removeJoint":
        return world.removeJoint(id);
      case "open":
        return this.#open(id);
      default:
        throw new Error(`unknown command '${name}'`);
    }
  }

  #open({ gravity, settings }) {
    this.#world?.close();
    this.#moving.clear();
    this.#pushes.clear();
    this.#units = new Units(settings.pixelsPerMeter);
    this.#substeps = settings.substeps;
    this.#world = new this.#World(this.#units.point(gravity), settings);
  }

  #pushOf(id) {
    if (!this.#pushes.has(id)) this.#pushes.set(id, { x: 0, y: 0, torque: 0 });
    return this.#pushes.get(id);
  }

  /** Only the library's own step is on the clock. */
  #step(seconds, reply) {
    const world = this.#world;
    const dt = seconds / this.#substeps;
    reply.stepNanos = 0;
    for (let substep = 0; substep < this.#substeps; substep++) {
      world.beforeStep(dt, this.#pushes);
      const start = process.hrtime.bigint();
      world.step(dt);
      reply.stepNanos += Number(process.hrtime.bigint() - start);
      if (reply.contacts) this.#readContacts(reply);
    }
    this.#pushes.clear();
    if (this.#substeps === 1) Object.assign(reply, world.readouts());
  }

  #readBodies() {
    const { scale } = this.#units;
    const rows = [];
    for (const id of this.#moving) {
      const { x, y, vx, vy, angle, spin } = this.#world.state(id);
      rows.push(id, x * scale, y * scale, vx * scale, vy * scale, angle, spin);
    }
    return rows;
  }

  /** An engine names a shape by its body's `id` and its `index` on that body. */
  #readContacts({ contacts, contactShapes, details }) {
    const { scale } = this.#units;
    this.#world.eachContact(details !== undefined, (a, b, solid) => {
      contacts.push(a.id, b.id);
      contactShapes.push(a.index, b.index);
      if (details && solid) {
        const { normal, point, impulse } = solid;
        details.push(normal.x, normal.y, point.x * scale, point.y * scale, impulse * scale);
      } else {
        details?.push(0, 0, 0, 0, 0);
      }
    });
  }

  #query({ type, shape, from, to }) {
    const units = this.#units;
    const start = units.point(from);
    if (type === "overlap") {
      const found = this.#world.queries.overlap(units.shape(shape), start);
      return { hits: found.map(({ id }) => id), hitShapes: found.map(({ index }) => index) };
    }
    const move = units.point([to[0] - from[0], to[1] - from[1]]);
    const hits =
      type === "ray"
        ? this.#world.queries.castRay(start, move)
        : this.#world.queries.castShape(units.shape(shape), start, move);
    const rows = hits.flatMap(({ id, fraction, point, normal }) => [
      id,
      fraction,
      point.x * units.scale,
      point.y * units.scale,
      normal.x,
      normal.y,
    ]);
    return { hits: rows, hitShapes: hits.map(({ index }) => index) };
  }
}
