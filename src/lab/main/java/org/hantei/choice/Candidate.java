package org.hantei.choice;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.draw.Frame;
import org.hantei.engine.Entrant;
import org.hantei.referee.RunResult;
import org.jspecify.annotations.Nullable;

/**
 * One engine, at the cheapest settings found that give the quality asked for, or else at those that came closest.
 *
 * @param sampled true if it was so far over the budget on an excerpt of the scene that the run is only of that
 * @param cutShort true if the search for settings ran out of time
 * @param tried the runs that the search for settings made, in order
 * @param picture its last tick
 */
public record Candidate(
        RunResult run,
        boolean fits,
        boolean sampled,
        boolean cutShort,
        List<Tried> tried,
        List<TrialResult> trials,
        @Nullable Headroom headroom,
        @Nullable Frame picture) {

    /** Settings that the search ran, on an excerpt of the scene or on all of it. */
    public record Tried(RunResult run, boolean excerpt) {}

    public Entrant entrant() {
        return run.entrant();
    }

    /** What 99% of its ticks cost at most; infinite if it did not run. */
    public double costMillis() {
        RunResult.Measured measured = run.measured();
        return measured == null ? Double.POSITIVE_INFINITY : measured.cost().p99();
    }

    public Stream<TrialResult> failures() {
        return trials.stream().filter(TrialResult::failed);
    }

    Candidate withHeadroom(@Nullable Headroom found) {
        return new Candidate(run, fits, sampled, cutShort, tried, trials, found, picture);
    }
}
