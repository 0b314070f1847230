package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.beyond;
import static org.hantei.engine.aabb.body.Branchless.bits;
import static org.hantei.engine.aabb.body.Branchless.positivePart;
import static org.hantei.engine.aabb.body.Branchless.signedSquare;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;

/**
 * Brings the contacts up to date: measures those that last, ends those that have parted, and makes new ones. Nearly all
 * just go on, so a short test lets those through, and {@link ContactRules} sees only the rest.
 */
final class ContactUpdate {
    final ContactRules rules;

    private final SolverState state;
    private final Bodies bodies;
    private final NearPairs picker;
    private final IntList near = new IntList();

    ContactUpdate(SolverState state) {
        this.state = state;
        bodies = state.bodies;
        picker = new NearPairs(state);
        rules = new ContactRules(state);
    }

    /** Returns the index of the first new contact. */
    int update(PairKind kind) {
        Contacts contacts = kind.contacts();
        PairList candidates = kind.candidates();
        near.clear();
        int[] doubtful = near.reserve(contacts.count);
        int count =
                switch (contacts.geometry) {
                    case BOXES -> measureBoxes(contacts, doubtful);
                    case CIRCLES -> measureCircles(contacts, doubtful);
                    case ROUNDED_BOXES -> measureRoundedBoxes(contacts, doubtful);
                    case GENERAL, PASSIVE -> measureGeneral(contacts, doubtful);
                };
        endThoseThatFail(contacts, doubtful, count, candidates);
        int firstNew = contacts.count;
        picker.pick(candidates, near);
        for (int k = 0; k < near.size; k++) {
            int i = near.items[k];
            if (holds(candidates, i)) {
                int added = contacts.addFrom(candidates, i, bodies);
                takeMeasures(contacts, added, added);
                candidates.reported[i] = 0;
                candidates.drop(i, bodies);
            }
        }
        if (contacts.geometry == Geometry.GENERAL) {
            contacts.findBodies(bodies);
        } else if (contacts.round) {
            normalise(contacts.normalX, contacts.normalY, contacts.gap, contacts.count);
        }
        setBiases(contacts.bias, contacts.gap, contacts.count, 1 / state.dt);
        return firstNew;
    }

    private boolean holds(PairList pairs, int i) {
        return switch (pairs.geometry) {
            case BOXES -> rules.holdsForBoxes(pairs, i);
            case CIRCLES, ROUNDED_BOXES -> rules.holdsForRoundedBoxes(pairs, i);
            case GENERAL, PASSIVE -> rules.holdsForGeneral(pairs, i);
        };
    }

    /** Gives a contact what the rules have just found. */
    private void takeMeasures(Contacts contacts, int i, int finalIndex) {
        contacts.gap[i] = rules.gap;
        if (contacts.round) {
            contacts.normalX[i] = rules.normalX;
            contacts.normalY[i] = rules.normalY;
            // The normal's length is still to be added.
            contacts.gap[i] -= 1;
        }
        if (rules.gap > Tolerances.MAX_CORRECTION) {
            contacts.wide.add(finalIndex);
        }
    }

    /** The pair of a contact that the rules end is a candidate again. */
    private void endThoseThatFail(Contacts contacts, int[] doubtful, int count, PairList candidates) {
        int ended = 0;
        for (int k = 0; k < count; k++) {
            int i = doubtful[k];
            if (contacts.isDropped(i) || bodies.eitherHas(contacts.first(i), contacts.second(i), Bodies.REMOVED)) {
                contacts.dropOnce(i, bodies);
                doubtful[ended++] = i;
            } else if (holds(contacts, i)) {
                takeMeasures(contacts, i, i - ended);
            } else {
                candidates.addFrom(contacts, i, bodies);
                doubtful[ended++] = i;
            }
        }
        contacts.remove(doubtful, ended);
    }

    /** The gap up to which a contact lasts whatever its bodies' speeds. One that may bounce is always judged. */
    private static double safeGap(Contacts contacts) {
        return contacts.material == Material.BOUNCY ? -Double.MAX_VALUE : Tolerances.PARTING_DISTANCE;
    }

