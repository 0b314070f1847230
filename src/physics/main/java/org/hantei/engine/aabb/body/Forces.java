package org.hantei.engine.aabb.body;

import org.hantei.engine.BodyDef;
import org.hantei.engine.OneWay;
import org.hantei.geometry.Vec;

/** What changes a body's velocity besides collisions: gravity, the game's forces, and damping. */
public final class Forces {
    private final Bodies bodies;
    private final Vec gravity;
    private final boolean hasGravity;
    /** The slots that have a force for the coming step. */
    private final IntList pushed = new IntList();

    public Forces(Bodies bodies, Vec gravity) {
        this.bodies = bodies;
        this.gravity = gravity;
        hasGravity = gravity.x() != 0 || gravity.y() != 0;
        bodies.down = OneWay.down(gravity);
    }

    public double squaredGravity() {
        return gravity.dot(gravity);
    }

    public void add(int slot, double fx, double fy) {
        if (bodies.force[2 * slot] == 0 && bodies.force[2 * slot + 1] == 0 && (fx != 0 || fy != 0)) {
            pushed.add(slot);
        }
        bodies.force[2 * slot] += fx;
        bodies.force[2 * slot + 1] += fy;
    }

    public void clear() {
        for (int i = 0; i < pushed.size; i++) {
            bodies.force[2 * pushed.items[i]] = 0;
            bodies.force[2 * pushed.items[i] + 1] = 0;
        }
        pushed.clear();
    }

    public void accelerate(IntList slots, double dt) {
        double[] velocity = bodies.velocity;
        double gainX = gravity.x() * dt;
        double gainY = gravity.y() * dt;
        boolean anyForce = pushed.size > 0;
        for (int i = 0; i < slots.size; i++) {
            int slot = slots.items[i];
            if (bodies.has(slot, Bodies.IMMOVABLE | Bodies.BUOYANT) || anyForce) {
                accelerate(slot, dt);
            } else if (hasGravity) {
                velocity[2 * slot] += gainX;
                velocity[2 * slot + 1] += gainY;
            }
        }
    }

    /** For a body with no force, damping or gravity scale, this gives the same bits as the short cut above. */
    private void accelerate(int slot, double dt) {
        if (bodies.has(slot, Bodies.IMMOVABLE)) {
            return;
        }
        double weight = 1;
        double kept = 1;
        if (bodies.has(slot, Bodies.BUOYANT)) {
            BodyDef body = bodies.definition[slot];
            weight = body.gravityScale();
            // The exponential's Pade approximant, made to stay positive. Math.exp may differ between JVMs.
            double drag = body.damping() * dt;
            kept = 1 / (1 + drag + drag * drag / 2);
        }
        double[] velocity = bodies.velocity;
        double inverseMass = bodies.inverseMass[slot];
        int x = 2 * slot;
        int force = 2 * bodies.owner[slot];
        velocity[x] = kept * (velocity[x] + (weight * gravity.x() + bodies.force[force] * inverseMass) * dt);
        velocity[x + 1] =
                kept * (velocity[x + 1] + (weight * gravity.y() + bodies.force[force + 1] * inverseMass) * dt);
    }

    /** The speed that a body gains along a direction in every step, from gravity, forces and steering. */
    public double pull(int slot, double x, double y, double dt) {
        int body = bodies.owner[slot];
        return along(body, x, y) * dt + (isSteered(body) ? bodies.steering.pull(body, x, y) : 0);
    }

    /** Whether the game has changed a body's velocity before the last step, and has a command for it again. */
    public boolean isSteered(int body) {
        return bodies.steering.repeated(body) > 0;
    }

    /** Whether gravity, a force or steering acts on a body. */
    public boolean isPulled(int body) {
        return isSteered(body)
                || (hasGravity && (!bodies.has(body, Bodies.BUOYANT) || bodies.definition[body].gravityScale() != 0))
                || (pushed.size > 0 && (bodies.force[2 * body] != 0 || bodies.force[2 * body + 1] != 0));
    }

    /** A body's acceleration along a direction. */
    public double along(int slot, double x, double y) {
        if (bodies.has(slot, Bodies.IMMOVABLE)) {
            return 0;
        }
        double weight = bodies.has(slot, Bodies.BUOYANT) ? bodies.definition[slot].gravityScale() : 1;
        int force = 2 * bodies.owner[slot];
        return weight * (gravity.x() * x + gravity.y() * y)
                + (bodies.force[force] * x + bodies.force[force + 1] * y) * bodies.inverseMass[slot];
    }

    public void transfer(Archive archive) {
        pushed.transfer(archive);
    }
}
