package org.hantei.engine.aabb;

import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Forces;
import org.hantei.engine.aabb.collision.PairFinder;
import org.hantei.engine.aabb.collision.Response;
import org.hantei.engine.aabb.collision.StepContext;
import org.hantei.geometry.Vec;

/** What the game does to bodies between steps. Each change costs only its own neighbourhood. */
final class Commands {
    private final Bodies bodies;
    private final Forces forces;
    private final PairFinder finder;
    private final Response response;

    Commands(StepContext context, Response response) {
        this.response = response;
        bodies = context.bodies();
        forces = context.forces();
        finder = context.finder();
    }

    void add(int id, BodyDef body) {
        Vec at = body.position();
        Vec velocity = body.velocity();
        boolean asleep = body.sleep() == BodyDef.Sleep.ASLEEP
                && body.type() == BodyType.DYNAMIC
                && velocity.x() == 0
                && velocity.y() == 0;
        enter(bodies.add(id, body, at.x(), at.y(), velocity.x(), velocity.y()), asleep);
    }

    private void enter(int first, boolean asleep) {
        for (int slot = first; slot != Bodies.NONE; slot = bodies.nextPart[slot]) {
            finder.add(slot);
            response.added(slot, asleep);
        }
    }

    void remove(int id) {
        for (int slot = bodies.slotOf(id); slot != Bodies.NONE; slot = bodies.nextPart[slot]) {
            response.removing(slot);
            finder.remove(slot);
            bodies.remove(slot);
        }
    }

    void redefine(int id, BodyDef body) {
        int slot = bodies.slotOf(id);
        replace(id, body, bodies.position[2 * slot], bodies.position[2 * slot + 1]);
    }

    /** A short hop keeps the body's pairs. For a longer one it leaves, and comes back as a new body would. */
    void teleport(int id, BodyDef body, double x, double y) {
        int slot = rouse(bodies.slotOf(id), 0, 0);
        boolean staysPaired = !bodies.has(slot, Bodies.STATIC) && finder.bounds.holds(slot, x, y);
        if (bodies.nextPart[slot] == Bodies.NONE && (staysPaired || finder.isNew(slot))) {
            response.wakeNeighbours(slot);
            bodies.setPosition(slot, x, y);
            finder.replaceIfNew(slot);
        } else {
            replace(id, body, x, y);
        }
    }

    private void replace(int id, BodyDef body, double x, double y) {
        int former = bodies.slotOf(id);
        remove(id);
        int slot = bodies.add(id, body, x, y, bodies.velocity[2 * former], bodies.velocity[2 * former + 1]);
        enter(slot, false);
        forces.add(slot, bodies.force[2 * former], bodies.force[2 * former + 1]);
    }

    void setVelocity(int id, double vx, double vy) {
        int body = bodies.slotOf(id);
        double formerX = bodies.velocity[2 * body];
        double formerY = bodies.velocity[2 * body + 1];
        if (!bodies.has(body, Bodies.KINEMATIC)) {
            rouse(body, vx - formerX, vy - formerY);
        } else if (formerX == 0 && formerY == 0 && (vx != 0 || vy != 0)) {
            for (int slot = body; slot != Bodies.NONE; slot = bodies.nextPart[slot]) {
                response.wakeNeighbours(slot);
            }
        }
        bodies.setVelocity(body, vx, vy);
    }

    void applyForce(int id, double fx, double fy) {
        forces.add(rouse(bodies.slotOf(id), 0, 0), fx, fy);
    }

    void applyImpulse(int id, double ix, double iy) {
        int body = bodies.slotOf(id);
        bodies.applyImpulse(rouse(body, ix * bodies.inverseMass[body], iy * bodies.inverseMass[body]), ix, iy);
    }

    /** Wakes a body for a command that adds this much to its velocity, and returns its slot. */
    private int rouse(int body, double x, double y) {
        bodies.steering.note(body, x, y);
        if (bodies.has(body, Bodies.ASLEEP)) {
            response.wake(body);
        }
        return body;
    }
}
