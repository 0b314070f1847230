package org.hantei.scene;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.hantei.engine.Range;
import org.jspecify.annotations.Nullable;

/**
 * One range that one number must be in after the last tick.
 *
 * @param body the body or group that it is about, or null for a measure of the whole run or of a cast
 * @param cast the query that it is about, if any
 */
public record Expectation(@Nullable String body, @Nullable Cast cast, Measure measure, double min, double max) {
    public Expectation(@Nullable String body, Measure measure, double min, double max) {
        this(body, null, measure, min, max);
    }

    public enum Measure {
        X,
        Y,
        VX,
        VY,
        ANGLE,
        COUNT,
        OVERLAP_P99,
        OVERLAP_MAX,
        OVERLAP_FINAL,
        WALL_OVERLAP_MAX,
        ESCAPES,
        JITTER,
        PEAK_SPEED,
        JOINT_ERROR_MAX,
        ENERGY_GAIN,
        MOMENTUM_ERROR,
        UNREPORTED_PUSHES,
        SCORE,
        DISTANCE,
        NORMAL_X,
        NORMAL_Y;

        public static final Set<Measure> OF_A_BODY = Collections.unmodifiableSet(EnumSet.range(X, COUNT));
        public static final Set<Measure> OF_A_RUN = Collections.unmodifiableSet(EnumSet.range(OVERLAP_P99, SCORE));
        public static final Set<Measure> OF_A_CAST = Collections.unmodifiableSet(EnumSet.range(DISTANCE, NORMAL_Y));
        /** The measures of a run that are only taken where a scene expects them. */
        public static final Set<Measure> BALANCES =
                Collections.unmodifiableSet(EnumSet.range(ENERGY_GAIN, UNREPORTED_PUSHES));

        /** As files spell it: {@code overlapP99}. */
        public String key() {
            return Pattern.compile("_(.)")
                    .matcher(name().toLowerCase(Locale.ROOT))
                    .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
        }
    }

    /** How far a value is outside the range; zero or less inside it. */
    public double missedBy(double value) {
        return Math.max(min - value, value - max);
    }

    /**
     * Whether a value is in the range or just outside it. A range with two ends is taken twice as wide. A single limit
     * is doubled if it is on an error, moved by 1 px if it is on a position, and otherwise moved by a tenth.
     */
    public boolean isNearlyMetBy(double value) {
        double limit = Math.abs(Double.isFinite(max) ? max : min);
        double slack =
                switch (measure) {
                    case X, Y -> 1;
                    case OVERLAP_P99, OVERLAP_MAX, OVERLAP_FINAL, WALL_OVERLAP_MAX, JITTER, JOINT_ERROR_MAX ->
                        Double.isFinite(max) ? limit : limit / 10;
                    default -> limit / 10;
                };
        return missedBy(value) <= (Double.isFinite(max - min) ? (max - min) / 2 : slack);
    }

    /** The range in words: {@code 511 to 517}, {@code at most 0}. */
    public String wanted() {
        if (Double.isInfinite(min) || Double.isInfinite(max)) {
            return Double.isInfinite(min) ? "at most " + Range.plain(max) : "at least " + Range.plain(min);
        }
        return min == max ? Range.plain(min) : Range.plain(min) + " to " + Range.plain(max);
    }
}
