package org.hantei.engine.aabb.simple;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.StepContext;

/**
 * One body at a time finds the first thing in its way, goes as far as that, and slides along it with the rest of its
 * move. The whole path is tested, so nothing tunnels at any speed.
 *
 * <p>Cost: a swept test per neighbour and slide. Other dynamic bodies stand still meanwhile, so nobody is pushed, the
 * order of the bodies decides who gets there first, and bodies that start inside each other stay there.
 */
public final class SweptResponse extends SimpleResponse {
    private static final int MOST_SLIDES = 4;
    private static final int NOTHING = -1;

    public SweptResponse(StepContext context) {
        super(context);
    }

    @Override
    int move(double dt) {
        int contacts = 0;
        for (int slot = 0; slot < bodies.limit; slot++) {
            contacts += bodies.has(slot, Bodies.IMMOVABLE) ? 0 : slide(slot, dt);
        }
        for (int slot = 0; slot < bodies.limit; slot++) {
            if (bodies.has(slot, Bodies.IMMOVABLE)) {
                bodies.advance(slot, dt);
            }
        }
        return contacts;
    }

    private int slide(int slot, double dt) {
        double remaining = dt;
        for (int slides = 0; slides < MOST_SLIDES; slides++) {
            int obstacle = firstObstacle(slot, remaining, dt);
            if (obstacle == NOTHING) {
                bodies.advance(slot, remaining);
                return slides;
            }
            impactTime(slot, obstacle, remaining, dt);
            double closing = closingSpeed(slot, obstacle);
            double travel = Math.min(remaining, Math.max(0, gap.distance) / closing);
            bodies.advance(slot, travel);
            bodies.velocity[2 * slot] += gap.normalX * closing;
            bodies.velocity[2 * slot + 1] += gap.normalY * closing;
            remaining -= travel;
            log.noteHit(obstacle, slot, 0, gap.normalX, gap.normalY, closing / bodies.inverseMass[slot]);
        }
        return MOST_SLIDES;
    }

    private int firstObstacle(int slot, double remaining, double dt) {
        int first = NOTHING;
        double earliest = Narrowphase.NEVER;
        for (int i = neighbours.start[slot]; i < neighbours.start[slot + 1]; i++) {
            double time = impactTime(slot, neighbours.slots[i], remaining, dt);
            if (time < earliest) {
                earliest = time;
                first = neighbours.slots[i];
            }
        }
        return first;
    }

    /** The fraction of the remaining move at which the body hits. Leaves the surface in {@link #gap}. */
    private double impactTime(int slot, int other, double remaining, double dt) {
        // A kinematic body moves after all the others, so it is brought to the same moment for the test.
        double x = bodies.position[2 * other];
        double y = bodies.position[2 * other + 1];
        bodies.advance(other, bodies.has(other, Bodies.IMMOVABLE) ? dt - remaining : 0);
        narrowphase.load(other, slot).measure();
        double time = gap.distance <= 0 && !gap.atCorner
                ? 0
                : narrowphase.sweep(
                        relativeSpeed(slot, other, 0) * remaining, relativeSpeed(slot, other, 1) * remaining);
        bodies.setPosition(other, x, y);
        return time != Narrowphase.NEVER && closingSpeed(slot, other) > 1e-9 && narrowphase.isSolid(other, slot)
                ? time
                : Narrowphase.NEVER;
    }

    private double closingSpeed(int slot, int other) {
        return -(relativeSpeed(slot, other, 0) * gap.normalX + relativeSpeed(slot, other, 1) * gap.normalY);
    }

    private double relativeSpeed(int slot, int other, int axis) {
        return bodies.velocity[2 * slot + axis]
                - (bodies.has(other, Bodies.IMMOVABLE) ? bodies.velocity[2 * other + axis] : 0);
    }
}
