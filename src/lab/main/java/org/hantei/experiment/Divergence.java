package org.hantei.experiment;

import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.engine.Range;
import org.hantei.geometry.Vec;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.scene.Actor;
import org.hantei.sim.Actors;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;

/**
 * Where two engines first part, beside how soon each parts from itself after a tiny nudge. A crowd is chaotic, so only
 * a parting well before the nudged ones says that the engines differ.
 */
public record Divergence(
        String first,
        String second,
        double distance,
        int ticks,
        @Nullable Parting between,
        @Nullable Parting firstFromItself,
        @Nullable Parting secondFromItself) {
    /** Every dynamic body starts this many pixels away, in a direction that the seed picks. */
    public static final double NUDGE = 0.001;

    public static final Range DISTANCE = new Range(0.01, 1e6);

    /** The distance is null if the body is in one world and not in the other. */
    public record Parting(int tick, String body, @Nullable Double distance) {}

    /** Stops, with a {@link CancellationException}, if the thread is interrupted. */
    public static Divergence find(RunPlan plan, Entrant first, Entrant second, double distance, Progress progress) {
        DISTANCE.check("the distance", distance);
        Stream.of(first, second)
                .forEach(entrant -> Runner.obstacle(plan.setup(), entrant).ifPresent(reason -> {
                    throw new BadInputException(
                            entrant.label() + " cannot run this scene, because " + reason + "; choose another engine");
                }));
        Setup nudged = nudged(plan.setup());
        return new Divergence(
                first.label(),
                second.label(),
                distance,
                plan.ticks(),
                race(plan, first, plan.setup(), second, distance, progress),
                race(plan, first, nudged, first, distance, progress),
                race(plan, second, nudged, second, distance, progress));
    }

    private static Setup nudged(Setup setup) {
        Random random = new Random(setup.seed());
        return new Setup(
                setup.scene(),
                setup.enemies(),
                setup.seed(),
                setup.actors().stream()
                        .map(actor -> actor.body().type() != BodyType.DYNAMIC
                                ? actor
                                : actor.withBody(actor.body()
                                        .withPosition(actor.body()
                                                .position()
                                                .plus(new Vec(NUDGE, 0).rotated(2 * Math.PI * random.nextDouble())))))
                        .toList());
    }

    private static @Nullable Parting race(
            RunPlan plan, Entrant entrant, Setup otherSetup, Entrant other, double distance, Progress progress) {
        progress.begin(entrant.label() + " and " + other.label(), plan.ticks());
        try (Simulation a = new Simulation(plan.setup(), entrant);
                Simulation b = new Simulation(otherSetup, other)) {
            for (int tick = 0; tick < plan.ticks(); tick++) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
                a.tick(plan.inputAt(tick));
                b.tick(plan.inputAt(tick));
                progress.advance();
                Parting parting = furthestApart(a.actors(), b.actors(), tick, distance);
                if (parting != null) {
                    return parting;
                }
            }
        }
        return null;
    }

    /** Until the first parting, the same id is the same body in both. */
    private static @Nullable Parting furthestApart(Actors a, Actors b, int tick, double distance) {
        Parting furthest = null;
        double widest = distance;
        for (int id = 0; id < Math.max(a.idLimit(), b.idLimit()); id++) {
            Actor inA = id < a.idLimit() ? a.actor(id) : null;
            Actor inB = id < b.idLimit() ? b.actor(id) : null;
            if ((inA == null) != (inB == null)) {
                return new Parting(
                        tick, Objects.requireNonNull(inA == null ? inB : inA).name(), null);
            }
            if (inA != null && a.position(id).minus(b.position(id)).length() > widest) {
                widest = a.position(id).minus(b.position(id)).length();
                furthest = new Parting(tick, inA.name(), widest);
            }
        }
        return furthest;
    }
}
