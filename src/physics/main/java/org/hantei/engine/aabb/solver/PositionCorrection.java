package org.hantei.engine.aabb.solver;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.FatBounds;

/** Undoes deep overlap by moving bodies a little on each step. Velocity is left alone, so nothing is flung. */
final class PositionCorrection {
    private static final int PASSES = 2;

    private final SolverState state;
    private final Bodies bodies;
    private final ContactGraph graph;
    private final FatBounds bounds;

    PositionCorrection(SolverState state, ContactGraph graph, FatBounds bounds) {
        this.state = state;
        this.graph = graph;
        this.bounds = bounds;
        bodies = state.bodies;
    }

    /** Works out the moves, after the velocities are final. The boundary's must come before any region's. */
    void plan(Region region) {
        for (int pass = 0; pass < PASSES; pass++) {
            for (Contacts contacts : region.contacts) {
                for (int i = 0; i < contacts.deep.size; i++) {
                    part(contacts, contacts.deep.items[i]);
                }
            }
        }
        // Every wall has its say, so that nothing is moved into one.
        for (Contacts walls : region.walls) {
            for (int i = 0; region.corrected.size > 0 && i < walls.count; i++) {
                part(walls, i);
            }
        }
    }

    private void part(Contacts contacts, int i) {
        double x = contacts.normalX[i];
        double y = contacts.normalY[i];
        double closed = SequentialImpulses.closing(contacts, i, state.correction, x, y);
        double separation = contacts.separation[i];
        if (closed <= separation) {
            return;
        }
        double closing = SequentialImpulses.closing(contacts, i, bodies.velocity, x, y);
        double room = Math.min(Math.max(0, separation), separation - closing * state.dt);
        double excess = closed - Math.max(room, -2 * Tolerances.MAX_CORRECTION);
        if (excess > 0) {
            SequentialImpulses.apply(contacts, i, state.correction, excess, 0);
            noteCorrected(contacts.first[i]);
            noteCorrected(contacts.second[i]);
        }
    }

    private void noteCorrected(int slot) {
        if (!bodies.has(slot, Bodies.IMMOVABLE)) {
            graph.regionOf(slot).corrected.add(slot);
        }
    }

    /** Moves a region's bodies. Any that this takes out of its fat bounds gets new ones. */
    void apply(Region region) {
        double[] correction = state.correction;
        IntList corrected = region.corrected;
        for (int i = 0; i < corrected.size; i++) {
            int slot = corrected.items[i];
            if (Math.abs(correction[2 * slot]) + Math.abs(correction[2 * slot + 1]) > 0) {
                move(slot, region);
            }
        }
        corrected.clear();
    }

    /** A small body moves less, so that it cannot be carried across a thin wall that it was not yet touching. */
    private void move(int slot, Region region) {
        double x = state.correction[2 * slot];
        double y = state.correction[2 * slot + 1];
        double longest =
                Math.min(Tolerances.MAX_CORRECTION, Math.min(bodies.half[2 * slot], bodies.half[2 * slot + 1]) / 2);
        double scale = Math.min(1, longest / Math.sqrt(x * x + y * y));
        bodies.position[2 * slot] += x * scale;
        bodies.position[2 * slot + 1] += y * scale;
        state.correction[2 * slot] = 0;
        state.correction[2 * slot + 1] = 0;
        if (!bounds.holds(slot, bodies.position[2 * slot], bodies.position[2 * slot + 1])) {
            bounds.refit(slot, state.dt, region.movers.slots);
        }
    }
}
