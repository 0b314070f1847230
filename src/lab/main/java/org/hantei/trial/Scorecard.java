package org.hantei.trial;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.hantei.experiment.Environment;
import org.hantei.experiment.Verdict;
import org.hantei.referee.Check;
import org.hantei.scene.Parameter;
import org.jspecify.annotations.Nullable;

/** Trials against engines. A field that the first release did not write is nullable, so that its files still open. */
public record Scorecard(int version, List<String> engines, List<Row> trials, Environment environment) {
    public static final int VERSION = 1;
    /** The subject of a trial that is not built in. */
    public static final String USERS_SUBJECT = "Your scenes";

    public Scorecard {
        if (engines != null
                && trials != null
                && trials.stream().anyMatch(row -> row.results().size() != engines.size())) {
            throw new IllegalArgumentException("a trial does not have one result for each engine");
        }
    }

    public boolean anyFailed() {
        return trials.stream().flatMap(row -> row.results().stream()).anyMatch(cell -> cell.verdict() == Verdict.FAIL);
    }

    /** The same trials, on those engines whose labels are accepted. */
    public Scorecard only(Predicate<String> label) {
        List<Row> rows = trials.stream()
                .map(row -> new Row(
                        row.name,
                        row.description,
                        row.subject,
                        row.parameter,
                        row.seed,
                        row.results.stream()
                                .filter(cell -> label.test(cell.engine))
                                .toList()))
                .toList();
        return new Scorecard(version, engines.stream().filter(label).toList(), rows, environment);
    }

    public record Row(
            String name,
            String description,
            @Nullable String subject,
            @Nullable Parameter parameter,
            long seed,
            List<Cell> results) {}

    /** What stands behind a cell's cause. */
    public enum CauseSource {
        /** One of Hantei's tests shows the mechanism: see {@link Cause}. */
        TEST,
        /** The scene's own {@code causes} say so. */
        SCENE,
        /** The engine could not run the trial, or did not finish. */
        RUN,
        /** Nothing: the text gives only what was observed. */
        NONE;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One trial on one engine.
     *
     * @param engineTitle null if the file does not say
     * @param verdict at the parameter's own value, if the trial has one
     * @param nearMiss set for a failure only
     * @param cause why it failed or is unsupported, or else what was observed
     * @param remedy the cheapest remedy that made it pass
     * @param remediesTried how many were run to find that out
     */
    public record Cell(
            String engine,
            String engineVersion,
            @Nullable String engineTitle,
            Map<String, Object> settings,
            Verdict verdict,
            @Nullable Boolean nearMiss,
            List<Check> checks,
            List<String> approximated,
            @Nullable BreakingPoint breakingPoint,
            @Nullable String cause,
            @Nullable CauseSource causeSource,
            @Nullable Fix remedy,
            int remediesTried) {
        public boolean missedNarrowly() {
            return Boolean.TRUE.equals(nearMiss);
        }
    }

    /**
     * A remedy that was run, with its checks and the mean step in ms without it and with it.
     *
     * @param failsAt an easier value of the parameter at which it is no cure, if there is one
     */
    public record Fix(
            String change,
            List<Check> checks,
            double stepMillisBefore,
            double stepMillisAfter,
            @Nullable Double failsAt) {}
}
