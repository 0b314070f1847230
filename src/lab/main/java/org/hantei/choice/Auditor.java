package org.hantei.choice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.hantei.draw.Frame;
import org.hantei.draw.Layer;
import org.hantei.engine.Entrant;
import org.hantei.experiment.RunTimer;
import org.hantei.referee.Referee;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;

/** Makes one engine's runs for a search. It keeps their log, and counts their CPU time against an allowance. */
final class Auditor {
    private record Key(Map<String, Object> settings, long seed) {}

    private final double overlapPx;
    private final Runnable afterEachTick;
    private final Map<Key, Optional<Audit>> audits = new HashMap<>();
    private final List<Candidate.Tried> log = new ArrayList<>();
    private Duration allowance;
    private Duration left;
    private boolean ranOut;
    private boolean ignoresWallDepth;
    private boolean stopsForOverlap;

    Auditor(double overlapPx, Duration allowance, Runnable afterEachTick) {
        this.overlapPx = overlapPx;
        this.afterEachTick = afterEachTick;
        this.allowance = allowance;
        left = allowance;
    }

    /** One with no time limit, which counts lost bodies and does not limit how deep a body goes into a wall. */
    static Auditor forBenchmarks(double overlapPx) {
        Auditor auditor = new Auditor(overlapPx, Duration.ofDays(1), () -> {});
        auditor.ignoresWallDepth = true;
        return auditor;
    }

    /** From now on, {@link #whileSafe} also stops a run that is sure to overlap too much. Use it when no shortfall is needed. */
    void stopForOverlap() {
        stopsForOverlap = true;
    }

    /** Runs the whole plan, whatever goes wrong and whatever is left of the allowance. */
    Audit whole(RunPlan plan, Entrant entrant) {
        Key key = new Key(entrant.settings().asMap(), plan.setup().seed());
        Audit audit = audits.getOrDefault(key, Optional.empty())
                .or(() -> run(plan, entrant, false, false))
                .orElseThrow();
        audits.put(key, Optional.of(audit));
        return audit;
    }

    /** Stops at the first safety fault, or when the allowance runs out, and then returns nothing. */
    Optional<Audit> whileSafe(RunPlan plan, Entrant entrant) {
        Key key = new Key(entrant.settings().asMap(), plan.setup().seed());
        if (audits.containsKey(key)) {
            return audits.get(key);
        }
        ranOut |= left.isNegative();
        Optional<Audit> audit = ranOut ? Optional.empty() : run(plan, entrant, true, false);
        if (!ranOut) {
            audits.put(key, audit);
        }
        return audit;
    }

    /** Runs an excerpt for its times. It is run again on every call. */
    Audit sample(RunPlan excerpt, Entrant entrant) {
        return run(excerpt, entrant, false, true).orElseThrow();
    }

    /** Whether a run was left out or stopped for lack of time. */
    boolean ranOut() {
        return ranOut;
    }

    void allow(Duration time) {
        allowance = time;
        renewAllowance();
    }

    void renewAllowance() {
        left = allowance;
        ranOut = false;
    }

    List<Candidate.Tried> log() {
        return List.copyOf(log);
    }

    private Optional<Audit> run(RunPlan plan, Entrant entrant, boolean mayStop, boolean isExcerpt) {
        Watcher watcher = new Watcher(plan, mayStop);
        long seed = plan.setup().seed();
        try {
            RunResult run = watcher.timer.applyTo(Runner.watch(plan, entrant, watcher));
            Audit audit = new Audit(run, seed, watcher.safety(), watcher.picture, watcher.timer.spent());
            log.add(new Candidate.Tried(entrant, seed, isExcerpt, outcome(audit, isExcerpt)));
            return Optional.of(audit);
        } catch (Stopped stopped) {
            log.add(new Candidate.Tried(entrant, seed, false, Objects.requireNonNull(stopped.getMessage())));
            return Optional.empty();
        } finally {
            left = left.minus(watcher.timer.spent());
        }
    }

    private String outcome(Audit audit, boolean isExcerpt) {
        RunResult.Measured measured = audit.run().measured();
        if (measured != null && isExcerpt) {
            return "a typical tick costs " + Words.millis(measured.cost().p50());
        }
        return measured != null && audit.passes(overlapPx)
                ? "passes, with " + Words.pixels(measured.quality().overlapP99()) + " of overlap"
                : Words.and(audit.faults(overlapPx));
    }

    private final class Watcher implements Runner.Watcher {
        private final RunPlan plan;
        private final boolean mayStop;
        private final RunTimer timer;
        private final @Nullable OverlapWatch overlap;
        private @Nullable SafetyWatch watch;
        private @Nullable Frame picture;

        Watcher(RunPlan plan, boolean mayStop) {
            this.plan = plan;
            this.mayStop = mayStop;
            timer = new RunTimer(plan);
            overlap = mayStop && stopsForOverlap ? new OverlapWatch(plan, overlapPx) : null;
        }

        @Override
        public void start(Simulation simulation) {
            watch = new SafetyWatch(simulation.actors());
        }

        @Override
        public void afterTick(Simulation simulation, Referee referee) {
            timer.afterTick(simulation);
            afterEachTick.run();
            Objects.requireNonNull(watch).afterTick(referee);
            if (overlap != null) {
                overlap.afterTick(simulation, referee);
            }
            if (simulation.ticks() == plan.ticks()) {
                picture = new Frame(simulation, referee, EnumSet.noneOf(Layer.class));
            } else if (mayStop && !safety().isWithin(overlapPx)) {
                throw new Stopped(simulation, Words.and(safety().faults(overlapPx)));
            } else if (overlap != null && overlap.hasFailed()) {
                throw new Stopped(simulation, "too many overlaps are too deep");
            } else if (mayStop && timer.spent().compareTo(left) > 0) {
                ranOut = true;
                throw new Stopped(simulation, "the time allowed ran out");
            }
        }

        Safety safety() {
            Safety seen = watch == null ? Safety.NO_FAULTS : watch.safety();
            return ignoresWallDepth ? new Safety(seen.escapes(), seen.lost(), 0, 0) : seen;
        }
    }

    private static final class Stopped extends CancellationException {
        private static final long serialVersionUID = 1;

        Stopped(Simulation simulation, String reason) {
            super("stopped at tick " + simulation.ticks() + ": " + reason);
        }
    }
}
