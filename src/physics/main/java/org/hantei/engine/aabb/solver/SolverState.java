package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Forces;
import org.hantei.engine.aabb.body.Permutation;
import org.hantei.engine.aabb.body.Tolerances;

/** What the parts of the solver share: the step's length, and a few more values for each body. */
final class SolverState {
    /** Bits of {@link #condition}: one of a large island that presses on itself. */
    static final int CROWDED = 1;
    /** It was hit too often in the last step to follow. */
    static final int JAMMED = 2;

    /** A dynamic body that is in no crowd. */
    static final int UNCROWDED = 4;

    /** A body that falls back within about this many steps has not bounced, but rests. */
    private static final double STEPS_ALOFT = 1.5;

    final Bodies bodies;
    final Forces forces;
    double dt;
    /** What the contacts' impulses add to each velocity. Kept apart, so that every contact can see how bodies arrived. */
    double[] deltaVelocity = new double[0];

    double[] correction = new double[0];
    int[] condition = new int[0];

    private double freeTolerance;
    private double steeredTolerance;

    SolverState(Bodies bodies, Forces forces) {
        this.bodies = bodies;
        this.forces = forces;
    }

    void added(int slot) {
        reserve();
        condition[slot] = bodies.has(slot, Bodies.IMMOVABLE) ? 0 : UNCROWDED;
    }

    /** An immovable body is neither in a crowd nor out of one. */
    void setCrowded(int slot, boolean crowded) {
        if (!bodies.has(slot, Bodies.IMMOVABLE)) {
            condition[slot] = (condition[slot] & JAMMED) | (crowded ? CROWDED : UNCROWDED);
        }
    }

    void beginStep(double seconds) {
        dt = seconds;
        freeTolerance = Tolerances.RESIDUAL / dt;
        steeredTolerance = Tolerances.STEERED_RESIDUAL / dt;
    }

    boolean eitherIs(int a, int b, int anyOf) {
        return ((condition[a] | condition[b]) & anyOf) != 0;
    }

    /** The closing speed, in px/s, above which two bodies bounce. */
    double slowestBounce(int a, int b, double normalX, double normalY) {
        if (!bodies.eitherHas(a, b, Bodies.BOUNCY) || eitherIs(a, b, JAMMED)) {
            return Double.POSITIVE_INFINITY;
        }
        boolean steered = isSteered(a) || isSteered(b);
        double least = steered || eitherIs(a, b, CROWDED) ? Tolerances.JOSTLING_MOVE / dt : Tolerances.SLOWEST_BOUNCE;
        double pull =
                Math.max(Math.abs(forces.along(a, normalX, normalY)), Math.abs(forces.along(b, normalX, normalY)));
        return Math.max(least, STEPS_ALOFT * pull * dt);
    }

    boolean isSteered(int slot) {
        return bodies.commandedAt[slot] == bodies.step;
    }

    boolean isJostling(int slot) {
        return isSteered(slot) && !forces.hasGravity();
    }

    /** By how many px/s a contact of this body may be wrong, between equal masses. */
    double tolerance(int slot) {
        return isJostling(slot) ? steeredTolerance : freeTolerance;
    }

    /** Whether one moves so far past the other in a step that their normal may turn. */
    boolean areFast(int a, int b) {
        double x = (bodies.velocity[2 * a] - bodies.velocity[2 * b]) * dt;
        double y = (bodies.velocity[2 * a + 1] - bodies.velocity[2 * b + 1]) * dt;
        return x * x + y * y > Tolerances.FAST_MOVE * Tolerances.FAST_MOVE;
    }

    void reorder(Permutation order) {
        order.apply(condition);
    }

    void transfer(Archive archive) {
        reserve();
        archive.transfer(condition, bodies.limit);
    }

    private void reserve() {
        if (condition.length < bodies.capacity()) {
            condition = Arrays.copyOf(condition, bodies.capacity());
            deltaVelocity = new double[2 * condition.length];
            correction = new double[2 * condition.length];
        }
    }
}