    /** Each of these measures the contacts, lists those that the rules must judge, and returns how many they are. */
    private int measureBoxes(Contacts contacts, int[] doubtful) {
        double[] position = bodies.position;
        double safe = safeGap(contacts);
        int count = 0;
        for (int i = 0; i < contacts.count; i++) {
            int a = contacts.indexA[i];
            int b = contacts.indexB[i];
            double offset = position[b] - position[a];
            double gap = offset - contacts.coreAlong[i];
            double gapAcross = Math.abs(position[b ^ 1] - position[a ^ 1]) - contacts.coreAcross[i];
            contacts.gap[i] = gap;
            if (gap >= safe || gapAcross >= -Tolerances.LINEAR_SLOP || gapAcross > gap || offset < 0) {
                doubtful[count++] = i;
            }
        }
        return count;
    }

    /** These two leave the normals at full length, so that the JIT vectorises the square roots and divisions. */
    private int measureCircles(Contacts contacts, int[] doubtful) {
        double[] position = bodies.position;
        double safe = safeGap(contacts);
        int count = 0;
        for (int i = 0; i < contacts.count; i++) {
            int a = contacts.indexA[i];
            int b = contacts.indexB[i];
            if (keepOffset(contacts, i, position[b] - position[a], position[b + 1] - position[a + 1], safe)) {
                doubtful[count++] = i;
            }
        }
        return count;
    }

    private int measureRoundedBoxes(Contacts contacts, int[] doubtful) {
        double[] position = bodies.position;
        double safe = safeGap(contacts);
        int count = 0;
        for (int i = 0; i < contacts.count; i++) {
            int a = contacts.indexA[i];
            int b = contacts.indexB[i];
            double x = beyond(position[b] - position[a], contacts.coreAlong[i]);
            double y = beyond(position[b + 1] - position[a + 1], contacts.coreAcross[i]);
            if (keepOffset(contacts, i, x, y, safe)) {
                doubtful[count++] = i;
            }
        }
        return count;
    }

    /** Returns whether the contact is in doubt. */
    private static boolean keepOffset(Contacts contacts, int i, double x, double y, double safe) {
        double reach = contacts.reach[i];
        double squared = x * x + y * y;
        contacts.normalX[i] = x;
        contacts.normalY[i] = y;
        contacts.gap[i] = -reach;
        return squared >= signedSquare(reach + safe) || squared <= 0;
    }

    /** A contact goes on if it is still on the same flat side, and, against a wall, either touches or bears a load. */
    private int measureGeneral(Contacts contacts, int[] doubtful) {
        double safe = contacts.mayHaveOneWay ? -Double.MAX_VALUE : safeGap(contacts);
        double open = contacts.againstWalls ? Tolerances.NEGLIGIBLE_MOVE : safe;
        int count = 0;
        for (int i = 0; i < contacts.count; i++) {
            double gap = contacts.gapToPlane(i, bodies);
            double inset = contacts.insetOnSide(i, bodies);
            contacts.gap[i] = gap;
            long holds = bits(gap - safe) & (bits(gap - open) | bits(0 - contacts.normalImpulse[i]));
            if (holds >= 0 || !PairList.isOnSide(gap, inset)) {
                doubtful[count++] = i;
            }
        }
        return count;
    }

    /** Makes each offset a unit vector, and adds its length to the gap. */
    private static void normalise(double[] xs, double[] ys, double[] gaps, int count) {
        for (int k = 0; k < count; k++) {
            double x = xs[k];
            double y = ys[k];
            double length = Math.sqrt(x * x + y * y);
            double inverse = 1 / length;
            xs[k] = x * inverse;
            ys[k] = y * inverse;
            gaps[k] += length;
        }
    }

    /** A contact may close by its gap within the step, and no further. */
    private static void setBiases(double[] biases, double[] gaps, int count, double stepsPerSecond) {
        for (int k = 0; k < count; k++) {
            biases[k] = -stepsPerSecond * positivePart(gaps[k]);
        }
    }
}
