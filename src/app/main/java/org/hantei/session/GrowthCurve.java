package org.hantei.session;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.hantei.engine.Entrant;
import org.hantei.engine.Readouts;
import org.hantei.exercise.host.Marks;
import org.hantei.experiment.CrowdRun;
import org.hantei.plugin.WatchedCalls;
import org.hantei.referee.EngineCalls;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;

/** One engine's cost at evenly spaced sizes of crowd, from a few ticks at each, for a chart. */
public final class GrowthCurve {
    static final int SIZES = 10;

    private static final int TICKS = 9;
    private static final int SETTLE = 2;
    /** An engine that needs longer than this for a step is not run at larger sizes. */
    private static final double SLOWEST_MILLIS = 120;
    /** The first pass is also the warm-up, so it takes two more for the median to ignore it. */
    private static final int FEWEST_PASSES = 3;

    private static final int MOST_PASSES = 15;
    private static final Duration TIME_FOR_MORE_PASSES = Duration.ofSeconds(12);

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

    private final Entrant entrant;
    /** By size, and then by pass. */
    private final List<List<Point>> measured = new ArrayList<>();

    private boolean failed;

    GrowthCurve(Entrant entrant) {
        this.entrant = entrant;
    }

    /** Twice the scene's crowd, so that the scene lies in the middle of the curve. */
    public static int largestSize(Setup setup) {
        return Math.max(1_000, Math.min(20_000, 2 * setup.enemies()));
    }

    /** The engines take turns, and every curve is reported after each size. An interrupt ends it quietly. */
    public static void measureAll(Setup setup, List<Entrant> entrants, Consumer<List<List<Point>>> report) {
        List<GrowthCurve> curves = entrants.stream().map(GrowthCurve::new).toList();
        long end = System.nanoTime() + TIME_FOR_MORE_PASSES.toNanos();
        for (int pass = 0; pass < FEWEST_PASSES || (pass < MOST_PASSES && System.nanoTime() - end < 0); pass++) {
            for (int place = 0; place < SIZES; place++) {
                Optional<RunPlan> sized =
                        CrowdRun.resize(new RunPlan(setup, TICKS, SETTLE), largestSize(setup) * (place + 1) / SIZES);
                for (int lane = 0; lane < curves.size() && sized.isPresent(); lane++) {
                    if (Thread.currentThread().isInterrupted()) {
                        return;
                    }
                    curves.get(lane).measure(place, sized.get());
                }
                report.accept(curves.stream().map(GrowthCurve::points).toList());
            }
        }
    }

    /** An engine that fails gets no more points. Its pane says why. */
    private void measure(int place, RunPlan plan) {
        if (failed || !reaches(place)) {
            return;
        }
        try (EngineCalls engine =
                WatchedCalls.into(entrant, plan.setup().actors().size(), TICKS)) {
            RunResult.Measured run =
                    engine.call(() -> CrowdRun.of(plan, entrant)).result().measured();
            failed = run == null;
            if (run != null) {
                add(place, pointOf(plan.setup().enemies(), run));
            }
        } catch (RuntimeException hungOrCancelled) {
            failed = true;
        }
    }

    /** The engine times its phases on the wall clock, so only their proportions are used. */
    private static Point pointOf(int enemies, RunResult.Measured run) {
        Double search = run.phaseMillis().get(Readouts.BROADPHASE);
        double phases = run.phaseMillis().values().stream()
                .mapToDouble(millis -> millis)
                .sum();
        return new Point(
                enemies,
                run.step().mean(),
                search == null ? null : search * Math.min(1, run.step().mean() / phases),
                Marks.workIn(run.counters()));
    }

    private boolean reaches(int place) {
        return place < measured.size()
                || (place == measured.size()
                        && (place == 0 || median(measured.get(place - 1)).stepMillis() < SLOWEST_MILLIS));
    }

    void add(int place, Point point) {
        if (place == measured.size()) {
            measured.add(new ArrayList<>());
        }
        measured.get(place).add(point);
    }

    List<Point> points() {
        return measured.stream().map(GrowthCurve::median).toList();
    }

    /** Not the minimum, because a core's speed changes, and one fast pass would put a notch in the curve. */
    private static Point median(List<Point> passes) {
        return passes.stream()
                .sorted(Comparator.comparingDouble(Point::stepMillis))
                .toList()
                .get((passes.size() - 1) / 2);
    }
}
