package org.hantei.trial;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Verdict;
import org.hantei.referee.Check;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.Scene;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;

/** A trial as it is about to be run, perhaps with remedies applied. */
public record Attempt(Scene scene, Entrant entrant) {
    RunPlan plan() {
        return RunPlan.of(Setup.of(scene));
    }

    /** With a remedy that a scorecard found for it, by the words of {@link Scorecard.Fix#change}. */
    public Attempt withRemedy(String change) {
        Attempt attempt = this;
        for (String part : change.split(" and ", -1)) {
            Attempt before = attempt;
            attempt = Remedy.ALL.stream()
                    .filter(remedy -> remedy.change().equals(part))
                    .flatMap(remedy -> remedy.apply(before).stream())
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("the remedy '" + part + "' does not apply here"));
        }
        return attempt;
    }

    /** With those of the remedies that change anything. */
    Attempt with(List<Remedy> remedies) {
        Attempt attempt = this;
        for (Remedy remedy : remedies) {
            attempt = remedy.apply(attempt).orElse(attempt);
        }
        return attempt;
    }

    Outcome run() {
        return judge(Runner.run(plan(), entrant));
    }

    /** Runs it as a remedy for another entrant's failure. A {@link HollowPass} counts as a failure. */
    Outcome runInPlaceOf(Entrant original, double topSpeed) {
        RunPlan plan = plan();
        HollowPass watcher = new HollowPass();
        Outcome outcome = judge(Runner.run(plan, entrant, watcher::observe));
        boolean hollow = outcome.verdict() == Verdict.PASS
                && (watcher.frozeABody()
                        || HollowPass.dropsAFeature(plan.setup(), original, entrant)
                        || HollowPass.capsSpeed(original, entrant, topSpeed));
        return hollow ? Outcome.unfinished(Verdict.FAIL, "It passes only by changing what the trial asks.") : outcome;
    }

    /** The fastest that any body started at or reached. */
    double topSpeed(RunResult result) {
        RunResult.Measured measured = result.measured();
        return Setup.of(scene)
                .everyActor()
                .mapToDouble(actor -> actor.body().velocity().length())
                .reduce(measured == null ? 0 : measured.quality().peakSpeed(), Math::max);
    }

    private Outcome judge(RunResult result) {
        RunResult.Measured measured = result.measured();
        if (measured == null) {
            RunResult.Problem problem = Objects.requireNonNull(result.problem());
            return result.status() == RunResult.Status.UNSUPPORTED
                    ? Outcome.unfinished(Verdict.UNSUPPORTED, "It cannot run: " + problem.cause() + ".")
                    : Outcome.unfinished(
                            Verdict.FAIL, "It failed at tick " + problem.tick() + ": " + problem.cause() + ".");
        }
        boolean near = IntStream.range(0, measured.checks().size()).allMatch(index -> {
            Double value = measured.checks().get(index).measured();
            return value != null && scene.expectations().get(index).isNearlyMetBy(value);
        });
        return new Outcome(
                result.passed() ? Verdict.PASS : Verdict.FAIL,
                near,
                measured.checks(),
                null,
                topSpeed(result),
                List.of());
    }

    /**
     * What the child answers.
     *
     * @param near whether every expectation was met, or nearly
     * @param problem set if the run did not finish
     * @param stepMillis for a timed request, the mean step without the remedies and with them
     */
    record Outcome(
            Verdict verdict,
            boolean near,
            List<Check> checks,
            @Nullable String problem,
            double topSpeed,
            List<Double> stepMillis) {
        static Outcome unfinished(Verdict verdict, String problem) {
            return new Outcome(verdict, false, List.of(), problem, 0, List.of());
        }

        Outcome withTimes(List<Double> times) {
            return new Outcome(verdict, near, checks, problem, topSpeed, times);
        }
    }
}
