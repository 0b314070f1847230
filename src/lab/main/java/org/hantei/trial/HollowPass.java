package org.hantei.trial;

import java.util.Arrays;
import java.util.List;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.engine.Range;
import org.hantei.engine.Support;
import org.hantei.engine.World;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Scene;
import org.hantei.sim.Actors;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;

/**
 * Watches a remedied run for a pass that takes away the trial's meaning: by freezing a body in place, by capping its
 * speed, or by dropping a feature that the scene uses.
 */
final class HollowPass {
    /** Slower than this, a body that stays put is only one that the solver has not quite stopped. */
    private static final double CLEARLY_MOVING = 60;

    private static final int FROZEN_AFTER_TICKS = 10;

    private Vec[] before = new Vec[0];
    private int[] ticksHeld = new int[0];

    /** Call after every tick. */
    void observe(Simulation simulation) {
        Actors actors = simulation.actors();
        if (ticksHeld.length < actors.idLimit()) {
            ticksHeld = Arrays.copyOf(ticksHeld, actors.idLimit());
            before = Arrays.copyOf(before, actors.idLimit());
        }
        for (int id = 0; id < actors.idLimit(); id++) {
            Actor actor = actors.actor(id);
            if (actor == null || !isFree(actor)) {
                ticksHeld[id] = 0;
                continue;
            }
            Vec position = actors.position(id);
            double speed = actors.velocity(id).length();
            boolean held = before[id] != null
                    && speed > CLEARLY_MOVING
                    && position.minus(before[id]).length() < 0.1 * speed * Scene.TICK_SECONDS;
            ticksHeld[id] = held ? ticksHeld[id] + 1 : 0;
            before[id] = position;
        }
    }

    /** A steered body's velocity is what it is told, so it may well stand against a wall with one. */
    private static boolean isFree(Actor actor) {
        return actor.body().type() == BodyType.DYNAMIC
                && actor.behaviour() == null
                && actor.hold().equals(Actor.Hold.NONE);
    }

    /** Whether a body ends the run standing still, although its velocity says that it moves. */
    boolean frozeABody() {
        return Arrays.stream(ticksHeld).anyMatch(ticks -> ticks >= FROZEN_AFTER_TICKS);
    }

    /** Whether the remedied engine holds a lone body below a speed that the original let it have. */
    static boolean capsSpeed(Entrant original, Entrant remedied, double speed) {
        return speed > CLEARLY_MOVING && flight(remedied, speed) < 0.99 * flight(original, speed);
    }

    private static double flight(Entrant entrant, double speed) {
        try (World world = entrant.open(Vec.ZERO)) {
            BodyStates states = new BodyStates();
            world.add(
                    0,
                    BodyDef.of(BodyType.DYNAMIC, new Shape.Box(16, 16), 0, 0)
                            .withVelocity(new Vec(Math.min(speed, Range.SPEED.max()), 0)));
            world.step(Scene.TICK_SECONDS);
            world.read(states);
            return states.x(0);
        }
    }

    static boolean dropsAFeature(Setup setup, Entrant original, Entrant remedied) {
        List<String> before = setup.featuresAt(Support.APPROXIMATED, original);
        return !before.containsAll(setup.featuresAt(Support.APPROXIMATED, remedied));
    }
}
