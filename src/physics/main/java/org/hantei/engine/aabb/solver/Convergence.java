package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.least;

import java.util.Arrays;
import java.util.List;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Branchless;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;

/**
 * Judges, for each island, whether the usual passes have solved it well enough. An error is the square of the change
 * that a pass makes to a contact, in (px/s)^2. A first look, at the {@link ErrorLog}s, passes an island whose error is
 * negligible or is swamped by its steering. Only the rest are summed in full. The logs leave out only what would help an
 * island pass, so the first look changes no verdict.
 */
final class Convergence {
    /** The places of an island's sums. First, the errors of the last pass and the first, and the number of contacts. */
    private static final int LAST = 0;

    private static final int FIRST = 1;
    private static final int CONTACTS = 2;

    /** The error that steering swamps, and the error that is forgiven. */
    private static final int SWAMPED = 3;

    private static final int FORGIVEN = 4;

    /** The kinetic energy that the contacts add. */
    private static final int ENERGY = 5;

    /** The number of contacts that unequal masses keep from converging. */
    private static final int STUCK = 6;

    /** The squares of the px by which contacts are deeper than at rest. */
    private static final int SUNK = 7;

    private static final int SUMS = 8;

    private final SolverState state;
    private final Bodies bodies;
    private final ContactGraph graph;
    private final Islands islands;

    /** The part of the first pass's error that the last may still have, for each contact of the island. */
    private final double partPerContact;

    /** The roots of the islands that are in doubt, and their sums in the same order. */
    private final IntList doubtful = new IntList();

    private double[] sums = new double[0];

    /** By an island's root: its place in that list, plus 1. It is 0 for an island that has passed. */
    private int[] places = new int[0];

    Convergence(SolverState state, ContactGraph graph, Islands islands, int passes) {
        this.state = state;
        this.graph = graph;
        this.islands = islands;
        bodies = state.bodies;
        // A fresh, local error spreads as heat does, and so falls with the number of passes to the power of 1.5.
        // One that falls more slowly is spread over a whole stack, or held up by unequal masses.
        partPerContact = 1 / (passes * Math.sqrt(passes) * Tolerances.SMALL_ISLAND);
    }

    /** Numbers the islands that fail, and returns how many there are. */
    int judge(List<ErrorLog> logs) {
        for (int island = 0; island < doubtful.size; island++) {
            places[doubtful.items[island]] = 0;
        }
        doubtful.clear();
        if (places.length < bodies.capacity()) {
            places = new int[bodies.capacity()];
        }
        for (int number = 0; number < graph.count(); number++) {
            readErrors(logs.get(number));
        }
        for (int number = 0; doubtful.size > 0 && number < graph.count(); number++) {
            readSteering(logs.get(number).steering);
        }
        keepThose(true);
        for (int number = 0; doubtful.size > 0 && number < graph.count(); number++) {
            Region region = graph.region(number);
            region.inDoubt = region == graph.boundary() || namesDoubtful(logs.get(number).steering);
            if (region.inDoubt) {
                sumBodies(region.awake);
                for (int kind = 0; kind < region.inUse.size(); kind++) {
                    sumContacts(region.inUse.get(kind).contacts());
                }
            }
        }
        keepThose(false);
        return doubtful.size;
    }

    /** The number that {@link #judge} gave to an awake body's island, or {@link Bodies#NONE}. */
    int failedIslandOf(int slot) {
        return places[islands.parent[slot]] - 1;
    }

    /** Whether an island's contacts are deeper than at rest by more than twice the slop, as a root mean square. */
    boolean hasSunk(int island) {
        return sums[SUMS * island + SUNK]
                > sums[SUMS * island + CONTACTS] * Branchless.signedSquare(2 * Tolerances.LINEAR_SLOP);
    }

    /** The most error that an island may be left with if it is to count as falling fast, given that of its first pass. */
    private double fastFallingError(int island) {
        double contacts = sums[SUMS * island + CONTACTS];
        return least(contacts, Tolerances.SMALL_ISLAND) * partPerContact * sums[SUMS * island + FIRST]
                + contacts * state.negligibleError;
    }

    /** Steering swamps more of an error that falls fast, since that does not add up from step to step. */
    private boolean hasTooMuchError(int island) {
        int at = SUMS * island;
        double error = sums[at + LAST] - sums[at + FORGIVEN];
        return error > fastFallingError(island) + sums[at + SWAMPED] / 2
                || error > sums[at + CONTACTS] * state.slopError + 2 * sums[at + SWAMPED];
    }

    /** Whether an island's error is more than rounding, and more than its steering adds. */
    private boolean isNoticeable(int island) {
        int at = SUMS * island;
        return sums[at + LAST] > 2 * sums[at + SWAMPED] + sums[at + CONTACTS] * state.negligibleError;
    }

    /** The error down to which an island that has failed is solved. */
    double targetError(int island) {
        int at = SUMS * island;
        double most = sums[at + CONTACTS] * state.slopError;
        double allowed = Math.min(most, fastFallingError(island));
        double refined = Tolerances.REFINEMENT * Tolerances.REFINEMENT * allowed;
        double shaken = Tolerances.SHAKEN_ERROR * allowed * allowed / most;
        boolean stuck = sums[at + STUCK] > 0 && isNoticeable(island);
        // The whole error may be that of the stuck contacts.
        return (stuck ? Math.min(refined, sums[at + STUCK] * state.slopError) : refined + shaken)
                + sums[at + SWAMPED] / 3;
    }

    boolean isSteered(int island) {
        return sums[SUMS * island + SWAMPED] > 0;
    }

