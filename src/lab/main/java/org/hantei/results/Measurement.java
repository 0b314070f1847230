package org.hantei.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.hantei.engine.EngineSpec;
import org.hantei.experiment.Ratio;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;

/** One benchmark's result. It has a timing and details if its status is OK, and a cause if not. */
public record Measurement(
        Key key,
        Status status,
        @Nullable String cause,
        @Nullable Timing timing,
        @JsonProperty("facts") @Nullable MeasurementDetails details) {
    /** Ends the workload's name for a baseline that runs a library without its adapter. */
    public static final String DIRECT = ", direct";

    /** The workload of the arena, long after its crowd has gathered into one heap. */
    public static final String PACKED = "arena, packed";

    public Measurement {
        if (key != null
                && status == Status.OK
                && (timing == null
                        || details == null
                        || timing.millis() <= 0
                        || (key.suite().playsAScene() && details.run() == null))) {
            throw new IllegalArgumentException("a finished benchmark has no time or no details");
        }
    }

    public enum Status {
        OK,
        FAILED,
        TIMED_OUT,
        LEFT_OUT;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /**
     * What was measured.
     *
     * @param workload a scene, a layout of boxes, or a kind of query
     * @param subject an engine with its settings, or a broadphase
     * @param size enemies, or boxes
     */
    public record Key(Suite suite, String workload, String subject, int size) {
        /** The engine that ran, or whose broadphase it is, as in {@code dyn4j tree}. */
        public String engineId() {
            return EngineSpec.parse(subject.split(" ", 2)[0]).id();
        }

        public String label() {
            return workloadLabel() + ", " + subject;
        }

        public String workloadLabel() {
            return suite.label() + ", " + workload + (size == 0 ? "" : " " + Text.count(size));
        }
    }

    /**
     * JMH's mean for one step or one frame.
     *
     * @param error half the 95% confidence interval; null with too few samples
     * @param bytes allocated in that time, if the GC profiler ran
     * @param bytesError half their interval
     * @param rounds null in results of version 1
     * @param tickMillis the step with its commands and read-out; null for an engine in another process, and before version 3
     */
    public record Timing(
            double millis,
            @Nullable Double error,
            int forks,
            int iterations,
            @Nullable Double bytes,
            @Nullable Double bytesError,
            @Nullable Rounds rounds,
            @Nullable Double tickMillis) {

        /** This time over another: round by round if they took turns, else from their error bars. Empty with neither. */
        public Optional<Ratio> over(Timing baseline) {
            if (rounds != null && baseline.rounds != null && rounds.pairWith(baseline.rounds)) {
                // The two fastest of a block have further rounds, after those that all of it had.
                int shared = Math.min(rounds.millis.size(), baseline.rounds.millis.size());
                return Optional.of(Ratio.of(rounds.first(shared), baseline.rounds.first(shared)));
            }
            return error == null || baseline.error == null
                    ? Optional.empty()
                    : Optional.of(Ratio.unpaired(millis, error, baseline.millis, baseline.error));
        }
    }

    /**
     * Each fork's mean, in the order that they ran.
     *
     * @param block the same for benchmarks whose forks took turns with each other, and for no others
     */
    public record Rounds(
            String block, @JsonProperty("forkMillis") List<Double> millis) {
        public Rounds {
            if (millis != null && !millis.stream().allMatch(time -> time != null && time > 0)) {
                throw new IllegalArgumentException("a fork has no time");
            }
        }

        private boolean pairWith(Rounds other) {
            return block.equals(other.block) && millis.size() > 1 && other.millis.size() > 1;
        }

        private double[] first(int count) {
            return millis.stream().limit(count).mapToDouble(Double::doubleValue).toArray();
        }
    }

    /** As {@code left out: it has no joints}. */
    public String whyMissing() {
        return status.label() + ": " + cause;
    }

    public static Measurement missing(Key key, Status status, String cause) {
        return new Measurement(key, status, cause, null, null);
    }
}
