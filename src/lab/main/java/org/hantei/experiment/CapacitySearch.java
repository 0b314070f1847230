package org.hantei.experiment;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.Enemies;
import org.hantei.scene.Scene;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;

/** Finds a {@link Capacity}. It runs the scene at the size that should just fit the budget, and aims again from there. */
public final class CapacitySearch {
    private static final int FIRST_GUESS = 200;
    private static final int LONGEST_LEAP = 12;

    /** A run that other programs disturbed is made once more. */
    private static final int ATTEMPTS = 2;

    /** The search ends when the sizes that fit and do not fit are within this ratio. */
    private static final double PRECISION = 1.05;

    /** A busy machine does not change a time by this factor, so a run this far from the budget counts regardless. */
    private static final double BEYOND_DOUBT = 4;

    /** With little time left, a run is not worth making unless it is this much larger than the last that fitted. */
    private static final double LEAST_GAIN = 1.3;

    private static final Duration NO_LIMIT = Duration.ofDays(1);

    private final RunPlan plan;
    private final Enemies crowd;
    private final Entrant entrant;
    private final double budgetMillis;
    private final Function<RunResult.Measured, RunResult.Millis> measure;
    private final Progress progress;
    private Duration left;
    private Predicate<RunTimer> wasBusy = RunTimer::machineWasBusy;
    private @Nullable CrowdRun fits;
    private @Nullable CrowdRun misses;
    private @Nullable CrowdRun last;
    /** The smallest size that is ruled out, and why. */
    private int ceiling = (int) Enemies.COUNT.max() + 1;

    private Capacity.End end = Capacity.End.LEVEL_FULL;

    private CapacitySearch(
            RunPlan plan,
            Entrant entrant,
            double budgetMillis,
            Function<RunResult.Measured, RunResult.Millis> measure,
            Duration allowed,
            Progress progress) {
        this.plan = plan;
        this.entrant = entrant;
        this.budgetMillis = budgetMillis;
        this.measure = measure;
        this.progress = progress;
        crowd = crowdOf(plan.setup().scene());
        left = allowed;
    }

    /** The crowd for which 99% of steps fit the budget, to within 5%. */
    public static Capacity forSteps(Scene scene, long seed, Entrant entrant, double budgetMillis, Progress progress) {
        RunPlan empty = RunPlan.of(Setup.of(scene, 0, seed));
        CapacitySearch search =
                new CapacitySearch(empty, entrant, budgetMillis, RunResult.Measured::step, NO_LIMIT, progress);
        CrowdRun.resize(empty, search.room(FIRST_GUESS)).ifPresent(first -> {
            progress.begin("warming up " + entrant.label(), first.ticks());
            Runner.warmUpAndRun(first, entrant, simulation -> progress.advance());
        });
        return search.from(FIRST_GUESS);
    }

    /** The crowd for which 99% of whole ticks fit the budget, starting from a known run and spending about so long. */
    public static Capacity forTicks(
            RunPlan plan, CrowdRun known, double budgetMillis, Duration allowed, Progress progress) {
        return forTicks(plan, known, budgetMillis, allowed, RunTimer::machineWasBusy, progress);
    }

    static Capacity forTicks(
            RunPlan plan,
            CrowdRun known,
            double budgetMillis,
            Duration allowed,
            Predicate<RunTimer> wasBusy,
            Progress progress) {
        // A scene's expectations are written for its own crowd.
        Setup setup = plan.setup();
        Setup bare =
                new Setup(setup.scene().withExpectations(List.of()), setup.enemies(), setup.seed(), setup.actors());
        CapacitySearch search = new CapacitySearch(
                new RunPlan(bare, plan.ticks(), plan.settle()),
                known.result().entrant(),
                budgetMillis,
                RunResult.Measured::cost,
                allowed,
                progress);
        search.wasBusy = wasBusy;
        search.note(known);
        return search.from(search.aim());
    }

    private static Enemies crowdOf(Scene scene) {
        Enemies enemies = scene.enemies();
        if (enemies == null) {
            throw new BadInputException(scene.source()
                    + ": this scene has no 'enemies' section, so there is no crowd to grow; add one, or use 'crowd'");
        }
        return enemies;
    }

