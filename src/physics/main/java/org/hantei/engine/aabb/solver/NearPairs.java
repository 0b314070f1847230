package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.bits;
import static org.hantei.engine.aabb.body.Branchless.signedSquare;
import static org.hantei.engine.aabb.body.Branchless.squaredBeyond;
import static org.hantei.engine.aabb.body.Tolerances.LINEAR_SLOP;
import static org.hantei.engine.aabb.body.Tolerances.MAX_CORRECTION;
import static org.hantei.engine.aabb.body.Tolerances.TOUCHING_DISTANCE;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Branchless;
import org.hantei.engine.aabb.body.Tolerances;

/** Picks the pairs that may need a contact. In a crowd that is a coin toss for each, so the loops set flags and do not branch. */
final class NearPairs {
    private static final double FAST_SQUARED = Tolerances.FAST_MOVE * Tolerances.FAST_MOVE;

    private final SolverState state;
    private final Bodies bodies;

    NearPairs(SolverState state) {
        this.state = state;
        bodies = state.bodies;
    }

    /** Lists their indices, and returns how many there are. */
    int pick(PairList pairs, int[] near) {
        return switch (pairs.geometry) {
            case BOXES -> pickBoxes(pairs, near);
            case CIRCLES -> pickCircles(pairs, near);
            case ROUNDED_BOXES -> pickRoundedBoxes(pairs, near);
            case GENERAL -> pickGeneral(pairs, near);
            case PASSIVE -> 0;
        };
    }

    /** Boxes must also face each other on one axis, or they would catch on a corner that they only pass. */
    private int pickBoxes(PairList pairs, int[] near) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double dt = state.dt;
        for (int i = 0; i < pairs.count; i++) {
            int a = 2 * pairs.first[i];
            int b = 2 * pairs.second[i];
            double x = position[b] - position[a];
            double y = position[b + 1] - position[a + 1];
            double moveX = (velocity[b] - velocity[a]) * dt;
            double moveY = (velocity[b + 1] - velocity[a + 1]) * dt;
            double gapX = Math.abs(x) - pairs.coreX[i];
            double gapY = Math.abs(y) - pairs.coreY[i];
            double margin = pairs.reach[i] + TOUCHING_DISTANCE;
            long close = bits(Math.abs(x + moveX) - pairs.coreX[i] - margin)
                    & bits(Math.abs(y + moveY) - pairs.coreY[i] - margin);
            close |= bits(gapX - margin) & bits(gapY - margin);
            if (moveX * moveX + moveY * moveY > FAST_SQUARED) {
                close = keepsContactAtSpeed(Math.max(gapX, gapY) - pairs.reach[i], pairs.normalImpulse[i]) ? -1 : 0;
            }
            near[i] = (int) ((close & (bits(gapX + LINEAR_SLOP) | bits(gapY + LINEAR_SLOP))) >>> 63);
        }
        return Branchless.indicesOfOnes(near, pairs.count);
    }

    private int pickCircles(PairList pairs, int[] near) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double dt = state.dt;
        for (int i = 0; i < pairs.count; i++) {
            int a = 2 * pairs.first[i];
            int b = 2 * pairs.second[i];
            double x = position[b] - position[a];
            double y = position[b + 1] - position[a + 1];
            double moveX = (velocity[b] - velocity[a]) * dt;
            double moveY = (velocity[b + 1] - velocity[a + 1]) * dt;
            double end = (x + moveX) * (x + moveX) + (y + moveY) * (y + moveY);
            near[i] = isRoundPairNear(pairs, i, x * x + y * y, end, moveX * moveX + moveY * moveY);
        }
        return Branchless.indicesOfOnes(near, pairs.count);
    }

    private int pickRoundedBoxes(PairList pairs, int[] near) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double dt = state.dt;
        for (int i = 0; i < pairs.count; i++) {
            int a = 2 * pairs.first[i];
            int b = 2 * pairs.second[i];
            double x = position[b] - position[a];
            double y = position[b + 1] - position[a + 1];
            double moveX = (velocity[b] - velocity[a]) * dt;
            double moveY = (velocity[b + 1] - velocity[a + 1]) * dt;
            double now = squaredBeyond(x, y, pairs.coreX[i], pairs.coreY[i]);
            double end = squaredBeyond(x + moveX, y + moveY, pairs.coreX[i], pairs.coreY[i]);
            near[i] = isRoundPairNear(pairs, i, now, end, moveX * moveX + moveY * moveY);
        }
        return Branchless.indicesOfOnes(near, pairs.count);
    }

    /** 1 or 0. Takes the squares of the distance between the cores, now and at the end of the step, and of the move. */
    private static int isRoundPairNear(PairList pairs, int i, double now, double end, double move) {
        if (move > FAST_SQUARED) {
            return now < signedSquare(pairs.reach[i] + (pairs.normalImpulse[i] == 0 ? LINEAR_SLOP : MAX_CORRECTION))
                    ? 1
                    : 0;
        }
        double limit = signedSquare(pairs.reach[i] + TOUCHING_DISTANCE);
        return (int) ((bits(now - limit) | bits(end - limit)) >>> 63);
    }

    /** A pair that moves fast has a contact only while it touches or bears a load. Otherwise it is left to the impacts. */
    static boolean keepsContactAtSpeed(double gap, double impulse) {
        return gap < (impulse == 0 ? LINEAR_SLOP : MAX_CORRECTION);
    }

    /** Two shapes are at least as far apart as any plane between them shows. */
    private int pickGeneral(PairList pairs, int[] near) {
        double[] position = bodies.position;
        double margin = pairs.againstWalls ? MAX_CORRECTION : TOUCHING_DISTANCE;
        for (int i = 0; i < pairs.count; i++) {
            int a = pairs.first[i];
            int b = pairs.second[i];
            double normalX = pairs.normalX[i];
            double normalY = pairs.normalY[i];
            double x = position[2 * b] - position[2 * a];
            double y = position[2 * b + 1] - position[2 * a + 1];
            double spare = x * normalX + y * normalY - pairs.reach[i] - margin;
            double closed = bodies.closingSpeed(a, b, normalX, normalY) * state.dt;
            near[i] = (int) ((bits(spare) | bits(spare - closed)) >>> 63);
        }
        return Branchless.indicesOfOnes(near, pairs.count);
    }
}
