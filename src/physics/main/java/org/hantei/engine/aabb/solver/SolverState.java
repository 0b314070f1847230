package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Branchless;
import org.hantei.engine.aabb.body.Forces;
import org.hantei.engine.aabb.body.Permutation;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.Separation;

/** What the parts of the solver share: the step's length, a few more values for each body, and the rules that use them. */
final class SolverState {
    /** Bits of {@link #condition}: it has a contact with a wall, or has had a hit in this step that did not bounce. */
    static final int IN_CONTACT = 1;

    /** A bouncy contact with another dynamic body bears a load. */
    static final int PRESSED = 2;

    /** A bouncy contact with a wall bears a load. */
    static final int GROUNDED = 4;

    /** It is on its way through a one-way platform. */
    static final int PASSING = 8;

    final Bodies bodies;
    final Forces forces;
    double dt;

    /** The squares of the speeds that cover {@link Tolerances#MOST_ERROR}, the slop and a negligible move in one step. */
    double mostError;

    double slopError;
    double negligibleError;

    /** The velocities that the solver works on. They are kept apart, so that each contact sees how its bodies arrived. */
    double[] solvedVelocity = new double[0];

    /** By how much each body is to be moved out of its overlaps. */
    double[] correction = new double[0];

    /** Found again in each step. A sleeper keeps what it had. */
    int[] condition = new int[0];

    SolverState(Bodies bodies, Forces forces) {
        this.bodies = bodies;
        this.forces = forces;
    }

    void beginStep(double seconds) {
        dt = seconds;
        mostError = Branchless.signedSquare(Tolerances.MOST_ERROR / dt);
        slopError = Branchless.signedSquare(Tolerances.LINEAR_SLOP / dt);
        negligibleError = Branchless.signedSquare(Tolerances.NEGLIGIBLE_MOVE / dt);
    }

    void added(int slot) {
        reserve();
        reset(slot);
    }

    void reset(int slot) {
        condition[slot] = 0;
        // Adding zero turns -0.0 into 0.0, whose sign bit would otherwise read as a direction.
        solvedVelocity[2 * slot] = bodies.velocity[2 * slot] + 0.0;
        solvedVelocity[2 * slot + 1] = bodies.velocity[2 * slot + 1] + 0.0;
    }

    void stop(int slot) {
        Arrays.fill(bodies.velocity, 2 * slot, 2 * slot + 2, 0);
        Arrays.fill(solvedVelocity, 2 * slot, 2 * slot + 2, 0);
    }

    /** Gives the bodies their solved velocities. The two arrays agree on every body that the solver did not work on. */
    void swapVelocities() {
        double[] former = bodies.velocity;
        bodies.velocity = solvedVelocity;
        solvedVelocity = former;
    }

    boolean is(int slot, int anyOf) {
        return (condition[bodies.owner[slot]] & anyOf) != 0;
    }

    void mark(int slot, int bits) {
        if (!bodies.has(slot, Bodies.IMMOVABLE)) {
            condition[bodies.owner[slot]] |= bits;
        }
    }

    /** Whether two shapes that approach along a normal, at a speed in px/s, bounce. */
    boolean bounce(int a, int b, double normalX, double normalY, double closing) {
        if (closing * dt <= Tolerances.NEGLIGIBLE_MOVE || !bodies.eitherHas(a, b, Bodies.BOUNCY)) {
            return false;
        }
        return closing > Tolerances.SHORTEST_BOUNCE * Math.max(pull(a, normalX, normalY), pull(b, normalX, normalY));
    }

    /** The speed that a body gains in a step along a normal. A heap passes its weight on in every direction. */
    private double pull(int slot, double x, double y) {
        double along = forces.pull(slot, x, y, dt);
        double across = is(slot, PRESSED) ? forces.pull(slot, -y, x, dt) : 0;
        return Math.sqrt(along * along + across * across);
    }

    /** A steered body's next command swamps an error that is smaller than it. This gives the last one's square, up to a limit. */
    double swamped(int slot) {
        return Branchless.least(bodies.steering.repeated(slot), mostError / 2);
    }

    /** In px. */
    double deepestAtRest(int a, int b) {
        boolean elastic = bodies.bothHave(a, b, Bodies.CIRCLE)
                && !bodies.bothHave(a, b, Bodies.ROUGH)
                && forces.squaredGravity() > 0;
        return elastic ? Tolerances.MOST_GIVE : Tolerances.RESTING_OVERLAP;
    }

    /** Whether one moves so far relative to the other in a step that their normal may turn. */
    boolean areFast(int a, int b) {
        double x = (bodies.velocity[2 * a] - bodies.velocity[2 * b]) * dt;
        double y = (bodies.velocity[2 * a + 1] - bodies.velocity[2 * b + 1]) * dt;
        return x * x + y * y > Tolerances.FAST_MOVE * Tolerances.FAST_MOVE;
    }

    /**
     * Whether a body is so near the end of a wall's side that it may go past without touching. A contact there would
     * stop it at every seam of a tiled floor, so it is left to the sweep, which ignores a graze.
     */
    boolean mayPassWall(int body, int wall, double gap, double inset) {
        double x = (bodies.velocity[2 * body] - bodies.velocity[2 * wall]) * dt;
        double y = (bodies.velocity[2 * body + 1] - bodies.velocity[2 * wall + 1]) * dt;
        double room = inset - Tolerances.MAX_CORRECTION;
        return Branchless.signedSquare(room) < x * x + y * y
                && !bodies.bothHave(body, wall, Bodies.CIRCLE)
                && (gap > Tolerances.NEGLIGIBLE_MOVE
                        || (inset < 0 && gap > -Tolerances.LINEAR_SLOP && areFast(body, wall)));
    }

    /**
     * Whether the narrowphase's last result is something to push back on. A body that is passing through one one-way
     * platform ignores the corners of others, since those may be seams of the same ledge.
     */
    boolean isSolid(Narrowphase narrowphase, int a, int b) {
        if (!narrowphase.isSolid(a, b)) {
            return false;
        }
        Separation gap = narrowphase.gap;
        return !(bodies.has(a, Bodies.ONE_WAY) && is(b, PASSING) && !bodies.hasSide(a, gap.normalX, gap.normalY))
                && !(bodies.has(b, Bodies.ONE_WAY) && is(a, PASSING) && !bodies.hasSide(b, -gap.normalX, -gap.normalY));
    }

    void reorder(Permutation order) {
        order.apply(condition);
        System.arraycopy(bodies.velocity, 0, solvedVelocity, 0, 2 * bodies.limit);
    }

    void transfer(Archive archive) {
        reserve();
        archive.transfer(condition, bodies.limit);
        System.arraycopy(bodies.velocity, 0, solvedVelocity, 0, archive.isRestoring() ? 2 * bodies.limit : 0);
    }

    private void reserve() {
        if (condition.length < bodies.capacity()) {
            condition = Arrays.copyOf(condition, bodies.capacity());
            solvedVelocity = Arrays.copyOf(solvedVelocity, 2 * condition.length);
            correction = new double[2 * condition.length];
        }
    }
}