    private Capacity from(int firstSize) {
        for (int aimed = firstSize; !isSettled(); aimed = aim()) {
            int size = Math.min(aimed, affordable());
            if (size < aimed && size < Math.max(1, LEAST_GAIN * floor())) {
                return result(Capacity.End.OUT_OF_TIME);
            }
            Optional<RunPlan> resized = CrowdRun.resize(plan, size);
            if (resized.isEmpty()) {
                ceiling = Math.max(floor() + 1, Math.min(size, room(size) + 1));
                end = Capacity.End.LEVEL_FULL;
                continue;
            }
            try {
                if (IntStream.range(0, ATTEMPTS).noneMatch(attempt -> measure(resized.get()))) {
                    return result(Capacity.End.MACHINE_BUSY);
                }
            } catch (OutOfTime stopped) {
                return result(Capacity.End.OUT_OF_TIME);
            }
        }
        return result(end);
    }

    private int floor() {
        return fits == null ? 0 : fits.enemies();
    }

    /** A level's room is known exactly, so the search goes right up to it. */
    private boolean isSettled() {
        return ceiling <= floor() + 1 || (end != Capacity.End.LEVEL_FULL && ceiling <= floor() * PRECISION);
    }

    private int room(int upTo) {
        return crowd.placement().room(plan.setup().scene().bodies(), crowd.kinds(), upTo);
    }

    /** Aims at the budget, but always cuts the open range. Where the engine failed, it bisects. */
    private int aim() {
        double aimed = end == Capacity.End.ENGINE_FAILED
                ? Math.sqrt(Math.max(1.0, floor()) * ceiling)
                : last == null ? FIRST_GUESS : crossing();
        double highest = end == Capacity.End.LEVEL_FULL ? ceiling - 1 : Math.min(ceiling - 1, ceiling / PRECISION + 1);
        return (int) Math.max(floor() + 1, Math.min(highest, Math.max(floor() * PRECISION, aimed)));
    }

    /** Where the cost meets the budget, along the line between the runs on either side, or in proportion to one. */
    private double crossing() {
        if (end != Capacity.End.BUDGET || misses == null) {
            return fits == null ? 0 : fits.enemies() * Math.min(LONGEST_LEAP, budgetMillis / millis(fits));
        }
        return crossing(floor(), fits == null ? 0 : millis(fits), misses.enemies(), millis(misses), budgetMillis);
    }

    static double crossing(int fewer, double fewerMillis, int more, double moreMillis, double budgetMillis) {
        return fewer + (more - fewer) * (budgetMillis - fewerMillis) / (moreMillis - fewerMillis);
    }

    /** The largest run that the time left should pay for. */
    private int affordable() {
        return last == null
                ? Integer.MAX_VALUE
                : (int) ((double) last.enemies()
                        * left.toNanos()
                        / Math.max(1, last.spent().toNanos()));
    }

    /** Returns false if the machine was too busy to tell whether the run fits. */
    private boolean measure(RunPlan resized) {
        progress.begin(entrant.engine().id() + " with " + resized.setup().enemies() + " enemies", resized.ticks());
        RunTimer timer = new RunTimer(resized);
        Duration cutOff = left.plus(left.dividedBy(4));
        CrowdRun run = CrowdRun.of(resized, entrant, timer, running -> {
            progress.advance();
            if (running.spent().compareTo(cutOff) > 0) {
                throw new OutOfTime();
            }
        });
        left = left.minus(run.spent());
        double part = millis(run) / budgetMillis;
        if (part > 1 / BEYOND_DOUBT && part < BEYOND_DOUBT && wasBusy.test(timer)) {
            // A second attempt is owed however little time is left.
            left = left.plus(run.spent());
            last = run;
            return false;
        }
        note(run);
        return true;
    }

    private void note(CrowdRun run) {
        last = run;
        if (millis(run) <= budgetMillis) {
            fits = run;
        } else {
            misses = run;
            ceiling = run.enemies();
            end = run.result().measured() == null ? Capacity.End.ENGINE_FAILED : Capacity.End.BUDGET;
        }
    }

    private double millis(CrowdRun run) {
        RunResult.Measured measured = run.result().measured();
        return measured == null
                ? Double.POSITIVE_INFINITY
                : measure.apply(measured).p99();
    }

    private Capacity result(Capacity.End why) {
        RunResult shown = fits != null
                ? fits.result()
                : last != null ? last.result() : CrowdRun.of(plan, entrant).result();
        boolean bracketed = end == Capacity.End.BUDGET;
        String failure = Optional.ofNullable(misses)
                .map(run -> run.result().problem())
                .map(RunResult.Problem::cause)
                .orElse("");
        return new Capacity(
                floor(),
                shown,
                bracketed ? Objects.requireNonNull(misses).enemies() : 0,
                bracketed && fits != null ? (int) crossing() : floor(),
                why,
                failure);
    }

    private static final class OutOfTime extends CancellationException {
        private static final long serialVersionUID = 1;
    }
}
