package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.bits;
import static org.hantei.engine.aabb.body.Branchless.signedSquare;
import static org.hantei.engine.aabb.body.Branchless.squaredBeyond;
import static org.hantei.engine.aabb.body.Tolerances.LINEAR_SLOP;
import static org.hantei.engine.aabb.body.Tolerances.TOUCHING_DISTANCE;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;

/** Picks the candidates that are near, or will be by the end of the step, and so may need a contact. */
final class NearPairs {
    private final SolverState state;
    private final Bodies bodies;

    NearPairs(SolverState state) {
        this.state = state;
        bodies = state.bodies;
    }

    /** Lists their indices. */
    void pick(PairList pairs, IntList near) {
        near.clear();
        int[] listed = near.reserve(pairs.count);
        near.size = switch (pairs.geometry) {
            case BOXES -> pickBoxes(pairs, listed);
            case CIRCLES -> pickCircles(pairs, listed);
            case ROUNDED_BOXES -> pickRoundedBoxes(pairs, listed);
            case GENERAL -> pickGeneral(pairs, listed);
            case PASSIVE -> 0;
        };
    }

    private int pickBoxes(PairList pairs, int[] near) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double dt = state.dt;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = pairs.indexA[i];
            int b = pairs.indexB[i];
            double coreAlong = pairs.coreAlong[i];
            double coreAcross = pairs.coreAcross[i];
            double along = position[b] - position[a];
            double across = position[b ^ 1] - position[a ^ 1];
            double gapAlong = Math.abs(along) - coreAlong;
            double gapAcross = Math.abs(across) - coreAcross;
            double endAlong = Math.abs(along + (velocity[b] - velocity[a]) * dt) - coreAlong;
            double endAcross = Math.abs(across + (velocity[b ^ 1] - velocity[a ^ 1]) * dt) - coreAcross;
            long close = (bits(gapAlong - TOUCHING_DISTANCE) & bits(gapAcross - TOUCHING_DISTANCE))
                    | (bits(endAlong - TOUCHING_DISTANCE) & bits(endAcross - TOUCHING_DISTANCE));
            long facing = bits(gapAlong + LINEAR_SLOP) | bits(gapAcross + LINEAR_SLOP);
            if ((close & facing) < 0) {
                near[count++] = i;
            }
        }
        return count;
    }

    private int pickCircles(PairList pairs, int[] near) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double dt = state.dt;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = pairs.indexA[i];
            int b = pairs.indexB[i];
            double x = position[b] - position[a];
            double y = position[b + 1] - position[a + 1];
            double endX = x + (velocity[b] - velocity[a]) * dt;
            double endY = y + (velocity[b + 1] - velocity[a + 1]) * dt;
            double limit = signedSquare(pairs.reach[i] + TOUCHING_DISTANCE);
            if (endX * endX + endY * endY < limit || x * x + y * y < limit) {
                near[count++] = i;
            }
        }
        return count;
    }

    private int pickRoundedBoxes(PairList pairs, int[] near) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double dt = state.dt;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = pairs.indexA[i];
            int b = pairs.indexB[i];
            double x = position[b] - position[a];
            double y = position[b + 1] - position[a + 1];
            double endX = x + (velocity[b] - velocity[a]) * dt;
            double endY = y + (velocity[b + 1] - velocity[a + 1]) * dt;
            double limit = signedSquare(pairs.reach[i] + TOUCHING_DISTANCE);
            if (squaredBeyond(endX, endY, pairs.coreAlong[i], pairs.coreAcross[i]) < limit
                    || squaredBeyond(x, y, pairs.coreAlong[i], pairs.coreAcross[i]) < limit) {
                near[count++] = i;
            }
        }
        return count;
    }

    /** Two shapes are at least as far apart as any plane between them shows. */
    private int pickGeneral(PairList pairs, int[] near) {
        double margin = ContactRules.margin(pairs);
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            int a = pairs.indexA[i];
            int b = pairs.indexB[i];
            double spare = pairs.gapToPlane(i, bodies) - margin;
            double closed = bodies.closingSpeed(a >> 1, b >> 1, pairs.normalX[i], pairs.normalY[i]) * state.dt;
            if ((bits(spare) | bits(spare - closed)) < 0) {
                near[count++] = i;
            }
        }
        return count;
    }
}
