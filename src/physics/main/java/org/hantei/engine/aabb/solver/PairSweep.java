package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.bits;
import static org.hantei.engine.aabb.body.Branchless.positivePart;
import static org.hantei.engine.aabb.body.Branchless.signedSquare;
import static org.hantei.engine.aabb.body.Tolerances.NEGLIGIBLE_MOVE;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;

/**
 * Looks over one region's pairs once the solver has settled the velocities, and lists those that hit on the way. Most
 * cannot, and a short loop rules them out before {@link TimeOfImpact} sees the rest.
 */
final class PairSweep {
    private static final double FAST_SQUARED = Tolerances.FAST_MOVE * Tolerances.FAST_MOVE;

    /** The pairs that hit or cross, two by two. */
    final IntList hits = new IntList();

    private final SolverState state;
    private final Bodies bodies;
    private final TimeOfImpact impact;
    private final IntList suspects = new IntList();

    PairSweep(SolverState state) {
        this.state = state;
        bodies = state.bodies;
        impact = new TimeOfImpact(state);
    }

    void sweep(PairList pairs) {
        suspects.clear();
        int[] listed = suspects.reserve(pairs.count + 1);
        int count =
                switch (pairs.geometry) {
                    case BOXES -> findBoxes(pairs, listed);
                    case CIRCLES -> findCircles(pairs, listed);
                    case ROUNDED_BOXES, PASSIVE -> findRoundedBoxes(pairs, listed);
                    case GENERAL -> findGeneral(pairs, listed);
                };
        for (int k = 0; k < count; k++) {
            int a = pairs.first(listed[k]);
            int b = pairs.second(listed[k]);
            if (a != b && impact.mayMeet(a, b, 0) && impact.find(a, b, 0)) {
                hits.add(a, b);
            }
        }
    }

    /** Each of these lists the pairs that may touch on the way. */
    private int findBoxes(PairList pairs, int[] listed) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double halfStep = state.dt / 2;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = pairs.indexA[i];
            int b = pairs.indexB[i];
            double along = leastOffset(position[b] - position[a], (velocity[b] - velocity[a]) * halfStep);
            double across =
                    leastOffset(position[b ^ 1] - position[a ^ 1], (velocity[b ^ 1] - velocity[a ^ 1]) * halfStep);
            if ((bits(along - pairs.coreAlong[i]) & bits(across - pairs.coreAcross[i])) < 0) {
                listed[count++] = i;
            }
        }
        return count;
    }

    /** The squared distance is convex in time, so its tangent at the middle of the step lies below it. */
    private int findCircles(PairList pairs, int[] listed) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double halfStep = state.dt / 2;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = pairs.indexA[i];
            int b = pairs.indexB[i];
            double halfMoveX = (velocity[b] - velocity[a]) * halfStep;
            double halfMoveY = (velocity[b + 1] - velocity[a + 1]) * halfStep;
            double x = position[b] - position[a] + halfMoveX;
            double y = position[b + 1] - position[a + 1] + halfMoveY;
            if (x * x + y * y - 2 * Math.abs(x * halfMoveX + y * halfMoveY) < signedSquare(pairs.reach[i])) {
                listed[count++] = i;
            }
        }
        return count;
    }

    /** This also serves any shapes, by their bounds. */
    private int findRoundedBoxes(PairList pairs, int[] listed) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double halfStep = state.dt / 2;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = pairs.indexA[i];
            int b = pairs.indexB[i];
            double x = leastOffset(position[b] - position[a], (velocity[b] - velocity[a]) * halfStep);
            double y = leastOffset(position[b + 1] - position[a + 1], (velocity[b + 1] - velocity[a + 1]) * halfStep);
            double pastX = positivePart(x - pairs.coreAlong[i]);
            double pastY = positivePart(y - pairs.coreAcross[i]);
            // With no radius, a pair is suspect whenever its cores overlap.
            if (pastX * pastX + pastY * pastY < signedSquare(pairs.reach[i] + NEGLIGIBLE_MOVE)) {
                listed[count++] = i;
            }
        }
        return count;
    }

    /** A pair that does not move further through its separating plane meets nothing. */
    private int findGeneral(PairList pairs, int[] listed) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double dt = state.dt;
        boolean anyTouchCounts = pairs.againstWalls || pairs.material == Material.BOUNCY;
        double tolerated = anyTouchCounts ? 0 : Tolerances.DEEP_OVERLAP;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = pairs.indexA[i];
            int b = pairs.indexB[i];
            double moveX = (velocity[b] - velocity[a]) * dt;
            double moveY = (velocity[b + 1] - velocity[a + 1]) * dt;
            double normalX = pairs.normalX[i];
            double normalY = pairs.normalY[i];
            double parted = moveX * normalX + moveY * normalY;
            double end = (position[b] - position[a]) * normalX
                    + (position[b + 1] - position[a + 1]) * normalY
                    - pairs.reach[i]
                    + parted;
            long counts = bits(end + tolerated) | bits(FAST_SQUARED - moveX * moveX - moveY * moveY);
            if ((bits(parted + NEGLIGIBLE_MOVE) & bits(end) & counts) < 0) {
                listed[count++] = i;
            }
        }
        return count;
    }

    /** The least size of an offset along one axis during the step. It is negative if the offset passes zero. */
    private static double leastOffset(double start, double halfMove) {
        return Math.abs(start + halfMove) - Math.abs(halfMove);
    }
}
