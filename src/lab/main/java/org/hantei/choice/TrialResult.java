package org.hantei.choice;

import java.util.List;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Verdict;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.Scene;
import org.hantei.sim.Setup;
import org.hantei.trial.Remedies;
import org.jspecify.annotations.Nullable;

/**
 * One trial at a candidate's settings.
 *
 * @param because what the scene has that the trial tests, such as "fast shots"
 * @param remedy a change that was run and made it pass: settings as {@code -e} takes them, or a change to the level
 */
public record TrialResult(
        Scene trial,
        String because,
        RunResult run,
        @Nullable String remedy) {
    /** {@code dearer} are the engine's settings to try as remedies, the cheapest first. */
    static TrialResult of(Scene trial, String because, Entrant entrant, List<Entrant> dearer, boolean seeksRemedy) {
        RunPlan plan = RunPlan.of(Setup.of(trial));
        TrialResult result = new TrialResult(trial, because, Runner.run(plan, entrant), null);
        if (!result.failed() || !seeksRemedy) {
            return result;
        }
        return new TrialResult(
                trial,
                because,
                result.run,
                Remedies.firstFor(trial, result.run, dearer).orElse(null));
    }

    public String name() {
        return trial.name();
    }

    public Verdict verdict() {
        return run.status() == RunResult.Status.UNSUPPORTED
                ? Verdict.UNSUPPORTED
                : run.passed() ? Verdict.PASS : Verdict.FAIL;
    }

    public boolean failed() {
        return verdict() == Verdict.FAIL;
    }
}