    private void readErrors(ErrorLog log) {
        for (int i = 0; i < log.errors.bodies.size; i++) {
            int at = doubt(log.errors.bodies.items[i]);
            sums[at + LAST] += log.errors.values[3 * i];
            sums[at + FIRST] += log.errors.values[3 * i + 1];
            sums[at + CONTACTS] += log.errors.values[3 * i + 2];
        }
        for (int i = 0; i < log.depths.bodies.size; i++) {
            int at = doubt(log.depths.bodies.items[i]);
            sums[at + SUNK] += log.depths.values[i];
        }
    }

    /** Puts a body's island in doubt, and returns where its sums start. */
    private int doubt(int body) {
        int root = islands.find(body);
        if (places[root] == 0) {
            int at = SUMS * doubtful.size;
            doubtful.add(root);
            places[root] = doubtful.size;
            sums = at < sums.length ? sums : Arrays.copyOf(sums, SUMS * doubtful.items.length);
            Arrays.fill(sums, at, at + SUMS, 0);
        }
        return SUMS * (places[root] - 1);
    }

    private void readSteering(ErrorLog.Entries steering) {
        for (int i = 0; i < steering.bodies.size; i++) {
            int place = places[steering.bodies.items[i]];
            if (place != 0) {
                sums[SUMS * (place - 1) + SWAMPED] += steering.values[i];
            }
        }
    }

    private boolean namesDoubtful(ErrorLog.Entries entries) {
        for (int i = 0; i < entries.bodies.size; i++) {
            if (places[entries.bodies.items[i]] != 0) {
                return true;
            }
        }
        return false;
    }

    /** Leaves in doubt just the islands that fail. After the first look, their errors are to be summed afresh. */
    private void keepThose(boolean firstLook) {
        int kept = 0;
        for (int island = 0; island < doubtful.size; island++) {
            int root = doubtful.items[island];
            int at = SUMS * island;
            boolean addsEnergy = sums[at + ENERGY] * bodies.inverseMass[root] > state.negligibleError;
            boolean fails = (isNoticeable(island) && (firstLook || addsEnergy || sums[at + STUCK] > 0))
                    || hasSunk(island)
                    || hasTooMuchError(island);
            places[root] = fails ? kept + 1 : 0;
            if (fails) {
                System.arraycopy(sums, at, sums, SUMS * kept, SUMS);
                Arrays.fill(sums, SUMS * kept, SUMS * kept + (firstLook ? SUNK : 0), 0);
                doubtful.items[kept++] = root;
            }
        }
        doubtful.size = kept;
    }

    private void sumBodies(IntList awake) {
        double[] velocity = bodies.velocity;
        double[] solved = state.solvedVelocity;
        double weight = state.forces.squaredGravity() * state.dt * state.dt;
        for (int i = 0; i < awake.size; i++) {
            int slot = awake.items[i];
            int island = failedIslandOf(slot);
            if (island != Bodies.NONE) {
                int x = 2 * slot;
                double gained = (solved[x] - velocity[x]) * (solved[x] + velocity[x])
                        + (solved[x + 1] - velocity[x + 1]) * (solved[x + 1] + velocity[x + 1]);
                double swamped = state.swamped(slot);
                sums[SUMS * island + SWAMPED] += swamped;
                // A heap that was pressed too far springs back with its own energy, so it is let off twice its pull.
                sums[SUMS * island + ENERGY] += (gained / 2 - 2 * (swamped + weight)) / bodies.inverseMass[slot];
            }
        }
    }

    private void sumContacts(Contacts contacts) {
        double forgiven = contacts.elastic ? state.mostError : 0;
        double rate = 1 / state.dt;
        boolean surfacesMayMove = contacts.geometry == Geometry.GENERAL;
        for (int i = 0; i < contacts.count; i++) {
            int island = failedIslandOf(contacts.bodyA[i] >> 1);
            if (island != Bodies.NONE) {
                int at = SUMS * island;
                // Overlap cannot always be undone, so a contact need not achieve its lift.
                double lift = contacts.lift(i, rate);
                double work = contacts.normalImpulse[i] * contacts.bias[i];
                sums[at + FORGIVEN] += lift * lift + forgiven;
                sums[at + LAST] += contacts.lastChange[i];
                sums[at + FIRST] += contacts.firstChange[i];
                sums[at + CONTACTS]++;
                sums[at + STUCK] += isStuck(contacts, i) ? 1 : 0;
                sums[at + ENERGY] -= contacts.mass[i] * (surfacesMayMove ? work + workOfSurfaces(contacts, i) : work);
            }
        }
    }

    /** A heavy body sinks into a light one at a steady error, which the falling errors of a large heap would hide. */
    private boolean isStuck(Contacts contacts, int i) {
        double error = contacts.lastChange[i];
        return !contacts.againstWalls
                && Math.abs(contacts.share[i] - 0.5) > 0.5 - Tolerances.LEAST_SHARE
                && error > Tolerances.REFINEMENT * Tolerances.REFINEMENT * state.slopError
                && error > Tolerances.SMALL_ISLAND * partPerContact * contacts.firstChange[i];
    }

    /** The work of a conveyor or a moving wall is no error. This is for each unit of the reduced mass. */
    private double workOfSurfaces(Contacts contacts, int i) {
        double x = contacts.againstWalls ? bodies.velocity[contacts.bodyB[i]] : 0;
        double y = contacts.againstWalls ? bodies.velocity[contacts.bodyB[i] + 1] : 0;
        double sliding = x * contacts.normalY[i] - y * contacts.normalX[i];
        return (contacts.rough ? contacts.tangentImpulse[i] * (contacts.slip[i] + sliding) : 0)
                - contacts.normalImpulse[i] * (x * contacts.normalX[i] + y * contacts.normalY[i]);
    }
}
