package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.bits;
import static org.hantei.engine.aabb.body.Branchless.signedSquare;
import static org.hantei.engine.aabb.body.Branchless.squaredBeyond;

import java.util.Arrays;
import org.hantei.engine.ContactTally;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.Narrowphase;

/**
 * Finds the pairs that have begun or ceased to touch. Each pair remembers what was last reported of it, so nothing is
 * listed or sorted for a contact that goes on, and sleepers are not looked at. It agrees with {@code ContactLog.report}.
 */
final class ContactChanges {
    /** No two bodies are this far apart, in px, unless one has been removed. */
    private static final double REMOVED = 1e50;

    private final Bodies bodies;
    private final ContactGraph graph;
    private final Narrowphase narrowphase;
    private final IntList suspects = new IntList();

    ContactChanges(Bodies bodies, ContactGraph graph) {
        this.bodies = bodies;
        this.graph = graph;
        narrowphase = new Narrowphase(bodies);
    }

    void report(ContactTally tally, boolean afresh) {
        if (afresh) {
            tally.loseAll();
        }
        for (int number = 0; number < graph.storedCount(); number++) {
            Region region = graph.region(number);
            for (PairKind kind : region.solid) {
                report(kind.contacts(), tally, afresh, true);
                report(kind.candidates(), tally, afresh, true);
            }
            report(region.passive, tally, afresh, true);
            report(region.sleeping, tally, afresh, region.disturbed);
        }
    }

    private void report(PairList pairs, ContactTally tally, boolean afresh, boolean mayHaveMoved) {
        IntList dropped = pairs.droppedWhileReported;
        for (int i = 0; !afresh && i < dropped.size; i += 2) {
            tally.lose(dropped.items[i], dropped.items[i + 1]);
        }
        dropped.clear();
        if (pairs.count == 0 || !(mayHaveMoved || afresh || pairs.hasUnreported)) {
            return;
        }
        Arrays.fill(pairs.reported, 0, afresh ? pairs.count : 0, (byte) 0);
        pairs.hasUnreported = false;
        suspects.clear();
        int[] listed = suspects.reserve(pairs.count + 1);
        int count =
                switch (pairs.geometry) {
                    case CIRCLES -> findCircles(pairs, listed);
                    case BOXES -> findBoxes(pairs, listed);
                    case GENERAL -> findGeneral(pairs, listed);
                    case ROUNDED_BOXES, PASSIVE -> findRoundedBoxes(pairs, listed);
                };
        boolean certain = pairs.geometry == Geometry.CIRCLES || pairs.geometry == Geometry.BOXES;
        for (int k = 0; k < count; k++) {
            int i = listed[k];
            boolean was = pairs.reported[i] != 0;
            if (!pairs.isDropped(i) && (certain || was != touches(pairs, i))) {
                pairs.reported[i] = (byte) (was ? 0 : -1);
                if (was) {
                    tally.lose(bodies.id[pairs.first(i)], bodies.id[pairs.second(i)]);
                } else {
                    tally.gain(bodies.id[pairs.first(i)], bodies.id[pairs.second(i)]);
                }
            }
        }
    }

    private boolean touches(PairList pairs, int i) {
        int a = pairs.first(i);
        int b = pairs.second(i);
        if (bodies.eitherHas(a, b, Bodies.REMOVED)) {
            return false;
        }
        if (pairs.impulse(i) != 0) {
            return true;
        }
        if (pairs.geometry == Geometry.GENERAL && !pairs.mayHaveOneWay) {
            double gap = pairs.gapToPlane(i, bodies);
            if (PairList.isOnSide(gap, pairs.insetOnSide(i, bodies))) {
                return gap < Tolerances.TOUCHING_DISTANCE;
            }
        }
        return narrowphase.touching(a, b);
    }

    /** These two list just the pairs that have changed. */
    private int findCircles(PairList pairs, int[] listed) {
        double[] position = bodies.position;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            double x = position[pairs.indexB[i]] - position[pairs.indexA[i]];
            double y = position[pairs.indexB[i] + 1] - position[pairs.indexA[i] + 1];
            long near = bits(x * x + y * y - signedSquare(pairs.reach[i] + Tolerances.TOUCHING_DISTANCE));
            if (((near | pushes(pairs, i, x)) ^ pairs.reported[i]) < 0) {
                listed[count++] = i;
            }
        }
        return count;
    }

    private int findBoxes(PairList pairs, int[] listed) {
        double[] position = bodies.position;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            double x = position[pairs.indexB[i]] - position[pairs.indexA[i]];
            double gapX = Math.abs(x) - pairs.coreAlong[i];
            double gapY = Math.abs(position[pairs.indexB[i] ^ 1] - position[pairs.indexA[i] ^ 1]) - pairs.coreAcross[i];
            double margin = Tolerances.TOUCHING_DISTANCE;
            long atCorner = bits(-Tolerances.LINEAR_SLOP - gapX) & bits(-Tolerances.LINEAR_SLOP - gapY);
            long near = bits(gapX - margin) & bits(gapY - margin) & ~atCorner;
            if (((near | pushes(pairs, i, x)) ^ pairs.reported[i]) < 0) {
                listed[count++] = i;
            }
        }
        return count;
    }

    /** These two list the pairs that may have changed: all but those that still push, or are still far apart. */
    private int findRoundedBoxes(PairList pairs, int[] listed) {
        double[] position = bodies.position;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            double x = position[pairs.indexB[i]] - position[pairs.indexA[i]];
            double y = position[pairs.indexB[i] + 1] - position[pairs.indexA[i] + 1];
            double squared = squaredBeyond(x, y, pairs.coreAlong[i], pairs.coreAcross[i]);
            if (mayHaveChanged(pairs, i, x, squared - signedSquare(pairs.reach[i] + Tolerances.TOUCHING_DISTANCE))
                    != 0) {
                listed[count++] = i;
            }
        }
        return count;
    }

    private int findGeneral(PairList pairs, int[] listed) {
        double[] position = bodies.position;
        int count = 0;
        for (int i = 0; i < pairs.count; i++) {
            double x = position[pairs.indexB[i]] - position[pairs.indexA[i]];
            double gap = pairs.gapToPlane(i, bodies);
            if (mayHaveChanged(pairs, i, x, gap - Tolerances.TOUCHING_DISTANCE) != 0) {
                listed[count++] = i;
            }
        }
        return count;
    }

    private static int mayHaveChanged(PairList pairs, int i, double x, double negativeIfNear) {
        long pushes = pushes(pairs, i, x);
        long was = pairs.reported[i];
        return (int) (((pushes | was | bits(negativeIfNear)) & ~(pushes & was)) >>> 63);
    }

    /** Negative if the pair had an impulse, and both bodies are still there. */
    private static long pushes(PairList pairs, int i, double x) {
        return pairs.hasImpulses ? bits(0 - pairs.normalImpulse[i]) & bits(Math.abs(x) - REMOVED) : 0;
    }
}
