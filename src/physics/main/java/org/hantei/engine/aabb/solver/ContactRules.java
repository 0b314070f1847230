package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.beyond;
import static org.hantei.engine.aabb.body.Branchless.positivePart;
import static org.hantei.engine.aabb.body.Tolerances.LINEAR_SLOP;
import static org.hantei.engine.aabb.body.Tolerances.MAX_CORRECTION;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.Separation;

/**
 * Decides whether one pair has a contact in this step. It does if it is near, or will be by the end of the step. A pair
 * that is about to bounce, or that arrives fast, has none, because {@link Impacts} takes it at its time.
 */
final class ContactRules {
    /** Of the pair that was last judged. The gap is in px. */
    double gap;

    double normalX;
    double normalY;

    private final SolverState state;
    private final Bodies bodies;
    private final Narrowphase narrowphase;

    ContactRules(SolverState state) {
        this.state = state;
        bodies = state.bodies;
        narrowphase = new Narrowphase(bodies);
    }

    /** Notes which bodies bear a load or are inside a one-way platform. Call it for every kind before judging a pair. */
    void markBodies(PairKind kind) {
        Contacts contacts = kind.contacts();
        for (int i = 0; contacts.material == Material.BOUNCY && i < contacts.count; i++) {
            if (contacts.normalImpulse[i] > 0
                    && !bodies.eitherHas(contacts.first(i), contacts.second(i), Bodies.REMOVED)) {
                state.mark(contacts.first(i), contacts.againstWalls ? SolverState.GROUNDED : SolverState.PRESSED);
                state.mark(contacts.second(i), SolverState.PRESSED);
            }
        }
        markPassing(kind.candidates());
        markPassing(contacts);
    }

    private void markPassing(PairList pairs) {
        for (int i = 0; pairs.mayHaveOneWay && i < pairs.count; i++) {
            int a = pairs.first(i);
            int b = pairs.second(i);
            if (a != b
                    && bodies.eitherHas(a, b, Bodies.ONE_WAY)
                    && narrowphase.load(a, b).measure().distance < -LINEAR_SLOP) {
                state.mark(bodies.has(a, Bodies.ONE_WAY) ? b : a, SolverState.PASSING);
            }
        }
    }

    /** Boxes must also face each other on one axis, or they would catch on a corner that they only pass. */
    boolean holdsForBoxes(PairList pairs, int i) {
        double[] position = bodies.position;
        int a = pairs.indexA[i];
        int b = pairs.indexB[i];
        double along = Math.abs(position[b] - position[a]) - pairs.coreAlong[i];
        double across = Math.abs(position[b ^ 1] - position[a ^ 1]) - pairs.coreAcross[i];
        if (across > along) {
            a ^= 1;
            b ^= 1;
            double core = pairs.coreAlong[i];
            pairs.coreAlong[i] = pairs.coreAcross[i];
            pairs.coreAcross[i] = core;
        }
        // The two are put in the order that makes the normal point up its axis.
        boolean swap = position[b] < position[a];
        pairs.indexA[i] = swap ? b : a;
        pairs.indexB[i] = swap ? a : b;
        if (swap && pairs instanceof Contacts contacts) {
            contacts.setMasses(i, b >> 1, a >> 1, bodies);
        }
        gap = Math.max(along, across);
        normalX = ~a & 1;
        normalY = a & 1;
        return Math.min(along, across) < -LINEAR_SLOP && holds(pairs, i);
    }

    boolean holdsForRoundedBoxes(PairList pairs, int i) {
        double x = bodies.position[pairs.indexB[i]] - bodies.position[pairs.indexA[i]];
        double y = bodies.position[pairs.indexB[i] + 1] - bodies.position[pairs.indexA[i] + 1];
        if (pairs.hasCore) {
            x = beyond(x, pairs.coreAlong[i]);
            y = beyond(y, pairs.coreAcross[i]);
        }
        double length = Math.sqrt(x * x + y * y);
        if (length == 0) {
            Separation inside =
                    narrowphase.load(pairs.first(i), pairs.second(i)).measure();
            gap = inside.distance;
            normalX = inside.normalX;
            normalY = inside.normalY;
        } else {
            gap = length - pairs.reach[i];
            normalX = x / length;
            normalY = y / length;
        }
        return holds(pairs, i);
    }

    boolean holdsForGeneral(PairList pairs, int i) {
        int a = pairs.first(i);
        int b = pairs.second(i);
        gap = pairs.gapToPlane(i, bodies);
        double inset = pairs.insetOnSide(i, bodies);
        if (!PairList.isOnSide(gap, inset) || (pairs.mayHaveOneWay && bodies.eitherHas(a, b, Bodies.ONE_WAY))) {
            Separation found = narrowphase.load(a, b).measure();
            pairs.keepPlane(i, bodies, found);
            if ((found.atCorner && !found.rounded) || !state.isSolid(narrowphase, a, b)) {
                return false;
            }
            gap = found.distance;
            inset = found.inset;
        }
        normalX = pairs.normalX[i];
        normalY = pairs.normalY[i];
        return holds(pairs, i) && !(pairs.againstWalls && pairs.impulse(i) == 0 && state.mayPassWall(a, b, gap, inset));
    }

    /** A pair that moves fast has a contact only while it touches or bears a load. */
    private boolean holds(PairList pairs, int i) {
        int a = pairs.first(i);
        int b = pairs.second(i);
        double impulse = pairs.impulse(i);
        double closing = bodies.closingSpeed(a, b, normalX, normalY);
        boolean near = gap - positivePart(closing) * state.dt < margin(pairs)
                && (!state.areFast(a, b) || gap < (impulse == 0 ? LINEAR_SLOP : MAX_CORRECTION));
        // A load takes back as much of a bounce in each step as gravity would.
        return near
                && (pairs.material != Material.BOUNCY
                        || closing <= Tolerances.SHORTEST_BOUNCE * impulse
                        || !state.bounce(a, b, normalX, normalY, closing));
    }

    /** The px within which a pair of this list is near. */
    static double margin(PairList pairs) {
        if (pairs.againstWalls) {
            return MAX_CORRECTION;
        }
        return pairs.hasImpulses ? Tolerances.PARTING_DISTANCE : Tolerances.TOUCHING_DISTANCE;
    }
}
