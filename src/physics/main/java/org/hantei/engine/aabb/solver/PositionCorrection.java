package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.bits;
import static org.hantei.engine.aabb.body.Branchless.least;
import static org.hantei.engine.aabb.body.Branchless.positivePart;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Branchless;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.FatBounds;

/**
 * Undoes overlap without flinging anything. How depends on what presses the two bodies together.
 *
 * <ul>
 *   <li>Nothing: they are moved apart, and their velocities are left alone.
 *   <li>Steering: the contact pushes back a little harder, which is its lift. The next command swamps the speed that this
 *       gives. A deep overlap is also booked, as below.
 *   <li>Gravity or a force: lifts would add up and throw the top of a heap, and moving two bodies would open gaps into
 *       which the rest would sink. So the depth is booked, and {@link IslandSolver} moves the whole island at once.
 * </ul>
 */
final class PositionCorrection {
    private final SolverState state;
    private final Bodies bodies;
    private final FatBounds bounds;
    private final Convergence convergence;
    private final ContactGraph graph;

    PositionCorrection(SolverState state, ContactGraph graph, FatBounds bounds, Convergence convergence) {
        this.graph = graph;
        this.convergence = convergence;
        this.state = state;
        this.bounds = bounds;
        bodies = state.bodies;
    }

    /** Decides what to do about each overlap. Call it before the contacts are solved. */
    void classify(Contacts contacts, boolean smoothCircles) {
        contacts.elastic = smoothCircles && state.forces.squaredGravity() > 0;
        contacts.overlapping.clear();
        int[] listed = contacts.overlapping.reserve(contacts.pair.length + 1);
        long every = contacts.elastic ? -1 : 0;
        for (int i = 0; i < contacts.count; i++) {
            double gap = contacts.gap[i];
            long unloaded = bits(gap + Tolerances.LINEAR_SLOP) & ~bits(0 - contacts.normalImpulse[i]);
            listed[i] = (int) ((every | unloaded | bits(gap + Tolerances.RESTING_OVERLAP)) >>> 63);
        }
        int count = Branchless.indicesOfOnes(listed, contacts.count);
        Arrays.fill(contacts.lift, 0, contacts.count, 0);
        for (int k = 0; k < count; k++) {
            int i = listed[k];
            if (!treat(contacts, i)) {
                listed[contacts.overlapping.size++] = i;
            }
        }
    }

    /** Returns false if the two bodies are to be moved apart. */
    private boolean treat(Contacts contacts, int i) {
        double depth = positivePart(-contacts.gap[i]);
        int a = contacts.indexA[i] >> 1;
        int b = contacts.indexB[i] >> 1;
        if (!state.forces.isSteered(a) && !state.forces.isSteered(b)) {
            if (!state.forces.isPulled(a) && !state.forces.isPulled(b)) {
                return depth <= Tolerances.LINEAR_SLOP;
            }
            convergence.bookDepth(a, positivePart(depth - contacts.deepestAtRest()));
            if (!contacts.elastic) {
                return true;
            }
        } else {
            convergence.bookDepth(a, positivePart(depth - Tolerances.DEEP_OVERLAP));
        }
        double load = contacts.normalImpulse[i] * state.dt;
        double deepest = contacts.deepestAtRest();
        double resting = least(contacts.elastic ? Tolerances.COMPLIANCE * load : depth, deepest);
        double wanted = Tolerances.BAUMGARTE_FACTOR * (depth - resting);
        double lift = least(wanted, load) / state.dt;
        contacts.lift[i] = lift;
        contacts.bias[i] += lift;
        return depth <= deepest || wanted < load;
    }

    /** Works out the moves. The boundary's must come before any region's. */
    void plan(Region region) {
        for (int kind = 0; kind < region.inUse.size(); kind++) {
            PairList pairs = region.inUse.get(kind);
            if (pairs.againstWalls) {
                keepOutOfWalls(pairs.contacts);
            } else {
                part(pairs.contacts);
            }
        }
    }

    private void part(Contacts contacts) {
        for (int k = 0; k < contacts.overlapping.size; k++) {
            int i = contacts.overlapping.items[k];
            part(contacts, i, contacts.gap[i] + Tolerances.LINEAR_SLOP / 2);
        }
    }

    private void keepOutOfWalls(Contacts walls) {
        for (int i = 0; i < walls.count; i++) {
            part(walls, i, walls.gap[i]);
        }
    }

    private void part(Contacts contacts, int i, double gap) {
        double push = positivePart(SequentialImpulses.closing(contacts, i, state.correction) - gap);
        if (push > 0) {
            SequentialImpulses.push(
                    contacts, i, state.correction, push * contacts.normalX[i], push * contacts.normalY[i]);
            noteCorrected(contacts.indexA[i] >> 1);
            noteCorrected(contacts.indexB[i] >> 1);
        }
    }

    private void noteCorrected(int body) {
        if (!bodies.has(body, Bodies.IMMOVABLE)) {
            graph.regionOf(body).corrected.add(body);
        }
    }

    /** Moves a region's bodies. Any that this takes out of its fat bounds gets new ones. */
    void apply(Region region) {
        IntList corrected = region.corrected;
        for (int i = 0; i < corrected.size; i++) {
            int body = corrected.items[i];
            if (state.correction[2 * body] != 0 || state.correction[2 * body + 1] != 0) {
                move(body, region);
            }
        }
        corrected.clear();
    }

    /** A small body moves less, so that it cannot be carried across a thin wall that it was not yet touching. */
    private void move(int body, Region region) {
        double x = state.correction[2 * body];
        double y = state.correction[2 * body + 1];
        double longest = bodies.has(body, Bodies.SHAPELESS)
                ? Tolerances.MAX_CORRECTION
                : Math.min(Tolerances.MAX_CORRECTION, Math.min(bodies.half[2 * body], bodies.half[2 * body + 1]) / 2);
        double squared = x * x + y * y;
        double scale = squared > longest * longest ? longest / Math.sqrt(squared) : 1;
        state.correction[2 * body] = 0;
        state.correction[2 * body + 1] = 0;
        for (int slot = body; slot != Bodies.NONE; slot = bodies.nextPart[slot]) {
            bodies.position[2 * slot] += x * scale;
            bodies.position[2 * slot + 1] += y * scale;
            if (!bounds.holds(slot, bodies.position[2 * slot], bodies.position[2 * slot + 1])) {
                bounds.refit(slot, state.dt, region.movers.slots);
            }
        }
    }
}
