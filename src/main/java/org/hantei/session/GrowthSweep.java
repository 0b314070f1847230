package org.hantei.session;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.engine.Readouts;
import org.hantei.experiment.Runner;
import org.hantei.plugin.EngineCalls;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.hantei.sim.input.Input;
import org.jspecify.annotations.Nullable;

/** Runs a scene at more and more enemies, to show how each engine's cost grows. The engines take turns at each size. */
public final class GrowthSweep {
    public static final int SIZES = 10;
    /** The first pass is also the warm-up. Later ones replace a time that something else had disturbed. */
    private static final int PASSES = 3;

    private static final int UNTIMED_TICKS = 2;
    private static final int TIMED_TICKS = 7;
    /** An engine that needs longer than this for a step goes no further. */
    private static final double SLOWEST_MILLIS = 120;

    /**
     * One engine at one size.
     *
     * @param stepMillis the lowest of the passes' means
     * @param searchMillis the part of that spent finding pairs, if the engine times it
     * @param boxTests the mean for a tick, if the engine counts them
     */
    public record Point(
            int enemies,
            double stepMillis,
            @Nullable Double searchMillis,
            @Nullable Double boxTests) {}

    private GrowthSweep() {}

    /** Twice the scene's crowd, so that it lies in the middle of the curve. */
    public static int largestSize(Setup setup) {
        return Math.max(1_000, Math.min(20_000, 2 * setup.enemies()));
    }

    /** Reports every engine's curve after each size. It stops, quietly, when its thread is interrupted. */
    public static void run(Setup setup, List<Entrant> entrants, Consumer<List<List<Point>>> report) {
        List<List<Point>> curves =
                entrants.stream().<List<Point>>map(entrant -> new ArrayList<>()).toList();
        BitSet failed = new BitSet();
        for (int turn = 0; turn < PASSES * SIZES; turn++) {
            int place = turn % SIZES;
            Optional<Setup> sized = resized(setup, largestSize(setup) * (place + 1) / SIZES);
            for (int lane = 0; lane < curves.size() && sized.isPresent(); lane++) {
                List<Point> curve = curves.get(lane);
                if (Thread.currentThread().isInterrupted()) {
                    return;
                }
                boolean reached = place < curve.size()
                        || (place == curve.size()
                                && (place == 0 || curve.get(place - 1).stepMillis() < SLOWEST_MILLIS));
                if (reached && !failed.get(lane)) {
                    Optional<Point> measured = measure(sized.get(), entrants.get(lane));
                    measured.ifPresent(point -> keepFaster(curve, place, point));
                    failed.set(lane, measured.isEmpty());
                }
            }
            report.accept(curves.stream().map(List::copyOf).toList());
        }
    }

    private static void keepFaster(List<Point> curve, int place, Point point) {
        if (place == curve.size()) {
            curve.add(point);
        } else {
            Point before = curve.get(place);
            Double search = point.searchMillis();
            Double earlier = before.searchMillis();
            curve.set(
                    place,
                    new Point(
                            point.enemies(),
                            Math.min(point.stepMillis(), before.stepMillis()),
                            search == null || earlier == null ? search : Double.valueOf(Math.min(search, earlier)),
                            point.boxTests()));
        }
    }

    private static Optional<Setup> resized(Setup setup, int enemies) {
        try {
            return Optional.of(Setup.of(setup.scene(), enemies, setup.seed()));
        } catch (BadInputException noRoom) {
            return Optional.empty();
        }
    }

    /** An engine that fails has no point here. Its pane says why. */
    private static Optional<Point> measure(Setup setup, Entrant entrant) {
        if (Runner.obstacle(setup, entrant).isPresent()) {
            return Optional.empty();
        }
        try (EngineCalls engine = new EngineCalls(entrant, setup.actors().size(), UNTIMED_TICKS + TIMED_TICKS)) {
            return Optional.of(engine.call(() -> timeTicks(setup, entrant)));
        } catch (RuntimeException | AssertionError | LinkageError | VirtualMachineError failure) {
            return Optional.empty();
        }
    }

    private static Point timeTicks(Setup setup, Entrant entrant) {
        DoubleSummaryStatistics steps = new DoubleSummaryStatistics();
        LongSummaryStatistics tests = new LongSummaryStatistics();
        DoubleStream.Builder searches = DoubleStream.builder();
        try (Simulation simulation = new Simulation(setup, entrant)) {
            IntStream.range(0, UNTIMED_TICKS).forEach(tick -> simulation.tick(Input.NOBODY));
            for (int tick = 0; tick < TIMED_TICKS; tick++) {
                simulation.tick(Input.NOBODY);
                steps.accept(simulation.stepNanos() / 1e6);
                simulation
                        .readouts()
                        .map(readouts -> readouts.counters().get(Readouts.BOX_TESTS))
                        .ifPresent(tests::accept);
                simulation
                        .readouts()
                        .map(readouts -> readouts.phaseMillis().get(Readouts.BROADPHASE))
                        .ifPresent(searches::add);
            }
        }
        OptionalDouble search = Readings.undisturbed(searches.build().toArray());
        return new Point(
                setup.enemies(),
                steps.getAverage(),
                search.isPresent() ? search.getAsDouble() : null,
                tests.getCount() > 0 ? tests.getAverage() : null);
    }
}
