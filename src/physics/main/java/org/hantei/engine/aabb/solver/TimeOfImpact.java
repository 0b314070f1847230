package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.positivePart;
import static org.hantei.engine.aabb.body.Branchless.signedSquare;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.Separation;

/** Sweeps one pair through the rest of the step. Each thread has its own. */
final class TimeOfImpact {
    final Narrowphase narrowphase;

    /** The seconds into the step at which the surfaces meet. */
    double time;

    /**
     * When they overlap by more than the slop. Impacts are taken in this order, which keeps a seam from snagging: the
     * floor has stopped the fall before the next tile's side could be met.
     */
    double order;

    private final SolverState state;
    private final Bodies bodies;

    TimeOfImpact(SolverState state) {
        this.state = state;
        bodies = state.bodies;
        narrowphase = new Narrowphase(bodies);
    }

    /** A quick test by their bounds with round corners. If it fails, they do not meet after {@code from} seconds. */
    boolean mayMeet(int a, int b, double from) {
        double radius = bodies.radius[a] + bodies.radius[b];
        double x = positivePart(leastGap(2 * a, 2 * b, from) + radius);
        double y = positivePart(leastGap(2 * a + 1, 2 * b + 1, from) + radius);
        return x * x + y * y < signedSquare(radius + Tolerances.LINEAR_SLOP);
    }

    /** Between two bounds along one axis. Takes their places in an array of vectors. */
    private double leastGap(int a, int b, double from) {
        double speed = bodies.velocity[b] - bodies.velocity[a];
        double offset = bodies.position[b] - bodies.position[a] + speed * (from + state.dt) / 2;
        return Math.abs(offset) - Math.abs(speed) * (state.dt - from) / 2 - (bodies.half[a] + bodies.half[b]);
    }

    /** Whether they meet after {@code from} seconds in a way that cannot wait for the next step. */
    boolean find(int a, int b, double from) {
        double rest = state.dt - from;
        double moveX = (bodies.velocity[2 * b] - bodies.velocity[2 * a]) * rest;
        double moveY = (bodies.velocity[2 * b + 1] - bodies.velocity[2 * a + 1]) * rest;
        narrowphase.load(a, b, from);
        boolean sensor = bodies.eitherHas(a, b, Bodies.SENSOR);
        double entry = sensor
                ? narrowphase.sweep(moveX, moveY)
                : narrowphase.entry(moveX, moveY, !bodies.eitherHas(a, b, Bodies.IMMOVABLE));
        order = from + entry * rest;
        return entry != Narrowphase.NEVER && (sensor || cannotWait(a, b, from));
    }

    private boolean cannotWait(int a, int b, double from) {
        Separation gap = narrowphase.gap;
        double closing = bodies.closingSpeed(a, b, gap.normalX, gap.normalY);
        if (closing * state.dt <= Tolerances.NEGLIGIBLE_MOVE || !state.isSolid(narrowphase, a, b)) {
            return false;
        }
        time = Math.min(state.dt, from + Math.max(0, gap.distance) / closing);
        double sinks = closing * (state.dt - time);
        // The deeper two bodies already are, the less an impact would gain. A packed room would have thousands.
        boolean glances = gap.rounded && gap.distance > 0 && state.areFast(a, b);
        return bodies.eitherHas(a, b, Bodies.IMMOVABLE | Bodies.ASLEEP)
                || (sinks > Tolerances.MOST_ERROR - Math.min(0, gap.distance + Tolerances.DEEP_OVERLAP)
                        && sinks - Math.min(0, gap.distance) > Tolerances.DEEP_OVERLAP)
                || closing * state.dt > Tolerances.FAST_MOVE
                || glances
                || state.bounce(a, b, gap.normalX, gap.normalY, closing);
    }
}
