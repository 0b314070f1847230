package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.bits;
import static org.hantei.engine.aabb.body.Branchless.least;
import static org.hantei.engine.aabb.body.Branchless.positivePart;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.FatBounds;

/**
 * Undoes overlap without flinging anything. How depends on what presses the two bodies together.
 *
 * <ul>
 *   <li>Nothing: they are moved apart, and their velocities are left alone.
 *   <li>Steering: the contact pushes back a little harder, which is its lift. The next command swamps the speed that this
 *       gives. A deep overlap is also logged, as below.
 *   <li>Gravity or a force: lifts would add up and throw the top of a heap, and moving two bodies would open gaps into
 *       which the rest would sink. So the depth is logged, and {@link IslandSolver} moves the whole island at once.
 * </ul>
 */
final class PositionCorrection {
    private final SolverState state;
    private final Bodies bodies;
    private final FatBounds bounds;
    private final ErrorLog errors;
    private final ContactGraph graph;

    PositionCorrection(SolverState state, ContactGraph graph, FatBounds bounds, ErrorLog errors) {
        this.graph = graph;
        this.errors = errors;
        this.state = state;
        this.bounds = bounds;
        bodies = state.bodies;
    }

    /** Decides what to do about each overlap. Call it before the contacts are solved. */
    void classify(Contacts contacts) {
        contacts.elastic =
                contacts.geometry == Geometry.CIRCLES && !contacts.rough && state.forces.squaredGravity() > 0;
        contacts.overlapping.clear();
        int[] listed = contacts.overlapping.reserve(contacts.indexA.length + 1);
        double deepest = contacts.elastic ? Double.MAX_VALUE : -Tolerances.RESTING_OVERLAP;
        int count = 0;
        for (int i = 0; i < contacts.count; i++) {
            double gap = contacts.gap[i];
            long unloaded = bits(gap + Tolerances.LINEAR_SLOP) & ~bits(0 - contacts.normalImpulse[i]);
            if ((unloaded | bits(gap - deepest)) < 0) {
                listed[count++] = i;
            }
        }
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
        int a = contacts.bodyA[i] >> 1;
        int b = contacts.bodyB[i] >> 1;
        if (!state.forces.isSteered(a) && !state.forces.isSteered(b)) {
            if (!state.forces.isPulled(a) && !state.forces.isPulled(b)) {
                return depth <= Tolerances.LINEAR_SLOP;
            }
            errors.logDepth(a, positivePart(depth - contacts.deepestAtRest()));
            if (!contacts.elastic) {
                return true;
            }
        } else {
            errors.logDepth(a, positivePart(depth - Tolerances.DEEP_OVERLAP));
        }
        double load = contacts.normalImpulse[i] * state.dt;
        double deepest = contacts.deepestAtRest();
        double resting = least(contacts.elastic ? Tolerances.COMPLIANCE * load : depth, deepest);
        double wanted = Tolerances.BAUMGARTE_FACTOR * (depth - resting);
        double lift = least(wanted, load) / state.dt;
        contacts.bias[i] += lift;
        return depth <= deepest || wanted < load;
    }

    /** Works out the moves. The boundary's must come before any region's. */
    void plan(Region region) {
        for (int kind = 0; kind < region.inUse.size(); kind++) {
            Contacts contacts = region.inUse.get(kind).contacts();
            if (contacts.againstWalls) {
                keepOutOfWalls(contacts);
            } else {
                part(contacts);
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
                    contacts, i, state.correction, push * contacts.normalX(i), push * contacts.normalY(i));
            noteCorrected(contacts.bodyA[i] >> 1);
            noteCorrected(contacts.bodyB[i] >> 1);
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
