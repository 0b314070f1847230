package org.hantei.engine.aabb;

/**
 * Moves everything, then parts each overlapping pair along its shallower axis and stops it closing.
 *
 * <p>Cost: a few passes over the pairs. It sees only where a body ended up, so a fast one tunnels; a box that gravity
 * has just sunk into a floor finds the next tile's side shallower than its top, and snags; and parting one pair pushes
 * into the next, so a crowd squashes.
 */
final class PushOutResponse implements Response {
    private final Bodies bodies;
    private final Neighbours neighbours;
    private final int iterations;
    private final Gap gap;

    PushOutResponse(Bodies bodies, Candidates candidates, int iterations) {
        this.bodies = bodies;
        neighbours = new Neighbours(bodies, candidates);
        this.iterations = iterations;
        gap = new Gap(bodies);
    }

    @Override
    public int move(double dt) {
        neighbours.refresh();
        for (int slot = 0; slot < bodies.count; slot++) {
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
        for (int slot = 0; slot < bodies.count; slot++) {
            for (int i = neighbours.start[slot + 1] - 1;
                    i >= neighbours.start[slot] && neighbours.slots[i] > slot;
                    i--) {
                parted += part(slot, neighbours.slots[i], dt) ? 1 : 0;
            }
        }
        return parted;
    }

    private boolean part(int a, int b, double dt) {
        gap.measure(a, b);
        double depth = -gap.distance;
        if (depth <= 1e-9) {
            return false;
        }
        double[] velocity = bodies.velocity;
        double closing = Math.max(
                0,
                (velocity[2 * a] - velocity[2 * b]) * gap.normalX
                        + (velocity[2 * a + 1] - velocity[2 * b + 1]) * gap.normalY);
        // A one-way platform is judged by where the body was before it moved.
        gap.distance += closing * dt;
        if (!gap.isSolid(a, b)) {
            return false;
        }
        double share = bodies.shareOf(a, b);
        shove(a, -share * depth, -share * closing);
        shove(b, (1 - share) * depth, (1 - share) * closing);
        return true;
    }

    private void shove(int slot, double distance, double speed) {
        bodies.position[2 * slot] += gap.normalX * distance;
        bodies.position[2 * slot + 1] += gap.normalY * distance;
        bodies.velocity[2 * slot] += gap.normalX * speed;
        bodies.velocity[2 * slot + 1] += gap.normalY * speed;
    }
}
