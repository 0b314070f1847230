package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.FatBounds;
import org.hantei.engine.aabb.collision.SolverSettings;

/** The parts of a step that stay within one region, and so can run on any thread. */
final class RegionSolver {
    private static final int BODIES_PER_CACHE_LINE = 4;

    final PairSweep sweep;

    private final SolverState state;
    private final Bodies bodies;
    private final Islands islands;
    private final FatBounds bounds;
    private final SolverSettings settings;
    private final ContactUpdate update;
    private final PositionCorrection correction;
    private final IntList scratch = new IntList();

    RegionSolver(SolverState state, ContactGraph graph, Islands islands, FatBounds bounds, SolverSettings settings) {
        this.state = state;
        this.islands = islands;
        this.bounds = bounds;
        this.settings = settings;
        bodies = state.bodies;
        update = new ContactUpdate(state);
        correction = new PositionCorrection(state, graph, bounds, islands.convergence);
        sweep = new PairSweep(state);
    }

    /** Reads a region's bodies in order, which is fast, so that the scattered reads that follow find them in cache. */
    void prefetch(Region region) {
        double sum = 0;
        for (int i = 0; i < region.awake.size; i += BODIES_PER_CACHE_LINE) {
            int slot = region.awake.items[i];
            sum += (bodies.position[2 * slot] + bodies.velocity[2 * slot])
                    + (state.deltaVelocity[2 * slot] + bodies.inverseMass[slot]);
        }
        region.prefetched = sum;
    }

    void accelerate(Region region) {
        for (int i = 0; i < region.awake.size; i++) {
            state.reset(region.awake.items[i]);
        }
        state.forces.accelerate(region.awake, state.dt);
        if (islands.isSplitDue()) {
            islands.split(region.awake);
        }
    }

    /** Makes the contacts, and applies the impulses that they had in the last step. */
    void prepare(Region region) {
        region.findListsInUse();
        for (int kind = 0; kind < region.inUse.size(); kind++) {
            update.markBodies(region.inUse.get(kind));
        }
        for (int kind = 0; kind < region.inUse.size(); kind++) {
            PairList pairs = region.inUse.get(kind);
            update.update(pairs);
            if (!pairs.againstWalls) {
                correction.classify(
                        pairs.contacts, pairs.geometry == PairList.Geometry.CIRCLES && !pairs.contacts.rough);
            }
            if (settings.warmStart()) {
                SequentialImpulses.warmStart(pairs.contacts, state.deltaVelocity);
            } else {
                Arrays.fill(pairs.contacts.normalImpulse, 0);
                Arrays.fill(pairs.contacts.tangentImpulse, 0);
            }
        }
    }

    /** Runs some of the passes, which are numbered from 0. */
    void solve(Region region, int from, int to) {
        int last = settings.iterations() - 1;
        for (int pass = from; pass < to; pass++) {
            for (int kind = 0; kind < region.inUse.size(); kind++) {
                PairList pairs = region.inUse.get(kind);
                Contacts contacts = pairs.contacts;
                if (pass == 0 || pass == last) {
                    contacts.noteImpulses();
                }
                boolean exact = pass == last || pairs.againstWalls;
                SequentialImpulses.pass(contacts, state.deltaVelocity, exact ? 1 : Tolerances.OVER_RELAXATION);
                if (pass == 0) {
                    contacts.noteFirstChange();
                }
                if (pass == last) {
                    islands.convergence.book(contacts);
                }
                if (pass == last && !pairs.againstWalls) {
                    islands.findJoins(contacts, region.joins);
                }
            }
        }
    }

    void keepImpulses(Region region) {
        for (int kind = 0; kind < region.inUse.size(); kind++) {
            region.inUse.get(kind).keepImpulses();
        }
    }

    /** Gives the bodies their new velocities. */
    void applyImpulses(Region region) {
        double[] delta = state.deltaVelocity;
        double[] velocity = bodies.velocity;
        int[] awake = region.awake.items;
        for (int i = 0; i < region.awake.size; i++) {
            int x = 2 * awake[i];
            int owner = 2 * bodies.owner[awake[i]];
            velocity[x] += delta[owner];
            velocity[x + 1] += delta[owner + 1];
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

    void sweep(Region region) {
        region.findListsInUse();
        for (int kind = 0; kind < region.inUse.size(); kind++) {
            sweep(region.inUse.get(kind));
        }
        sweep(region.passive);
        region.passive.compact(scratch);
    }

    private void sweep(PairList pairs) {
        pairs.dropParted(bounds, bodies);
        sweep.sweep(pairs);
    }

    void advance(Region region) {
        for (int i = 0; i < region.awake.size; i++) {
            bodies.advance(region.awake.items[i], state.dt);
        }
    }
}
