package org.hantei.results;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hantei.engine.Entrant;
import org.hantei.referee.Quality;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.jspecify.annotations.Nullable;

/**
 * What a time bought, from an untimed run in the same JVM.
 *
 * @param run null where no scene is played
 * @param sleep null unless the scene comes to rest, and was timed with sleep off
 */
public record MeasurementDetails(
        long seed,
        Map<String, Double> counters,
        @Nullable Run run,
        @Nullable Sleep sleep) {
    /** For each of several seeds, the first tick in which no body moved, or the limit if there was none before it. */
    public record Sleep(List<Integer> ticks, int limit) {}

    public MeasurementDetails withSleep(Sleep measured) {
        return new MeasurementDetails(seed, counters, run, measured);
    }

    /** Its {@code stepMillis} are by the clock of {@code hantei run}, and not JMH's. */
    public record Run(
            String engineVersion,
            @Nullable String engineTitle,
            Map<String, Object> settings,
            int bodies,
            String stateHash,
            Quality quality,
            RunResult.Millis stepMillis,
            double commandMillis,
            double readMillis,
            @Nullable Double stepBytes,
            Map<String, Double> phaseMillis) {}

    public static MeasurementDetails of(RunPlan plan, RunResult result) {
        RunResult.Measured measured = result.measured();
        if (measured == null) {
            throw new IllegalStateException(
                    Objects.requireNonNull(result.problem()).cause());
        }
        Entrant entrant = result.entrant();
        return new MeasurementDetails(
                plan.setup().seed(),
                measured.counters(),
                new Run(
                        entrant.engine().version(),
                        entrant.engine().title(),
                        entrant.settings().asMap(),
                        plan.setup().actors().size(),
                        measured.stateHash(),
                        measured.quality(),
                        measured.step(),
                        measured.commandMillis(),
                        measured.readMillis(),
                        measured.stepBytes(),
                        measured.phaseMillis()),
                null);
    }
}
