package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.FatBounds;

/** The parts of a step that stay within one region, and so can run on any thread. */
final class RegionSolver {
    private static final int BODIES_PER_CACHE_LINE = 4;

    final CandidateSweep sweep;
    /** A body of each unsettled contact outside the crowds. */
    final IntList unsettled = new IntList();

    private final SolverState state;
    private final Bodies bodies;
    private final FatBounds bounds;
    private final ContactUpdate update;
    private final ContactBias bias;
    private final PositionCorrection correction;
    /** Pairs whose contact with a wall may not hold, two by two. */
    private final IntList doubtful = new IntList();

    RegionSolver(SolverState state, ContactGraph graph, FatBounds bounds) {
        this.state = state;
        this.bounds = bounds;
        bodies = state.bodies;
        update = new ContactUpdate(state);
        bias = new ContactBias(state);
        correction = new PositionCorrection(state, graph, bounds);
        sweep = new CandidateSweep(state, bounds);
    }

    /** Reads a region's bodies in order, which is fast, so that the scattered reads that follow find them in cache. */
    void prefetch(Region region) {
        double sum = 0;
        for (int i = 0; i < region.awake.size; i += BODIES_PER_CACHE_LINE) {
            int slot = region.awake.items[i];
            sum += (bodies.position[2 * slot] + bodies.velocity[2 * slot])
                    + (bodies.half[2 * slot] + state.deltaVelocity[2 * slot])
                    + (bodies.radius[slot] + bodies.inverseMass[slot])
                    + (bodies.traits[slot] + state.condition[slot]);
        }
        region.prefetched = sum;
    }

    void prefetchBounds(Region region) {
        region.prefetched = bounds.prefetch(region.awake);
    }

    void accelerate(Region region) {
        for (int i = 0; i < region.awake.size; i++) {
            state.forces.accelerate(region.awake.items[i], state.dt);
        }
    }

    void prepare(Region region, boolean warmStart) {
        for (Contacts contacts : region.contacts) {
            // Equal bodies packed tight have three contacts each. Making room early keeps later steps from allocating.
            if (contacts.count > region.awake.size / 2) {
                contacts.reserve(5 * region.awake.size / 2);
            }
            update.update(contacts, region);
            bias.set(contacts, region.isAgainstWalls(contacts));
            if (warmStart) {
                SequentialImpulses.warmStart(contacts, state.deltaVelocity);
            } else {
                Arrays.fill(contacts.normalImpulse, 0);
                Arrays.fill(contacts.tangentImpulse, 0);
            }
        }
    }

    /**
     * With nothing bearing down on a crowd, the passes only have to keep overlap shallow. A heap needs them all to come
     * to rest, and among a few contacts a pass costs nothing.
     */
    boolean canSparePass(Region region) {
        int deep = 0;
        for (Contacts contacts : region.movable) {
            deep += contacts.deep.size;
        }
        int count = region.contactCount();
        return !state.forces.areActing() && count > Islands.LARGEST_SMALL && deep < Tolerances.FEW_DEEP * count;
    }

    void solve(Region region, int passes) {
        for (int pass = 0; pass < passes; pass++) {
            pass(region.movable, Tolerances.OVER_RELAXATION);
            pass(region.walls, 1);
        }
    }

    private void pass(Contacts[] lists, double relaxation) {
        for (Contacts contacts : lists) {
            SequentialImpulses.pass(contacts, state.deltaVelocity, relaxation);
        }
    }

    /** The last pass, and a look at what it has left undone. */
    void finish(Region region) {
        pass(region.movable, 1);
        region.strained = region.heldBack;
        for (Contacts walls : region.walls) {
            region.strained = region.strained || pressesOnWall(walls);
        }
        pass(region.walls, 1);
        unsettled.clear();
        for (Contacts contacts : region.contacts) {
            findUnsettled(contacts);
            region.strained |= hasSunkQueue(contacts);
        }
        // Left to the passes alone, a large stack would slowly bob and never rest.
        for (Contacts contacts : region.stackable) {
            region.strained |= state.forces.hasGravity() && contacts.uncrowded.size < contacts.count;
        }
    }

    private boolean pressesOnWall(Contacts walls) {
        for (int i = 0; i < walls.count; i++) {
            if (SequentialImpulses.excess(walls, i, state.deltaVelocity) * state.dt > Tolerances.STRAIN
                    && state.eitherIs(walls.first[i], walls.second[i], SolverState.CROWDED)) {
                return true;
            }
        }
        return false;
    }

    /** A long, slow queue creeps into itself with every contact inside its tolerance. */
    private boolean hasSunkQueue(Contacts contacts) {
        for (int k = 0; k < contacts.deep.size; k++) {
            int i = contacts.deep.items[k];
            if (contacts.separation[i] < -Tolerances.SUNK
                    && contacts.normalImpulse[i] > 0
                    && contacts.normalX[i] * contacts.normalY[i] == 0
                    && !state.eitherIs(contacts.first[i], contacts.second[i], SolverState.CROWDED)) {
                return true;
            }
        }
        return false;
    }

    private void findUnsettled(Contacts contacts) {
        int[] seeds = unsettled.reserve(contacts.uncrowded.size);
        for (int k = 0; k < contacts.uncrowded.size; k++) {
            int i = contacts.uncrowded.items[k];
            int dynamic = contacts.share[i] == 0 ? contacts.second[i] : contacts.first[i];
            double tolerance = SequentialImpulses.tolerance(contacts, i, state.tolerance(dynamic));
            if (contacts.separation[i] > -Tolerances.DEEP_OVERLAP && state.isJostling(dynamic)) {
                tolerance *= Tolerances.JOSTLING_LEEWAY;
            }
            if (SequentialImpulses.residual(contacts, i, state.deltaVelocity) > tolerance) {
                seeds[unsettled.size++] = dynamic;
            }
        }
    }

    /** Gives the bodies their new velocities. */
    void applyImpulses(Region region) {
        double[] delta = state.deltaVelocity;
        for (Contacts walls : region.walls) {
            findDoubtful(walls);
        }
        double[] velocity = bodies.velocity;
        int[] awake = region.awake.items;
        for (int i = 0; i < region.awake.size; i++) {
            int x = 2 * awake[i];
            velocity[x] += delta[x];
            velocity[x + 1] += delta[x + 1];
            delta[x] = 0;
            delta[x + 1] = 0;
        }
    }

    private void findDoubtful(Contacts walls) {
        for (int i = 0; i < walls.count; i++) {
            if (SequentialImpulses.excess(walls, i, state.deltaVelocity) * state.dt
                    > Tolerances.DEFERRED_WALL_OVERLAP) {
                doubtful.add(walls.first[i], walls.second[i]);
            }
        }
    }

    void planCorrection(Region region) {
        correction.plan(region);
    }

    void correct(Region region) {
        correction.apply(region);
    }

    void refit(Region region, boolean shrinking) {
        bounds.refit(region.awake, state.dt, region.movers.slots);
        for (int i = 0; shrinking && i < region.awake.size; i++) {
            if (bounds.isSlack(region.awake.items[i], state.dt)) {
                bounds.refit(region.awake.items[i], state.dt, region.movers.slots);
            }
        }
    }

    void sweep(Region region) {
        for (int i = 0; i < doubtful.size; i += 2) {
            sweep.test(doubtful.items[i], doubtful.items[i + 1]);
        }
        doubtful.clear();
        sweep.sweep(region);
    }

    void advance(Region region) {
        for (int i = 0; i < region.awake.size; i++) {
            bodies.advance(region.awake.items[i], state.dt);
        }
    }
}
