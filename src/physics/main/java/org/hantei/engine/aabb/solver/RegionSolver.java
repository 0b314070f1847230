package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.FatBounds;
import org.hantei.engine.aabb.collision.SolverSettings;

/** The parts of a step that stay within one region, and so can run on any thread. */
final class RegionSolver {
    private static final int BODIES_PER_CACHE_LINE = 4;

    final PairSweep sweep;
    final ErrorLog errors;

    private final SolverState state;
    private final Bodies bodies;
    private final Islands islands;
    private final FatBounds bounds;
    private final SolverSettings settings;
    private final ContactUpdate update;
    private final PositionCorrection correction;

    RegionSolver(SolverState state, ContactGraph graph, Islands islands, FatBounds bounds, SolverSettings settings) {
        this.state = state;
        this.islands = islands;
        this.bounds = bounds;
        this.settings = settings;
        bodies = state.bodies;
        update = new ContactUpdate(state);
        errors = new ErrorLog(state, islands);
        correction = new PositionCorrection(state, graph, bounds, errors);
        sweep = new PairSweep(state);
    }

    /** Reads a region's bodies in order, which is fast, so that the scattered reads that follow find them in cache. */
    void prefetch(Region region) {
        double sum = 0;
        for (int i = 0; i < region.awake.size; i += BODIES_PER_CACHE_LINE) {
            int slot = region.awake.items[i];
            sum += (bodies.position[2 * slot] + bodies.velocity[2 * slot])
                    + (state.solvedVelocity[2 * slot] + bodies.inverseMass[slot]);
        }
        region.prefetched = sum;
    }

    void accelerate(Region region) {
        state.forces.accelerate(region.awake, state.dt);
        for (int i = 0; i < region.awake.size; i++) {
            state.reset(region.awake.items[i]);
        }
        if (islands.isSplitDue()) {
            islands.split(region.awake);
        }
    }

    /** Brings the contacts up to date, and applies the impulses that they had in the last step. */
    void prepare(Region region) {
        errors.clear();
        region.findKindsInUse();
        for (int kind = 0; kind < region.inUse.size(); kind++) {
            update.rules.markBodies(region.inUse.get(kind));
        }
        for (int kind = 0; kind < region.inUse.size(); kind++) {
            Contacts contacts = region.inUse.get(kind).contacts();
            int firstNew = update.update(region.inUse.get(kind));
            if (contacts.againstWalls) {
                markInContact(contacts);
            } else {
                islands.findJoins(contacts, islands.isSplitDue() ? 0 : firstNew, region.joins);
                correction.classify(contacts);
            }
            if (settings.warmStart()) {
                SequentialImpulses.warmStart(contacts, state.solvedVelocity);
            } else {
                Arrays.fill(contacts.normalImpulse, 0);
                Arrays.fill(contacts.tangentImpulse, 0);
            }
        }
    }

    private void markInContact(Contacts walls) {
        for (int i = 0; i < walls.count; i++) {
            state.condition[walls.bodyA[i] >> 1] |= SolverState.IN_CONTACT;
        }
    }

    /** Runs some of the passes, which are numbered from 0. */
    void solve(Region region, int from, int to) {
        int last = settings.iterations() - 1;
        for (int pass = from; pass < to; pass++) {
            for (int kind = 0; kind < region.inUse.size(); kind++) {
                Contacts contacts = region.inUse.get(kind).contacts();
                double relaxation = pass == last || contacts.againstWalls ? 1 : Tolerances.OVER_RELAXATION;
                double[] changes = pass == 0 ? contacts.firstChange : contacts.lastChange;
                SequentialImpulses.pass(contacts, state.solvedVelocity, relaxation, changes);
                if (last == 0) {
                    System.arraycopy(contacts.firstChange, 0, contacts.lastChange, 0, contacts.count);
                }
            }
        }
    }

    /** Gives the parts of each body the velocity that the solver has found for it. */
    void moveParts(Region region) {
        for (int i = 0; bodies.hasHadMovingParts && i < region.awake.size; i++) {
            int slot = region.awake.items[i];
            bodies.velocity[2 * slot] = bodies.velocity[2 * bodies.owner[slot]];
            bodies.velocity[2 * slot + 1] = bodies.velocity[2 * bodies.owner[slot] + 1];
        }
    }

    void planCorrection(Region region) {
        correction.plan(region);
    }

    void correct(Region region) {
        correction.apply(region);
    }

    void refit(Region region) {
        bounds.refit(region.awake, state.dt, region.movers.slots);
        for (int i = 0; islands.isSplitDue() && i < region.awake.size; i++) {
            if (bounds.isSlack(region.awake.items[i], state.dt)) {
                bounds.refit(region.awake.items[i], state.dt, region.movers.slots);
            }
        }
    }

    /** Two dynamic bodies with a contact are not swept, because the solver has kept them apart. */
    void sweep(Region region) {
        region.findKindsInUse();
        for (int kind = 0; kind < region.inUse.size(); kind++) {
            Contacts contacts = region.inUse.get(kind).contacts();
            for (int k = 0; k < contacts.wide.size; k++) {
                int i = contacts.wide.items[k];
                if (bounds.apart(contacts.first(i), contacts.second(i)) != 0) {
                    contacts.drop(i, bodies);
                }
            }
            contacts.wide.clear();
            if (contacts.againstWalls) {
                sweep.sweep(contacts);
            }
            sweep(region.inUse.get(kind).candidates());
        }
        sweep(region.passive);
    }

    private void sweep(PairList pairs) {
        pairs.dropParted(bounds, bodies);
        pairs.compact();
        sweep.sweep(pairs);
    }

    void advance(Region region) {
        for (int i = 0; i < region.awake.size; i++) {
            bodies.advance(region.awake.items[i], state.dt);
        }
    }
}
