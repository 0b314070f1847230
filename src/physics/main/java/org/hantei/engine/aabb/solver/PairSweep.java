package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.bits;
import static org.hantei.engine.aabb.body.Branchless.positivePart;
import static org.hantei.engine.aabb.body.Branchless.signBit;
import static org.hantei.engine.aabb.body.Branchless.signedSquare;
import static org.hantei.engine.aabb.body.Branchless.squaredBeyond;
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
        boolean anyTouchCounts = pairs.againstWalls || pairs.material == PairList.Material.BOUNCY;
        double tolerated = anyTouchCounts ? 0 : Tolerances.DEEP_OVERLAP;
        int count =
                switch (pairs.geometry) {
                    case BOXES -> findBoxes(pairs, tolerated, listed);
                    case CIRCLES -> findCircles(pairs, tolerated, listed);
                    case ROUNDED_BOXES -> findRoundedBoxes(pairs, tolerated, listed);
                    case GENERAL -> findGeneral(pairs, tolerated, listed);
                    case PASSIVE -> findRoundedBoxes(pairs, 0, listed);
                };
        for (int k = 0; k < count; k++) {
            int a = pairs.first[listed[k]];
            int b = pairs.second[listed[k]];
            if (a != b && impact.mayMeet(a, b, 0) && impact.find(a, b, 0)) {
                hits.add(a, b);
            }
        }
    }

    /** Each of these lists the pairs that end the step deeper than is tolerated, or that are fast. */
    private int findBoxes(PairList pairs, double tolerated, int[] listed) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double dt = state.dt;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = 2 * pairs.first[i];
            int b = 2 * pairs.second[i];
            double moveX = (velocity[b] - velocity[a]) * dt;
            double moveY = (velocity[b + 1] - velocity[a + 1]) * dt;
            double x = position[b] - position[a] + moveX;
            double y = position[b + 1] - position[a + 1] + moveY;
            double margin = pairs.reach[i] - tolerated;
            double halfX = pairs.coreX[i] + margin;
            double halfY = pairs.coreY[i] + margin;
            long deep = bits(Math.abs(x) - halfX) & bits(Math.abs(y) - halfY);
            if ((deep | bits(FAST_SQUARED - moveX * moveX - moveY * moveY)) < 0) {
                listed[count++] = i;
            }
        }
        return count;
    }

    private int findCircles(PairList pairs, double tolerated, int[] listed) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double dt = state.dt;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = 2 * pairs.first[i];
            int b = 2 * pairs.second[i];
            double moveX = (velocity[b] - velocity[a]) * dt;
            double moveY = (velocity[b + 1] - velocity[a + 1]) * dt;
            double x = position[b] - position[a] + moveX;
            double y = position[b + 1] - position[a + 1] + moveY;
            long deep = bits(x * x + y * y - signedSquare(pairs.reach[i] - tolerated));
            if ((deep | bits(FAST_SQUARED - moveX * moveX - moveY * moveY)) < 0) {
                listed[count++] = i;
            }
        }
        return count;
    }

    /** This also serves any shapes, by their bounds. */
    private int findRoundedBoxes(PairList pairs, double tolerated, int[] listed) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double dt = state.dt;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = 2 * pairs.first[i];
            int b = 2 * pairs.second[i];
            double moveX = (velocity[b] - velocity[a]) * dt;
            double moveY = (velocity[b + 1] - velocity[a + 1]) * dt;
            double x = leastOffset(position[b] - position[a] + moveX, moveX);
            double y = leastOffset(position[b + 1] - position[a + 1] + moveY, moveY);
            double allowed = tolerated * signBit(moveX * moveX + moveY * moveY - FAST_SQUARED);
            // With no radius to spare, a pair is suspect whenever its cores overlap.
            double reach =
                    pairs.reach[i] < 0 ? pairs.reach[i] : positivePart(pairs.reach[i] - allowed) + NEGLIGIBLE_MOVE;
            if (signBit(squaredBeyond(x, y, pairs.coreX[i], pairs.coreY[i]) - signedSquare(reach)) != 0) {
                listed[count++] = i;
            }
        }
        return count;
    }

    /** A pair that does not move further through its separating plane meets nothing. */
    private int findGeneral(PairList pairs, double tolerated, int[] listed) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double dt = state.dt;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = 2 * pairs.first[i];
            int b = 2 * pairs.second[i];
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

    /** The least size of an offset along one axis during the step, given its value at the end. */
    private static double leastOffset(double end, double move) {
        return positivePart(Math.abs(end - move / 2) - Math.abs(move / 2));
    }
}
