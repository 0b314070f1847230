package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.least;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Branchless;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;

/**
 * Judges, for each island, whether the usual passes have solved it well enough. An error is the square of the change
 * that a pass makes to a contact, in (px/s)^2. Contacts book theirs to their bodies, on any thread, and the bodies' are
 * then summed by island.
 */
final class Convergence {
    /**
     * The places of a body's sums: the last pass's error, the first's, the number of contacts, the kinetic energy that they
     * add, and the squares of the px by which they are deeper than at rest.
     */
    private static final int LAST = 0;

    private static final int FIRST = 1;
    private static final int CONTACTS = 2;
    private static final int ENERGY = 3;
    private static final int SUNK = 4;
    private static final int SUMS = 5;

    private final SolverState state;
    private final Bodies bodies;

    /** The part of the first pass's error that the last may still have, for each contact of the island. */
    private final double partPerContact;

    /** For each island that has been numbered, 1 if it has sunk into itself. */
    private final IntList sunken = new IntList();

    private double[] sums = new double[0];

    Convergence(SolverState state, int passes) {
        this.state = state;
        bodies = state.bodies;
        // A fresh, local error spreads as heat does, and so falls with the number of passes to the power of 1.5. One
        // that
        // falls more slowly is spread over a whole stack, or held up by unequal masses.
        partPerContact = 1 / (passes * Math.sqrt(passes) * Tolerances.SMALL_ISLAND);
    }

    void reserve() {
        if (sums.length < SUMS * bodies.capacity()) {
            sums = new double[SUMS * bodies.capacity()];
        }
    }

    /** Call just after the last pass over these contacts. */
    void book(Contacts contacts) {
        double forgiven = contacts.elastic ? state.mostError : 0;
        for (int i = 0; i < contacts.count; i++) {
            int at = SUMS * (contacts.indexA[i] >> 1);
            double work = contacts.normalImpulse[i] * contacts.bias[i]
                    + (contacts.rough ? contacts.tangentImpulse[i] * contacts.slip[i] : 0);
            // Overlap cannot always be undone, so a contact need not achieve its lift.
            sums[at + LAST] += contacts.squaredChange(i) - contacts.lift[i] * contacts.lift[i] - forgiven;
            sums[at + FIRST] += contacts.firstChange[i];
            sums[at + CONTACTS]++;
            sums[at + ENERGY] -= contacts.mass[i] * work;
        }
    }

    /** Books the px by which a contact under load is deeper than it should be. */
    void bookDepth(int body, double excess) {
        sums[SUMS * body + SUNK] += excess * excess;
    }

    /** Books each body's own part, once its contacts have had their last pass. */
    void book(IntList awake) {
        double weight = state.forces.squaredGravity() * state.dt * state.dt;
        for (int i = 0; i < awake.size; i++) {
            int slot = awake.items[i];
            double x = state.deltaVelocity[2 * slot];
            double y = state.deltaVelocity[2 * slot + 1];
            double swamped = swamped(slot);
            sums[SUMS * slot + LAST] -= swamped / 4;
            // A heap that was pressed too far springs back with energy that it had, so it is let off twice its pull.
            sums[SUMS * slot + ENERGY] +=
                    (x * x + y * y - 4 * (swamped + weight)) / (2 * bodies.inverseMass[slot] + Double.MIN_NORMAL);
        }
    }

    /** Moves a body's sums to its island's root. */
    void addToIsland(int slot, int root) {
        for (int sum = 0; sum < SUMS; sum++) {
            sums[SUMS * root + sum] += sums[SUMS * slot + sum];
            sums[SUMS * slot + sum] = 0;
        }
    }

    void beginJudging() {
        sunken.clear();
    }

    /**
     * Numbers an island if its error is too large or falls too slowly, or if its contacts add energy. Otherwise it returns
     * {@link Bodies#NONE}. Either way it clears the island's sums.
     */
    int judge(int root) {
        int at = SUMS * root;
        if (sums[at + CONTACTS] == 0) {
            clear(root);
            return Bodies.NONE;
        }
        boolean sinks = hasSunk(sums[at + SUNK], sums[at + CONTACTS]);
        boolean fails = sinks
                || sums[at + LAST] > allowed(sums[at + FIRST], sums[at + CONTACTS])
                || sums[at + ENERGY] * bodies.inverseMass[root] > state.negligibleError;
        clear(root);
        if (!fails) {
            return Bodies.NONE;
        }
        sunken.add(sinks ? 1 : 0);
        return sunken.size - 1;
    }

    /** How many islands have been numbered. */
    int failures() {
        return sunken.size;
    }

    boolean hasSunk(int island) {
        return sunken.items[island] != 0;
    }

    /** Whether contacts are deeper than at rest by more than twice the slop, as a root mean square. */
    private static boolean hasSunk(double squares, double contacts) {
        return squares > contacts * Branchless.signedSquare(2 * Tolerances.LINEAR_SLOP);
    }

    /** The most error that an island may be left with, given that of its first pass. */
    double allowed(double first, double contacts) {
        double relative = Math.min(contacts, Tolerances.SMALL_ISLAND) * partPerContact * first;
        double most = Branchless.signedSquare(Tolerances.LINEAR_SLOP / state.dt);
        return Math.min(relative + contacts * state.negligibleError, contacts * most);
    }

    /** A steered body's next command swamps an error of half its size. This gives the last one's square, up to a limit. */
    double swamped(int slot) {
        return bodies.commandedAt[slot] == bodies.step ? least(bodies.steering[3 * slot + 2], state.mostError) : 0;
    }

    private void clear(int slot) {
        for (int sum = 0; sum < SUMS; sum++) {
            sums[SUMS * slot + sum] = 0;
        }
    }
}
