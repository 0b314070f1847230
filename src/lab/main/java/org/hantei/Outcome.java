package org.hantei;

import java.util.Locale;
import java.util.Optional;
import org.hantei.referee.RunResult;

/** What one engine made of a scene. Asking for a measure of a run that did not finish is an {@link IllegalStateException}. */
public final class Outcome {
    private final RunResult run;

    Outcome(RunResult run) {
        this.run = run;
    }

    /** The text that the engine was chosen by. */
    public String engine() {
        return run.entrant().label();
    }

    /** Why the run did not finish, if it did not. */
    public Optional<String> problem() {
        return Optional.ofNullable(run.problem()).map(RunResult.Problem::cause);
    }

    /** Whether it finished and met all that the scene expects. */
    public boolean passed() {
        return run.passed();
    }

    public String stateHash() {
        return measured().stateHash();
    }

    public double stepMillis() {
        return measured().step().mean();
    }

    public double stepMillisP99() {
        return measured().step().p99();
    }

    /** In pixels, over all dynamic bodies and measured ticks. */
    public double overlapP99() {
        return measured().quality().overlapP99();
    }

    /** How many bodies came out on the far side of a wall. */
    public int escapes() {
        return measured().quality().escapes();
    }

    private RunResult.Measured measured() {
        RunResult.Measured measured = run.measured();
        if (measured == null) {
            throw new IllegalStateException(toString());
        }
        return measured;
    }

    /** One line for people. Its wording may change. */
    @Override
    public String toString() {
        return problem()
                .map(cause -> engine() + " did not finish: " + cause)
                .orElseGet(() -> String.format(
                        Locale.ROOT,
                        "%s: %.3f ms a step, overlap %.2f px, %d escapes",
                        engine(),
                        stepMillis(),
                        overlapP99(),
                        escapes()));
    }
}
