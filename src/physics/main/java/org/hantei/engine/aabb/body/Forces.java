package org.hantei.engine.aabb.body;

import org.hantei.engine.BodyDef;
import org.hantei.geometry.Vec;

/** What changes a body's velocity besides collisions: gravity, the game's forces, and damping. */
public final class Forces {
    private final Bodies bodies;
    private final Vec gravity;
    /** The slots that have a force for the coming step. */
    private final IntList pushed = new IntList();

    private boolean anyBuoyant;

    public Forces(Bodies bodies, Vec gravity) {
        this.bodies = bodies;
        this.gravity = gravity;
    }

    public boolean hasGravity() {
        return gravity.x() != 0 || gravity.y() != 0;
    }

    /** Whether {@link #accelerate} has anything to do. */
    public boolean areActing() {
        return hasGravity() || pushed.size > 0 || anyBuoyant;
    }

    public void added(int slot) {
        anyBuoyant |= bodies.has(slot, Bodies.BUOYANT);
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

    public void accelerate(int slot, double dt) {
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
        velocity[x] = kept * (velocity[x] + (weight * gravity.x() + bodies.force[x] * inverseMass) * dt);
        velocity[x + 1] = kept * (velocity[x + 1] + (weight * gravity.y() + bodies.force[x + 1] * inverseMass) * dt);
    }

    /** A body's acceleration along a direction. */
    public double along(int slot, double x, double y) {
        if (bodies.has(slot, Bodies.IMMOVABLE)) {
            return 0;
        }
        double weight = bodies.has(slot, Bodies.BUOYANT) ? bodies.definition[slot].gravityScale() : 1;
        return weight * (gravity.x() * x + gravity.y() * y)
                + (bodies.force[2 * slot] * x + bodies.force[2 * slot + 1] * y) * bodies.inverseMass[slot];
    }

    public void transfer(Archive archive) {
        pushed.transfer(archive);
        anyBuoyant = archive.transfer(anyBuoyant);
    }
}
