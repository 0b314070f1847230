package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.beyond;
import static org.hantei.engine.aabb.body.Branchless.positivePart;
import static org.hantei.engine.aabb.body.Branchless.signBit;
import static org.hantei.engine.aabb.body.Tolerances.LINEAR_SLOP;
import static org.hantei.engine.aabb.body.Tolerances.MAX_CORRECTION;
import static org.hantei.engine.aabb.body.Tolerances.TOUCHING_DISTANCE;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.Separation;

/**
 * Makes a step's contacts: one for each pair that is near, or will be by the end of the step. A pair that is about to
 * bounce, or that arrives fast, gets none, because {@link Impacts} takes it at its time.
 */
final class ContactUpdate {
    private final SolverState state;
    private final Bodies bodies;
    private final Narrowphase narrowphase;
    private final NearPairs picker;
    private final IntList picked = new IntList();

    ContactUpdate(SolverState state) {
        this.state = state;
        bodies = state.bodies;
        picker = new NearPairs(state);
        narrowphase = new Narrowphase(bodies);
    }

    /** Notes which bodies bear a load or are inside a one-way platform. Call it for every list before any update. */
    void markBodies(PairList pairs) {
        for (int i = 0; pairs.material == PairList.Material.BOUNCY && i < pairs.count; i++) {
            if (pairs.normalImpulse[i] > 0) {
                markLoaded(pairs, i);
            }
        }
        for (int i = 0; pairs.mayHaveOneWay && i < pairs.count; i++) {
            int a = pairs.first[i];
            int b = pairs.second[i];
            if (a != b
                    && bodies.eitherHas(a, b, Bodies.ONE_WAY)
                    && narrowphase.load(a, b).measure().distance < -LINEAR_SLOP) {
                state.mark(bodies.has(a, Bodies.ONE_WAY) ? b : a, SolverState.PASSING);
            }
        }
    }

    private void markLoaded(PairList pairs, int i) {
        state.mark(pairs.first[i], pairs.againstWalls ? SolverState.GROUNDED : SolverState.PRESSED);
        state.mark(pairs.second[i], SolverState.PRESSED);
    }

    void update(PairList pairs) {
        pairs.compact(picked);
        picked.clear();
        int[] near = picked.reserve(pairs.count + 1);
        int count = picker.pick(pairs, near);
        Contacts contacts = pairs.contacts;
        contacts.reserve(count);
        contacts.count = switch (pairs.geometry) {
            case BOXES -> measureBoxes(pairs, near, count);
            case CIRCLES, ROUNDED_BOXES -> measureRoundedBoxes(pairs, near, count);
            case GENERAL -> measureGeneral(pairs, near, count);
            case PASSIVE -> 0;
        };
        if (pairs.material == PairList.Material.BOUNCY) {
            leaveOutBounces(pairs);
        }
        if (contacts.rough) {
            addFriction(pairs);
        }
    }

    private int measureBoxes(PairList pairs, int[] near, int count) {
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        Contacts contacts = pairs.contacts;
        int axisMask = contacts.alongAxes ? -1 : ~1;
        for (int k = 0; k < count; k++) {
            int i = near[k];
            int a = 2 * pairs.first[i];
            int b = 2 * pairs.second[i];
            double gapX = Math.abs(position[b] - position[a]) - pairs.coreX[i];
            double gapY = Math.abs(position[b + 1] - position[a + 1]) - pairs.coreY[i];
            // The two are put in the order that makes the normal point up its axis.
            int axis = signBit(gapX - gapY);
            int swap = (a ^ b) & -signBit(position[b + axis] - position[a + axis]);
            contacts.indexA[k] = (a ^ swap) + axis;
            contacts.indexB[k] = (b ^ swap) + axis;
            contacts.gap[k] = gapX + positivePart(gapY - gapX);
        }
        for (int k = 0; k < count; k++) {
            int behind = contacts.indexA[k];
            int ahead = contacts.indexB[k];
            contacts.normalX[k] = ~behind & 1;
            contacts.normalY[k] = behind & 1;
            contacts.bias[k] = velocity[behind] - velocity[ahead];
            contacts.indexA[k] = behind & axisMask;
            contacts.indexB[k] = ahead & axisMask;
        }
        return complete(pairs, near, count);
    }

    /** Gathering and arithmetic are in separate loops, so that the JIT vectorises the square roots and divisions. */
    private int measureRoundedBoxes(PairList pairs, int[] near, int count) {
        double[] position = bodies.position;
        Contacts contacts = pairs.contacts;
        for (int k = 0; k < count; k++) {
            int i = near[k];
            int a = 2 * pairs.first[i];
            int b = 2 * pairs.second[i];
            contacts.indexA[k] = a;
            contacts.indexB[k] = b;
            contacts.normalX[k] = position[b] - position[a];
            contacts.normalY[k] = position[b + 1] - position[a + 1];
            contacts.gap[k] = -pairs.reach[i];
        }
        if (pairs.geometry != PairList.Geometry.CIRCLES) {
            subtractCores(pairs, near, count);
        }
        normalise(contacts.normalX, contacts.normalY, contacts.gap, count);
        for (int k = 0; k < count; k++) {
            contacts.bias[k] = SequentialImpulses.closing(contacts, k, bodies.velocity);
        }
        return complete(pairs, near, count);
    }

    private void subtractCores(PairList pairs, int[] near, int count) {
        Contacts contacts = pairs.contacts;
        for (int k = 0; k < count; k++) {
            double x = beyond(contacts.normalX[k], pairs.coreX[near[k]]);
            double y = beyond(contacts.normalY[k], pairs.coreY[near[k]]);
            if (Math.abs(x) + Math.abs(y) == 0) {
                Separation inside = narrowphase
                        .load(pairs.first[near[k]], pairs.second[near[k]])
                        .measure();
                x = inside.normalX;
                y = inside.normalY;
                contacts.gap[k] = inside.distance - 1;
            }
            contacts.normalX[k] = x;
            contacts.normalY[k] = y;
        }
    }

