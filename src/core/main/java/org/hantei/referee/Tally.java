package org.hantei.referee;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.hantei.engine.BodyStates;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Cast;
import org.hantei.scene.Expectation;
import org.hantei.scene.Scene;
import org.hantei.sim.Actors;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;

/** Adds up one run's measures. All of its work is off the clock. */
final class Tally {
    /** The referee starts this many ticks early, so that it knows how a body came to be inside a wall. */
    private static final int LEAD_IN = 30;

    private final RunPlan plan;
    private final Simulation simulation;
    private final Timings timings = new Timings();
    private final @Nullable Balances balances;
    private @Nullable Referee referee;

    /** Make it before the first tick. */
    public Tally(RunPlan plan, Simulation simulation) {
        this(plan, simulation, false);
    }

    Tally(RunPlan plan, Simulation simulation, boolean refereeFromStart) {
        this.plan = plan;
        this.simulation = simulation;
        referee = refereeFromStart || plan.settle() <= LEAD_IN ? new Referee(simulation.actors()) : null;
        Scene scene = plan.setup().scene();
        boolean balanced = scene.expectations().stream()
                .map(Expectation::measure)
                .anyMatch(Expectation.Measure.BALANCES::contains);
        balances = balanced ? new Balances(simulation, scene.gravity()) : null;
    }

    Referee referee() {
        return Objects.requireNonNull(referee);
    }

    /** Call after every tick. */
    public void observe() {
        boolean measured = simulation.ticks() > plan.settle();
        if (referee != null) {
            referee.observe(measured);
        } else if (simulation.ticks() == plan.settle() - LEAD_IN) {
            referee = new Referee(simulation.actors());
        }
        if (balances != null) {
            balances.observe(measured);
        }
        if (measured) {
            timings.add(simulation);
        }
    }

    public RunResult.Measured finish() {
        Quality quality = referee().quality();
        List<RunResult.Body> bodies = bodies(simulation.actors());
        return new RunResult.Measured(
                simulation.actors().stateHash(),
                timings.step(),
                timings.cost(),
                timings.commandMillis(),
                timings.readMillis(),
                timings.stepBytes(),
                timings.counters(),
                timings.phaseMillis(),
                quality,
                new RunResult.Strays(simulation.leftLevel(), simulation.cutOff()),
                simulation.score(),
                plan.setup().scene().expectations().stream()
                        .map(expectation -> check(expectation, bodies, quality))
                        .toList(),
                bodies);
    }

    private Check check(Expectation expectation, List<RunResult.Body> bodies, Quality quality) {
        Cast cast = expectation.cast();
        if (cast != null) {
            return Check.ofCast(expectation, cast, simulation.queries());
        }
        return balances != null && Expectation.Measure.BALANCES.contains(expectation.measure())
                ? Check.ofBalance(expectation, balances)
                : Check.of(expectation, bodies, quality, simulation.score());
    }

    private static List<RunResult.Body> bodies(Actors actors) {
        BodyStates states = actors.states();
        List<RunResult.Body> bodies = new ArrayList<>();
        for (int id = 0; id < actors.idLimit(); id++) {
            Actor actor = actors.actor(id);
            if (actor != null) {
                Bounds bounds = actor.body().boundsAt(Vec.ZERO, states.angle(id));
                bodies.add(new RunResult.Body(
                        actor,
                        new Vec(states.x(id), states.y(id)),
                        new Vec(bounds.width(), bounds.height()),
                        new Vec(states.vx(id), states.vy(id)),
                        Math.IEEEremainder(Math.toDegrees(states.angle(id)), 360)));
            }
        }
        return Collections.unmodifiableList(bodies);
    }
}
