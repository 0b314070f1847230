package org.hantei.choice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.hantei.draw.Frame;
import org.hantei.engine.Entrant;
import org.hantei.engine.Range;
import org.hantei.referee.Quality;
import org.hantei.referee.RunResult;
import org.jspecify.annotations.Nullable;

/**
 * One run, judged for safety from tick 0 and for overlap over the measured ticks.
 *
 * @param picture its last tick
 * @param spent the CPU time that it took
 */
public record Audit(
        RunResult run, long seed, Safety safety, @Nullable Frame picture, Duration spent) {
    /** Any safety fault ranks below any overlap that a run is likely to have. */
    private static final double UNSAFE = 100;

    /** For an engine that was not run. */
    static Audit notRun(RunResult ruling, long seed) {
        return new Audit(ruling, seed, Safety.NO_FAULTS, null, Duration.ZERO);
    }

    /** For a run that was only refereed over its measured ticks. */
    static Audit ofMeasuredTicks(RunResult run, long seed) {
        Quality quality = Objects.requireNonNull(run.measured()).quality();
        return new Audit(run, seed, new Safety(quality.escapes(), 0, quality.wallOverlapMax(), 0), null, Duration.ZERO);
    }

    public Entrant entrant() {
        return run.entrant();
    }

    /** Whether it finished safely, within the overlap, and met the scene's own expectations. */
    boolean passes(double overlapPx) {
        RunResult.Measured measured = run.measured();
        return measured != null
                && run.passed()
                && safety.isWithin(overlapPx)
                && measured.quality().overlapP99() <= overlapPx;
    }

    /** How far it is from passing, for ranking. It is 1 at the limit, and each other fault adds to it. */
    double shortfall(double overlapPx) {
        RunResult.Measured measured = run.measured();
        return measured == null
                ? Double.POSITIVE_INFINITY
                : Math.max(1, measured.quality().overlapP99() / overlapPx)
                        + Math.max(0, safety.wallDepth() / (Safety.WALL_DEPTH_FACTOR * overlapPx) - 1)
                        + UNSAFE * Math.log1p(Math.max(safety.escapes(), safety.lost()))
                        + run.missed().size();
    }

    /** Why it does not pass, as clauses. */
    List<String> faults(double overlapPx) {
        RunResult.Measured measured = run.measured();
        RunResult.Problem problem = run.problem();
        List<String> faults = new ArrayList<>(safety.faults(overlapPx));
        if (problem != null) {
            faults.add("it fails at tick " + problem.tick() + " (" + problem.cause() + ")");
        }
        if (measured != null && measured.quality().overlapP99() > overlapPx) {
            faults.add("overlap is " + Words.pixels(measured.quality().overlapP99()) + ", over the "
                    + Range.plain(overlapPx) + " px allowed");
        }
        run.missed().forEach(check -> faults.add(check.inWords()));
        return faults;
    }

    /** The most by which a joint was broken, in px; 0 where there are none. */
    double jointError() {
        RunResult.Measured measured = run.measured();
        return measured == null
                ? 0
                : Objects.requireNonNullElse(measured.quality().jointErrorMax(), 0.0);
    }

    Audit withRun(RunResult retimed) {
        return new Audit(retimed, seed, safety, picture, spent);
    }
}
