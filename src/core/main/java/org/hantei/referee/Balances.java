package org.hantei.referee;

import java.util.Arrays;
import java.util.BitSet;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Scene;
import org.hantei.sim.Actors;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;

/**
 * Follows the energy and momentum of the dynamic bodies, and the pushes that no contact explains. Only changes from one
 * tick to the next are added up, so a body that is spawned or removed does not count as a gain or a loss.
 */
final class Balances {
    /** The least change of velocity in one tick, in px/s, that counts as a push. Falling asleep changes it by less. */
    private static final double PUSH = 5;

    private record Motion(Actor actor, Vec position, Vec velocity) {}

    private final Simulation simulation;
    private final Vec gravity;
    private @Nullable Motion[] before = new Motion[0];
    /** The bodies that had a contact on the last tick. An engine may find one at the end of a step and solve it in the next. */
    private BitSet touched = new BitSet();
    /** Bodies pushed on the last tick with no contact. The contract lets an engine report it one tick late. */
    private BitSet unexplained = new BitSet();

    private double energy;
    private Vec momentum = Vec.ZERO;
    private double energyGain;
    private double momentumError;
    private int unreportedPushes;

    Balances(Simulation simulation, Vec gravity) {
        this.simulation = simulation;
        this.gravity = gravity;
        observe(false);
    }

    /** The most by which kinetic and potential energy rose above their sum at the start, per unit of mass, in px²/s². */
    double energyGain() {
        return energyGain;
    }

    /** The most by which the velocity of the centre of mass differed from free fall, in px/s. */
    double momentumError() {
        return momentumError;
    }

    int unreportedPushes() {
        return unreportedPushes;
    }

    /** Call after every tick. */
    @SuppressWarnings("ReferenceEquality") // Two equal actors can still be two bodies.
    void observe(boolean measured) {
        Actors actors = simulation.actors();
        before = Arrays.copyOf(before, Math.max(before.length, actors.idLimit()));
        BitSet touching = touching(simulation.contacts());
        BitSet pushed = new BitSet();
        double mass = 0;
        for (int id = 0; id < actors.idLimit(); id++) {
            Actor actor = actors.actor(id);
            Motion last = before[id];
            Motion now = actor == null || actor.body().type() != BodyType.DYNAMIC
                    ? null
                    : new Motion(actor, centreOfMass(actors, id, actor.body()), actors.velocity(id));
            before[id] = now;
            if (now != null && last != null && last.actor == now.actor) {
                mass += now.actor.body().mass();
                pushed.set(
                        id, add(last, now) > PUSH && movesFreely(now.actor) && !touching.get(id) && !touched.get(id));
                unreportedPushes += measured && unexplained.get(id) && !touching.get(id) ? 1 : 0;
            }
        }
        unexplained = pushed;
        touched = touching;
        if (measured && mass > 0) {
            energyGain = Math.max(energyGain, energy / mass);
            momentumError = Math.max(momentumError, momentum.length() / mass);
        }
    }

    /** Adds one body's tick to the totals, and returns the change of velocity that gravity does not explain. */
    private double add(Motion last, Motion now) {
        BodyDef body = now.actor.body();
        Vec pull = gravity.times(body.gravityScale());
        double kinetic = (now.velocity.dot(now.velocity) - last.velocity.dot(last.velocity)) / 2;
        energy += body.mass() * (kinetic - pull.dot(now.position.minus(last.position)));
        Vec push = now.velocity.minus(last.velocity).minus(pull.times(Scene.TICK_SECONDS));
        momentum = momentum.plus(push.times(body.mass()));
        return push.length();
    }

    /** Only changes of position count, so the origin serves for a body that keeps its angle. */
    private static Vec centreOfMass(Actors actors, int id, BodyDef body) {
        return body.rotates()
                ? actors.position(id)
                        .plus(body.massData().centre().rotated(actors.states().angle(id)))
                : actors.position(id);
    }

    private boolean movesFreely(Actor actor) {
        return actor.behaviour() == null
                && actor.hold().equals(Actor.Hold.NONE)
                && actor.body().damping() == 0
                && simulation.actors().joints().isEmpty();
    }

    private static BitSet touching(ContactList contacts) {
        BitSet ids = new BitSet();
        for (int pair = 0; pair < contacts.size(); pair++) {
            ids.set(contacts.first(pair));
            ids.set(contacts.second(pair));
        }
        return ids;
    }
}