    /** Makes each offset a unit vector, and adds its length to the gap. Circles on one spot get a normal along x. */
    private static void normalise(double[] xs, double[] ys, double[] gaps, int count) {
        for (int k = 0; k < count; k++) {
            double x = xs[k] + 1e-100;
            double y = ys[k];
            double length = Math.sqrt(x * x + y * y);
            xs[k] = x / length;
            ys[k] = y / length;
            gaps[k] += length;
        }
    }

    /** Fills in what does not depend on the shapes. The bias so far is the closing speed. */
    private int complete(PairList pairs, int[] near, int count) {
        Contacts contacts = pairs.contacts;
        System.arraycopy(near, 0, contacts.pair, 0, count);
        for (int k = 0; k < count; k++) {
            contacts.normalImpulse[k] = pairs.normalImpulse[near[k]];
            contacts.share[k] = bodies.inverseMass[contacts.indexA[k] >> 1];
            contacts.mass[k] = bodies.inverseMass[contacts.indexB[k] >> 1];
        }
        contacts.finishMeasuring(count, 1 / state.dt);
        return count;
    }

    private int measureGeneral(PairList pairs, int[] near, int nearCount) {
        double[] position = bodies.position;
        Contacts contacts = pairs.contacts;
        double margin = pairs.againstWalls ? MAX_CORRECTION : TOUCHING_DISTANCE;
        double rate = 1 / state.dt;
        int count = 0;
        for (int k = 0; k < nearCount; k++) {
            int i = near[k];
            int a = pairs.first[i];
            int b = pairs.second[i];
            double x = position[2 * b] - position[2 * a];
            double y = position[2 * b + 1] - position[2 * a + 1];
            double gap = x * pairs.normalX[i] + y * pairs.normalY[i] - pairs.reach[i];
            double inset =
                    pairs.sideHalf[i] - Math.abs(y * pairs.normalX[i] - x * pairs.normalY[i] - pairs.sideMiddle[i]);
            boolean onSameSide = inset > LINEAR_SLOP && inset > -gap && gap > -Tolerances.DEEP_OVERLAP;
            if (!onSameSide || (pairs.mayHaveOneWay && bodies.eitherHas(a, b, Bodies.ONE_WAY))) {
                if (!measureAgain(pairs, i)) {
                    continue;
                }
                gap = narrowphase.gap.distance;
                inset = narrowphase.gap.inset;
            }
            double normalX = pairs.normalX[i];
            double normalY = pairs.normalY[i];
            double closing = bodies.closingSpeed(a, b, normalX, normalY);
            if (gap - positivePart(closing) * state.dt >= margin
                    || (state.areFast(a, b) && !NearPairs.keepsContactAtSpeed(gap, pairs.normalImpulse[i]))
                    || (pairs.againstWalls && pairs.normalImpulse[i] == 0 && state.mayPassWall(a, b, gap, inset))) {
                continue;
            }
            contacts.pair[count] = i;
            contacts.normalImpulse[count] = pairs.normalImpulse[i];
            contacts.setGeometry(count, normalX, normalY, gap, closing, rate);
            if (pairs.againstWalls) {
                state.mark(a, SolverState.IN_CONTACT);
                contacts.setBodyAndWall(count++, 2 * bodies.owner[a], 2 * b, bodies.inverseMass[a]);
            } else {
                contacts.setBodies(
                        count++,
                        2 * bodies.owner[a],
                        2 * bodies.owner[b],
                        bodies.inverseMass[a],
                        bodies.inverseMass[b]);
            }
        }
        return count;
    }

    /** Runs the narrowphase, and returns whether the two may push on each other. */
    private boolean measureAgain(PairList pairs, int i) {
        int a = pairs.first[i];
        int b = pairs.second[i];
        Separation gap = narrowphase.load(a, b).measure();
        pairs.keepPlane(i, bodies, gap);
        return (gap.rounded || !gap.atCorner) && state.isSolid(narrowphase, a, b);
    }

    /** A load takes back as much of a bounce in each step as gravity would. */
    private void leaveOutBounces(PairList pairs) {
        Contacts contacts = pairs.contacts;
        int kept = 0;
        for (int i = 0; i < contacts.count; i++) {
            int a = pairs.first[contacts.pair[i]];
            int b = pairs.second[contacts.pair[i]];
            double closing = contacts.bias[i] + positivePart(contacts.gap[i]) / state.dt;
            if (closing <= Tolerances.SHORTEST_BOUNCE * contacts.normalImpulse[i]
                    || !state.bounce(a, b, contacts.normalX[i], contacts.normalY[i], closing)) {
                contacts.indexA[kept] = contacts.indexA[i];
                contacts.indexB[kept] = contacts.indexB[i];
                contacts.copy(kept++, contacts, i);
            }
        }
        contacts.count = kept;
    }

    private void addFriction(PairList pairs) {
        Contacts contacts = pairs.contacts;
        for (int i = 0; i < contacts.count; i++) {
            int a = contacts.indexA[i] >> 1;
            int b = contacts.indexB[i] >> 1;
            contacts.friction[i] = pairs.friction[contacts.pair[i]];
            contacts.tangentImpulse[i] = pairs.tangentImpulse[contacts.pair[i]];
            contacts.slip[i] = bodies.slidingSpeed(a, b, contacts.normalX[i], contacts.normalY[i]);
        }
    }
}
