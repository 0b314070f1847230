package org.hantei.experiment;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.hantei.engine.Entrant;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.sim.Setup;

/**
 * One run of a scene with a chosen number of enemies.
 *
 * @param spent the CPU time that it took, with its steering and refereeing
 */
public record CrowdRun(int enemies, RunResult result, Duration spent) {
    /** The plan with another number of enemies. Empty if the level has no room. */
    public static Optional<RunPlan> resize(RunPlan plan, int enemies) {
        try {
            Setup setup = Setup.of(plan.setup().scene(), enemies, plan.setup().seed());
            return Optional.of(new RunPlan(setup, plan.ticks(), plan.settle()));
        } catch (IllegalArgumentException noRoom) {
            return Optional.empty();
        }
    }

    public static CrowdRun of(RunPlan plan, Entrant entrant) {
        return of(plan, entrant, new RunTimer(plan), timer -> {});
    }

    static CrowdRun of(RunPlan plan, Entrant entrant, RunTimer timer, Consumer<RunTimer> afterEachTick) {
        RunResult run = Runner.run(plan, entrant, simulation -> {
            timer.afterTick(simulation);
            afterEachTick.accept(timer);
        });
        return new CrowdRun(plan.setup().enemies(), timer.applyTo(run), timer.spent());
    }
}
