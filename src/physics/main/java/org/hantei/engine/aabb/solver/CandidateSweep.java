package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.bits;
import static org.hantei.engine.aabb.body.Branchless.positivePart;
import static org.hantei.engine.aabb.body.Branchless.signBit;
import static org.hantei.engine.aabb.body.Tolerances.LINEAR_SLOP;
import static org.hantei.engine.aabb.body.Tolerances.SPECULATIVE_DISTANCE;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.FatBounds;
import org.hantei.engine.aabb.collision.Separation;

/**
 * Looks over one region's pairs that have no contact, once the solver has settled the velocities. Those that will end
 * the step close together get a contact for the next. Those that hit on the way are listed for {@link Impacts}.
 */
final class CandidateSweep {
    /** Bounds that overlap by less than this on both axes can only graze. It allows for rounding. */
    private static final double FACING = 0.99 * LINEAR_SLOP;

    /** The pairs that hit or cross, two by two. */
    final IntList hits = new IntList();
    /** The sleepers that were given a contact. */
    final IntList touchedSleepers = new IntList();

    private final SolverState state;
    private final Bodies bodies;
    private final FatBounds bounds;
    private final TimeOfImpact impact;

    CandidateSweep(SolverState state, FatBounds bounds) {
        this.state = state;
        this.bounds = bounds;
        bodies = state.bodies;
        impact = new TimeOfImpact(state);
    }

    void sweep(Region region) {
        for (IntList pairs : region.pairs) {
            bounds.dropParted(pairs);
            // From the end, a removal moves no pair that is still to come.
            for (int last = pairs.size / 2 - 1; last >= 0; last -= Long.SIZE) {
                int first = Math.max(0, last - Long.SIZE + 1);
                for (long near = near(region, pairs, first, last); near != 0; near &= near - 1) {
                    sweep(region, pairs, 2 * (last - Long.numberOfTrailingZeros(near)));
                }
            }
        }
    }

    private void sweep(Region region, IntList pairs, int place) {
        int a = pairs.items[place];
        int b = pairs.items[place + 1];
        if (pairs == region.sensorPairs) {
            test(a, b);
        } else if (sweepPair(a, b)) {
            pairs.removePair(place);
            region.addContact(a, b, bodies);
            noteSleeper(a);
            noteSleeper(b);
        }
    }

    /** Lists the pair if it hits during the step, and returns whether it does. */
    boolean test(int a, int b) {
        boolean hit = impact.find(a, b, 0);
        if (hit) {
            hits.add(a, b);
        }
        return hit;
    }

    /** Whether a new pair starts with a contact. */
    boolean startsInContact(int a, int b) {
        return !bodies.eitherHas(a, b, Bodies.ASLEEP)
                && needsContact(a, b, impact.narrowphase.load(a, b).measure());
    }

    /** Returns whether the pair gets a contact. */
    private boolean sweepPair(int a, int b) {
        Separation atEnd = impact.narrowphase.load(a, b, state.dt).measure();
        boolean near = needsContact(a, b, atEnd);
        boolean brushes = bodies.eitherHas(a, b, Bodies.IMMOVABLE | Bodies.ASLEEP | Bodies.BOUNCY);
        boolean mayHit = atEnd.distance < (brushes ? LINEAR_SLOP : -Tolerances.DEFERRED_OVERLAP) || state.areFast(a, b);
        return (mayHit && test(a, b)) || near;
    }

    /**
     * A speculative contact with a wall would stop a body that is only going past its corner, so outside a crowd a wall
     * has to be touched. A sleeper has to be hit or overlapped.
     */
    private boolean needsContact(int a, int b, Separation gap) {
        boolean wall = bodies.eitherHas(a, b, Bodies.IMMOVABLE);
        double reach = wall && !state.eitherIs(a, b, SolverState.CROWDED) ? LINEAR_SLOP : SPECULATIVE_DISTANCE;
        return gap.distance < (bodies.eitherHas(a, b, Bodies.ASLEEP) ? -LINEAR_SLOP : reach)
                && !(gap.atCorner && (wall || !gap.rounded))
                && impact.narrowphase.isSolid(a, b);
    }

    private void noteSleeper(int slot) {
        if (bodies.has(slot, Bodies.ASLEEP)) {
            touchedSleepers.add(slot);
        }
    }

    /** A bit for each of some pairs, with the last one lowest. It is set if they may come near in the step. Most do not. */
    private long near(Region region, IntList pairs, int first, int last) {
        if (pairs == region.squareCandidates) {
            return nearBoxes(pairs.items, first, last);
        }
        return pairs == region.circleCandidates
                ? nearCircles(pairs.items, first, last)
                : nearRoundedBoxes(pairs.items, first, last);
    }

    /** Boxes must also face each other on one axis. */
    private long nearBoxes(int[] slots, int first, int last) {
        double halfStep = state.dt / 2;
        long near = 0;
        for (int pair = first; pair <= last; pair++) {
            int a = 2 * slots[2 * pair];
            int b = 2 * slots[2 * pair + 1];
            double gapX = leastGap(a, b, halfStep);
            double gapY = leastGap(a + 1, b + 1, halfStep);
            long close = bits(gapX - SPECULATIVE_DISTANCE) & bits(gapY - SPECULATIVE_DISTANCE);
            near = 2 * near + ((close & facing(gapX, gapY)) >>> 63);
        }
        return near;
    }

    /** Circles go by their distance in the middle of the step. */
    private long nearCircles(int[] slots, int first, int last) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        double halfStep = state.dt / 2;
        long near = 0;
        for (int pair = first; pair <= last; pair++) {
            int a = slots[2 * pair];
            int b = slots[2 * pair + 1];
            double moveX = (velocity[2 * b] - velocity[2 * a]) * halfStep;
            double moveY = (velocity[2 * b + 1] - velocity[2 * a + 1]) * halfStep;
            double x = position[2 * b] - position[2 * a] + moveX;
            double y = position[2 * b + 1] - position[2 * a + 1] + moveY;
            double reach =
                    (bodies.radius[a] + bodies.radius[b] + SPECULATIVE_DISTANCE) + (Math.abs(moveX) + Math.abs(moveY));
            near = 2 * near + signBit(x * x + y * y - reach * reach);
        }
        return near;
    }

    /** Anything else is bounds with round corners. */
    private long nearRoundedBoxes(int[] slots, int first, int last) {
        double halfStep = state.dt / 2;
        long near = 0;
        for (int pair = first; pair <= last; pair++) {
            int a = slots[2 * pair];
            int b = slots[2 * pair + 1];
            double gapX = leastGap(2 * a, 2 * b, halfStep);
            double gapY = leastGap(2 * a + 1, 2 * b + 1, halfStep);
            double radius = bodies.radius[a] + bodies.radius[b];
            double x = positivePart(gapX + radius);
            double y = positivePart(gapY + radius);
            double reach = radius + SPECULATIVE_DISTANCE;
            near = 2 * near + ((bits(x * x + y * y - reach * reach) & facing(gapX, gapY)) >>> 63);
        }
        return near;
    }

    /** Between two bounds along one axis, during the step. Takes their places in an array of vectors. */
    private double leastGap(int a, int b, double halfStep) {
        double move = (bodies.velocity[b] - bodies.velocity[a]) * halfStep;
        double reach = Math.abs(move) + (bodies.half[a] + bodies.half[b]);
        return Math.abs(bodies.position[b] - bodies.position[a] + move) - reach;
    }

    private static long facing(double gapX, double gapY) {
        return bits(gapX + FACING) | bits(gapY + FACING);
    }
}
