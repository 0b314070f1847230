package org.hantei.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.hantei.engine.Entrant;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.sim.Simulation;

/** One plan's results on several engines. */
public record Comparison(RunPlan plan, List<RunResult> runs, Environment environment) {
    /** Runs the engines one after another, so that none disturbs another's times. */
    public static Comparison run(RunPlan plan, List<Entrant> entrants, Progress progress) {
        return run(plan, entrants, progress, (entrant, simulation) -> {});
    }

    /** The watcher sees each simulation after each of its ticks, off the clock. */
    public static Comparison run(
            RunPlan plan, List<Entrant> entrants, Progress progress, BiConsumer<Entrant, Simulation> watcher) {
        List<RunResult> runs = new ArrayList<>();
        for (Entrant entrant : entrants) {
            progress.begin(entrant.label(), plan.ticks());
            runs.add(Runner.warmUpAndRun(plan, entrant, simulation -> {
                watcher.accept(entrant, simulation);
                progress.advance();
            }));
        }
        return new Comparison(plan, List.copyOf(runs), Environment.current());
    }

    /** Whether an engine failed or missed an expectation. */
    public boolean anyFailed() {
        return runs.stream().anyMatch(run -> run.status() != RunResult.Status.UNSUPPORTED && !run.passed());
    }
}
