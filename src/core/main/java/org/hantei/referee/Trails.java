package org.hantei.referee;

import java.util.Arrays;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.sim.Actors;
import org.jspecify.annotations.Nullable;

/** Where each body was on the ticks before. An id that has been given to a new body starts afresh. */
final class Trails {
    private final Actors actors;
    private @Nullable Actor[] owners = new Actor[0];
    /** Per id: the position last seen, the last move, and the move before it. */
    private double[] values = new double[0];

    /** Per id: the angle last seen, and the last turn. */
    private double[] angles = new double[0];

    Trails(Actors actors) {
        this.actors = actors;
        advance();
        // Whatever brought the bodies here was not seen, so it is no move.
        for (int at = 0; at < values.length; at += 6) {
            Arrays.fill(values, at + 2, at + 6, 0);
            angles[at / 3 + 1] = 0;
        }
    }

    @SuppressWarnings("ReferenceEquality") // Two equal actors can still be two bodies.
    void advance() {
        if (owners.length < actors.idLimit()) {
            owners = Arrays.copyOf(owners, actors.idLimit() + actors.idLimit() / 4);
            values = Arrays.copyOf(values, 6 * owners.length);
            angles = Arrays.copyOf(angles, 2 * owners.length);
        }
        for (int id = 0; id < actors.idLimit(); id++) {
            Actor actor = actors.actor(id);
            if (actor != null) {
                if (actor != owners[id]) {
                    Arrays.fill(values, 6 * id, 6 * id + 6, 0);
                    values[6 * id] = actor.body().position().x();
                    values[6 * id + 1] = actor.body().position().y();
                    angles[2 * id] = actor.body().angle();
                }
                record(6 * id, actors.states().x(id));
                record(6 * id + 1, actors.states().y(id));
                angles[2 * id + 1] = actors.states().angle(id) - angles[2 * id];
                angles[2 * id] = actors.states().angle(id);
            }
            owners[id] = actor;
        }
    }

    private void record(int at, double position) {
        values[at + 4] = values[at + 2];
        values[at + 2] = position - values[at];
        values[at] = position;
    }

    double moveX(int id) {
        return values[6 * id + 2];
    }

    double moveY(int id) {
        return values[6 * id + 3];
    }

    /** The last move of a point of the body, given by where it is now from the body's centre. */
    Vec moveOf(int id, Vec offset) {
        return new Vec(moveX(id), moveY(id)).plus(offset.minus(offset.rotated(-angles[2 * id + 1])));
    }

    /** How much of the last move went back over the one before, taking each axis alone. */
    double reversal(int id) {
        double x = undone(values[6 * id + 2], values[6 * id + 4]);
        double y = undone(values[6 * id + 3], values[6 * id + 5]);
        return Math.sqrt(x * x + y * y);
    }

    private static double undone(double move, double before) {
        return move * before < 0 ? Math.min(Math.abs(move), Math.abs(before)) : 0;
    }
}
