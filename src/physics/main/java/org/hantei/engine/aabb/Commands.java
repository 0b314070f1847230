package org.hantei.engine.aabb;

import org.hantei.engine.BodyDef;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Forces;
import org.hantei.engine.aabb.collision.PairFinder;
import org.hantei.engine.aabb.collision.Response;
import org.hantei.engine.aabb.collision.StepContext;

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
        enter(bodies.add(
                id,
                body,
                body.position().x(),
                body.position().y(),
                body.velocity().x(),
                body.velocity().y()));
    }

    private void enter(int first) {
        forces.added(first);
        for (int slot = first; slot != Bodies.NONE; slot = bodies.nextPart[slot]) {
            finder.add(slot);
            response.added(slot);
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
        int slot = rouse(id);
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
        enter(slot);
        forces.add(slot, bodies.force[2 * former], bodies.force[2 * former + 1]);
    }

    void setVelocity(int id, double vx, double vy) {
        int first = rouse(id);
        if (!bodies.has(first, Bodies.KINEMATIC)) {
            bodies.setVelocity(first, vx, vy);
            return;
        }
        boolean starts = bodies.velocity[2 * first] == 0 && bodies.velocity[2 * first + 1] == 0 && (vx != 0 || vy != 0);
        for (int slot = first; slot != Bodies.NONE; slot = bodies.nextPart[slot]) {
            if (starts) {
                response.wakeNeighbours(slot);
            }
            bodies.setVelocity(slot, vx, vy);
        }
    }

    /** Wakes a body for a command, and returns its slot. */
    int rouse(int id) {
        int slot = bodies.slotOf(id);
        bodies.commandedAt[slot] = bodies.step;
        if (bodies.has(slot, Bodies.ASLEEP)) {
            response.wake(slot);
        }
        return slot;
    }
}
