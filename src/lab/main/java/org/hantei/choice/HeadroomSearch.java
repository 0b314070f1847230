package org.hantei.choice;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Progress;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.Enemies;
import org.hantei.scene.Scene;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;

/** Runs a scene at the size that should just fit the budget, and aims again from what that cost. */
final class HeadroomSearch {
    /** A run within this factor of the estimate ends the search. */
    private static final double CLOSE = 1.2;

    private static final int LONGEST_LEAP = 10;

    /** Past this a run's steering and referee alone would take too long, and too much memory. */
    private static final int LARGEST_RUN = 40_000;

    /** A run that is still going this long after the deadline is given up. */
    private static final Duration GRACE = Duration.ofSeconds(8);

    private final RunPlan plan;
    private final Enemies crowd;
    private final RunResult.Measured timed;
    private final boolean timedWasGood;
    private final Limits limits;
    private final Progress progress;
    private final NavigableMap<Integer, Double> costs = new TreeMap<>();
    private Entrant settings;
    private Headroom.@Nullable Run degraded;

    private HeadroomSearch(
            RunPlan plan, Enemies crowd, RunResult run, RunResult.Measured timed, Limits limits, Progress progress) {
        this.plan = plan;
        this.crowd = crowd;
        this.timed = timed;
        this.limits = limits;
        this.progress = progress;
        timedWasGood = limits.acceptQuality(run);
        settings = run.entrant();
        costs.put(plan.setup().enemies(), timed.cost().p99());
    }

    /** Empty for an engine that did not run, and for a scene whose crowd cannot be resized. */
    static Optional<HeadroomSearch> of(RunPlan plan, RunResult timed, Limits limits, Progress progress) {
        Enemies crowd = plan.setup().scene().enemies();
        RunResult.Measured measured = timed.measured();
        return crowd == null
                        || measured == null
                        || plan.setup().enemies() == 0
                        || !plan.inputs().isEmpty()
                ? Optional.empty()
                : Optional.of(new HeadroomSearch(plan, crowd, timed, measured, limits, progress));
    }

    /** Where a larger crowd loses the quality, the dearer settings are tried in order, while the runs last. */
    Headroom search(int mostRuns, List<Entrant> dearer, Deadline deadline) {
        int nextDearer = 0;
        for (int runs = 0; runs < mostRuns && deadline.leavesTimeFor(Duration.ZERO); runs++) {
            int size = Math.max(1, Math.min(room(), LONGEST_LEAP * costs.lastKey()));
            Entrant next = settings;
            if (degraded != null && degraded.enemies() <= size * CLOSE && nextDearer < dearer.size()) {
                next = dearer.get(nextDearer++);
            } else if (factorBetween(nearestRun(size), size) < CLOSE) {
                break;
            }
            try {
                measure(size, next, deadline.plus(GRACE));
            } catch (OutOfTime givenUp) {
                break;
            }
        }
        boolean full = room() < Math.min(wanted(), LARGEST_RUN);
        int enemies = full ? room() : twoDigits(wanted());
        boolean applies = degraded != null && degraded.enemies() <= enemies * CLOSE;
        return new Headroom(enemies, settings, nearestRun(enemies), full, applies ? degraded : null);
    }

    private int wanted() {
        return Math.min(estimate(costs, limits.budgetMillis()), (int) Enemies.COUNT.max());
    }

    private int room() {
        return crowd.placement().room(plan.setup().scene().bodies(), crowd.kinds(), Math.min(wanted(), LARGEST_RUN));
    }

    private void measure(int enemies, Entrant entrant, Deadline end) {
        Scene scene = plan.setup().scene().withExpectations(List.of());
        RunPlan resized = new RunPlan(Setup.of(scene, enemies, plan.setup().seed()), plan.ticks(), plan.settle());
        progress.begin(entrant.engine().id() + " with " + enemies + " enemies", plan.ticks());
        RunResult run = Runner.run(resized, entrant, simulation -> {
            progress.advance();
            if (!end.leavesTimeFor(Duration.ZERO)) {
                throw new OutOfTime();
            }
        });
        if (!entrant.equals(settings)) {
            settings = entrant;
            costs.clear();
            degraded = null;
        }
        RunResult.Measured measured = run.measured();
        costs.put(enemies, measured == null ? Double.MAX_VALUE : peakCost(measured.cost()));
        if (timedWasGood && !limits.acceptQuality(run) && (degraded == null || enemies < degraded.enemies())) {
            degraded = new Headroom.Run(enemies, run.withoutBodies());
        }
    }

    /** One run's percentile also holds the machine's own stalls, so it is taken to be no spikier than the timed rounds. */
    private double peakCost(RunResult.Millis run) {
        return Math.min(run.p99(), run.p50() * timed.cost().p99() / timed.cost().p50());
    }

    /** Along the line between the runs on either side of the budget, or in proportion to the run nearest to it. */
    static int estimate(NavigableMap<Integer, Double> costs, double budget) {
        Map.Entry<Integer, Double> over = costs.entrySet().stream()
                .filter(run -> run.getValue() > budget)
                .findFirst()
                .orElse(null);
        if (over == null) {
            return (int) (costs.lastKey() * budget / costs.lastEntry().getValue());
        }
        Map.Entry<Integer, Double> within = costs.lowerEntry(over.getKey());
        int fits = within == null ? 0 : within.getKey();
        double cost = within == null ? 0 : within.getValue();
        return fits + (int) ((over.getKey() - fits) * (budget - cost) / (over.getValue() - cost));
    }

    private int nearestRun(int enemies) {
        return costs.keySet().stream()
                .min(Comparator.comparingDouble(size -> factorBetween(size, enemies)))
                .orElseThrow();
    }

    static double factorBetween(int a, int b) {
        return (double) Math.max(a, b) / Math.max(1, Math.min(a, b));
    }

    private static int twoDigits(int number) {
        return number < 100 ? number : 10 * twoDigits(number / 10);
    }

    private static final class OutOfTime extends CancellationException {
        private static final long serialVersionUID = 1;
    }
}
