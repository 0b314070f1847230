package org.hantei.choice;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Capacity;
import org.hantei.referee.RunResult;
import org.jspecify.annotations.Nullable;

/**
 * One engine, at the settings that were found for it, or else at those that came closest.
 *
 * @param audit the run on the plan's own seed
 * @param worst the run that failed, which may be on another seed; the same as {@code audit} if none did
 * @param seeds how many seeds these settings passed on
 * @param sampled true if it was so far over the budget on an excerpt of the scene that only the excerpt was run
 * @param cutShort true if the search for settings ran out of time
 * @param tried the runs that the search made, in order
 */
public record Candidate(
        Audit audit,
        Audit worst,
        int seeds,
        boolean fits,
        Basis basis,
        boolean sampled,
        boolean cutShort,
        List<Tried> tried,
        List<TrialResult> trials,
        @Nullable Capacity capacity) {

    /** How the settings came about, from the most margin of safety to the least. */
    public enum Basis {
        /** The starting settings were safe. They may have been raised to meet the overlap. */
        SAFE_FROM_THE_START,
        RAISED_TO_BE_SAFE,
        LOWERED_FOR_THE_BUDGET
    }

    /** One run of the search, on an excerpt of the scene or on all of it, and how it went. */
    public record Tried(Entrant settings, long seed, boolean excerpt, String outcome) {}

    public RunResult run() {
        return audit.run();
    }

    public Entrant entrant() {
        return audit.entrant();
    }

    /** What 99% of its ticks cost at most; infinite if it did not run. */
    public double costMillis() {
        RunResult.Measured measured = run().measured();
        return measured == null ? Double.POSITIVE_INFINITY : measured.cost().p99();
    }

    public Stream<TrialResult> failures() {
        return trials.stream().filter(TrialResult::failed);
    }

    Candidate withCapacity(@Nullable Capacity found) {
        return new Candidate(audit, worst, seeds, fits, basis, sampled, cutShort, tried, trials, found);
    }
}
