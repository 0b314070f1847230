package org.hantei.engine.aabb.solver;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Tolerances;

/**
 * Judges, for each island, whether the usual passes have solved it well enough. An error is the square of the change
 * that a pass makes to a contact, in (px/s)^2. Contacts book theirs to their bodies, on any thread, and the bodies' are
 * then summed by island.
 */
final class Convergence {
    /** The places of a body's sums: the last pass's error, the first's, the contacts, and the kinetic energy gained. */
    private static final int LAST = 0;

    private static final int FIRST = 1;
    private static final int CONTACTS = 2;
    private static final int ENERGY = 3;
    private static final int SUMS = 4;

    private final SolverState state;
    private final Bodies bodies;

    /** The part of the first pass's error that a large island may have left in the last. */
    private final double slowest;

    private double[] sums = new double[0];

    Convergence(SolverState state, int passes) {
        this.state = state;
        bodies = state.bodies;
        // A fresh, local error spreads as heat does, and so falls with the number of passes to the power of 1.5. One
        // that
        // falls more slowly is spread over a whole stack, or held up by unequal masses.
        slowest = Tolerances.SLOW_CONVERGENCE / (passes * Math.sqrt(passes));
    }

    void reserve() {
        if (sums.length < SUMS * bodies.capacity()) {
            sums = new double[SUMS * bodies.capacity()];
        }
    }

    /** Call just after the last pass over these contacts. */
    void book(Contacts contacts) {
        for (int i = 0; i < contacts.count; i++) {
            int at = SUMS * (contacts.indexA[i] >> 1);
            double work = contacts.normalImpulse[i] * contacts.bias[i]
                    + (contacts.rough ? contacts.tangentImpulse[i] * contacts.slip[i] : 0);
            // Overlap cannot always be undone, so a contact need not achieve its lift.
            sums[at + LAST] += contacts.squaredChange(i) - contacts.lift[i] * contacts.lift[i];
            sums[at + FIRST] += contacts.firstChange[i];
            sums[at + CONTACTS]++;
            sums[at + ENERGY] -= contacts.mass[i] * work;
        }
    }

    /** Moves a body's sums to its island's root. A steered body's next command will swamp an error as small as the slop. */
    void addToIsland(int slot, int root) {
        double x = state.deltaVelocity[2 * slot];
        double y = state.deltaVelocity[2 * slot + 1];
        int from = SUMS * slot;
        double last = sums[from + LAST] - (bodies.commandedAt[slot] == bodies.step ? state.slopError : 0);
        double first = sums[from + FIRST];
        double contacts = sums[from + CONTACTS];
        double energy = sums[from + ENERGY] + (x * x + y * y) / (2 * bodies.inverseMass[slot] + Double.MIN_NORMAL);
        clear(slot);
        int to = SUMS * root;
        sums[to + LAST] += last;
        sums[to + FIRST] += first;
        sums[to + CONTACTS] += contacts;
        sums[to + ENERGY] += energy;
    }

    /** Whether an island's error is too large or falls too slowly, or its contacts add energy. Clears its sums. */
    boolean fails(int root) {
        int at = SUMS * root;
        boolean fails = sums[at + LAST] > allowed(sums[at + FIRST], sums[at + CONTACTS])
                || sums[at + ENERGY] * bodies.inverseMass[root] > state.negligibleError;
        clear(root);
        return fails;
    }

    /** The most error that an island may be left with, given that of its first pass. */
    double allowed(double first, double contacts) {
        double relative = Math.min(1, slowest) * first * contacts / (contacts + Tolerances.FEW_CONTACTS);
        return Math.min(relative + contacts * state.negligibleError, contacts * state.slopError);
    }

    private void clear(int slot) {
        for (int sum = 0; sum < SUMS; sum++) {
            sums[SUMS * slot + sum] = 0;
        }
    }
}
