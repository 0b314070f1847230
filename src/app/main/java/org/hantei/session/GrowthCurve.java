package org.hantei.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.engine.Readouts;
import org.hantei.plugin.WatchedCalls;
import org.hantei.referee.EngineCalls;
import org.hantei.referee.Runner;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;

/** One engine's cost at each size of a {@link GrowthSweep}, measured while the window goes on drawing. */
public final class GrowthCurve {
    private static final int UNTIMED_TICKS = 2;
    private static final int TIMED_TICKS = 7;
    /** An engine that needs longer than this for a step goes no further. */
    private static final double SLOWEST_MILLIS = 120;

    /**
     * The mean tick at one size.
     *
     * @param searchMillis the part of the step spent finding pairs, if the engine times it
     * @param boxTests null unless the engine counts them
     */
    public record Point(
            int enemies,
            double stepMillis,
            @Nullable Double searchMillis,
            @Nullable Double boxTests) {}

    /** The share is the part of the tick for which its thread was running. */
    record Tick(
            double share,
            double stepMillis,
            @Nullable Double searchMillis,
            @Nullable Long boxTests) {}

    private final Entrant entrant;
    /** By size, and then by pass. */
    private final List<List<Point>> measured = new ArrayList<>();
    /** Shown by the smallest size, whose ticks are too short to be interrupted often. */
    private boolean neverWaits;

    private boolean failed;

    GrowthCurve(Entrant entrant) {
        this.entrant = entrant;
    }

    /** An engine that fails gets no more points. Its pane says why. */
    void measure(int place, Setup setup) {
        if (failed || !reaches(place) || Runner.obstacle(setup, entrant).isPresent()) {
            return;
        }
        try (EngineCalls engine = WatchedCalls.into(entrant, setup.actors().size(), UNTIMED_TICKS + TIMED_TICKS)) {
            add(place, setup.enemies(), engine.call(() -> timeTicks(setup)));
        } catch (RuntimeException | AssertionError | LinkageError | VirtualMachineError failure) {
            failed = true;
        }
    }

    private boolean reaches(int place) {
        return place < measured.size()
                || (place == measured.size()
                        && (place == 0 || median(measured.get(place - 1)).stepMillis() < SLOWEST_MILLIS));
    }

    private List<Tick> timeTicks(Setup setup) {
        try (Simulation simulation = new Simulation(setup, entrant)) {
            IntStream.range(0, UNTIMED_TICKS).forEach(tick -> simulation.tick(Input.NOBODY));
            return Stream.generate(() -> timeTick(simulation))
                    .limit(TIMED_TICKS)
                    .toList();
        }
    }

    private static Tick timeTick(Simulation simulation) {
        double share = UndisturbedTicks.runningShare(() -> simulation.tick(Input.NOBODY));
        Optional<Readouts> readouts = simulation.readouts();
        return new Tick(
                share,
                simulation.stepNanos() / 1e6,
                readouts.map(all -> all.phaseMillis().get(Readouts.BROADPHASE)).orElse(null),
                readouts.map(all -> all.counters().get(Readouts.BOX_TESTS)).orElse(null));
    }

    /** Drawing interrupts every long tick, so time off the processor is taken out, unless the engine chose to wait. */
    void add(int place, int enemies, List<Tick> ticks) {
        long undisturbed = ticks.stream()
                .filter(tick -> UndisturbedTicks.isUndisturbed(tick.share()))
                .count();
        neverWaits |= place == 0 && 2 * undisturbed > ticks.size();
        if (place == measured.size()) {
            measured.add(new ArrayList<>());
        }
        measured.get(place)
                .add(new Point(
                        enemies,
                        mean(ticks, tick -> whileRunning(tick, tick.stepMillis()))
                                .orElseThrow(),
                        mean(ticks, tick -> whileRunning(tick, tick.searchMillis()))
                                .orElse(null),
                        mean(ticks, Tick::boxTests).orElse(null)));
    }

    private @Nullable Double whileRunning(Tick tick, @Nullable Double millis) {
        return millis != null && neverWaits ? Double.valueOf(millis * Math.min(1, tick.share())) : millis;
    }

    private static Optional<Double> mean(List<Tick> ticks, Function<Tick, @Nullable Number> measure) {
        return ticks.stream()
                .flatMap(tick -> Stream.ofNullable(measure.apply(tick)))
                .mapToDouble(Number::doubleValue)
                .average()
                .stream()
                .boxed()
                .findFirst();
    }

    List<Point> points() {
        return measured.stream().map(GrowthCurve::median).toList();
    }

    /** Not the least, because a core's speed changes, and one lucky pass would put a notch in the curve. */
    private static Point median(List<Point> passes) {
        return new Point(
                passes.get(0).enemies(),
                lowerMedian(passes, Point::stepMillis).orElseThrow(),
                lowerMedian(passes, Point::searchMillis).orElse(null),
                passes.get(0).boxTests());
    }

    private static Optional<Double> lowerMedian(List<Point> passes, Function<Point, @Nullable Double> measure) {
        List<Double> sorted = passes.stream()
                .flatMap(point -> Stream.ofNullable(measure.apply(point)))
                .sorted()
                .toList();
        return sorted.isEmpty() ? Optional.empty() : Optional.of(sorted.get((sorted.size() - 1) / 2));
    }
}
