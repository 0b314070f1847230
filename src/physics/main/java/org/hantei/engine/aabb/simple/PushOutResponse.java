package org.hantei.engine.aabb.simple;

import org.hantei.engine.aabb.collision.StepContext;

/**
 * Moves everything, then parts each overlapping pair along its shallower axis and stops it closing.
 *
 * <p>Cost: a few passes over the pairs. It sees only where a body ended up, so a fast one tunnels; a box that gravity
 * has just sunk into a floor finds the next tile's side shallower than its top, and snags; and parting one pair pushes
 * into the next, so a crowd squashes.
 */
public final class PushOutResponse extends SimpleResponse {
    private static final double ROUNDING = 1e-9;

    private final int iterations;

    public PushOutResponse(StepContext context, int iterations) {
        super(context);
        this.iterations = iterations;
    }

    @Override
    int move(double dt) {
        for (int slot = 0; slot < bodies.limit; slot++) {
            bodies.advance(slot, dt);
        }
        int contacts = partAll(dt);
        int remaining = contacts;
        for (int pass = 1; pass < iterations && remaining > 0; pass++) {
            remaining = partAll(dt);
        }
        return contacts;
    }

    private int partAll(double dt) {
        int parted = 0;
        for (int slot = 0; slot < bodies.limit; slot++) {
            for (int i = neighbours.start[slot + 1] - 1;
                    i >= neighbours.start[slot] && neighbours.slots[i] > slot;
                    i--) {
                parted += part(slot, neighbours.slots[i], dt) ? 1 : 0;
            }
        }
        return parted;
    }

    private boolean part(int a, int b, double dt) {
        narrowphase.load(a, b).measure();
        double depth = -gap.distance;
        if (depth <= ROUNDING || !wasSolid(a, b, dt)) {
            return false;
        }
        double closing = closingSpeed(a, b);
        double share = bodies.shareOf(a, b);
        shove(a, -share * depth, -share * closing);
        shove(b, (1 - share) * depth, (1 - share) * closing);
        noteHit(a, b, closing);
        return true;
    }

    /** A one-way platform is judged by where the body was before it moved. */
    private boolean wasSolid(int a, int b, double dt) {
        gap.distance += closingSpeed(a, b) * dt;
        return narrowphase.isSolid(a, b);
    }

    private double closingSpeed(int a, int b) {
        double[] velocity = bodies.velocity;
        return Math.max(
                0,
                (velocity[2 * a] - velocity[2 * b]) * gap.normalX
                        + (velocity[2 * a + 1] - velocity[2 * b + 1]) * gap.normalY);
    }

    private void noteHit(int a, int b, double closing) {
        if (closing > 0) {
            log.noteHit(a, b, 0, gap.normalX, gap.normalY, closing / (bodies.inverseMass[a] + bodies.inverseMass[b]));
        }
    }

    private void shove(int slot, double distance, double speed) {
        bodies.shift(slot, gap.normalX * distance, gap.normalY * distance);
        bodies.setVelocity(
                bodies.owner[slot],
                bodies.velocity[2 * slot] + gap.normalX * speed,
                bodies.velocity[2 * slot + 1] + gap.normalY * speed);
    }
}
