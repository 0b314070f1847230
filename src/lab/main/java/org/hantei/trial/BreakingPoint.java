package org.hantei.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.hantei.experiment.Verdict;
import org.hantei.scene.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * How one engine did at each value of a trial's parameter. An engine may fail at one value and pass at a harder one,
 * so every value is run, and none is inferred.
 *
 * @param holdsTo the hardest value that passed along with every easier one; null if the easiest failed
 * @param failsAt the easiest value that failed; null if none did
 */
public record BreakingPoint(
        @Nullable Double holdsTo, @Nullable Double failsAt, List<Double> passed, List<Double> failed) {
    /** Values past a run that did not finish are left out, since each could cost the whole time limit. */
    static BreakingPoint find(Parameter parameter, DoubleFunction<Attempt.Outcome> run) {
        List<Double> passed = new ArrayList<>();
        List<Double> failed = new ArrayList<>();
        Double holdsTo = null;
        for (double value : parameter.values()) {
            Attempt.Outcome outcome = run.apply(value);
            (outcome.verdict() == Verdict.PASS ? passed : failed).add(value);
            if (failed.isEmpty()) {
                holdsTo = value;
            } else if (outcome.problem() != null) {
                break;
            }
        }
        return new BreakingPoint(holdsTo, failed.isEmpty() ? null : failed.get(0), passed, failed);
    }

    /** Whether it passed at a value harder than one at which it failed. */
    public boolean erratic() {
        return !passed.isEmpty() && !passed.get(passed.size() - 1).equals(holdsTo);
    }
}
