package org.hantei.experiment;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;

/** One engine's mean time over another's, with a 95% confidence interval. */
public record Ratio(double value, double low, double high) {
    /** A headline's interval should lie within this many percent of its value. */
    public static final int PRECISE_PERCENT = 15;

    /**
     * The ratio estimator, with Student's t on its relative error. Whatever slows both of a pair alike cancels out.
     *
     * @param times at least two totals, each paired with the one in {@code baseline} that was timed alongside it
     */
    public static Ratio of(double[] times, double[] baseline) {
        int pairs = times.length;
        double total = DoubleStream.of(times).sum();
        double value = total / DoubleStream.of(baseline).sum();
        double squares = IntStream.range(0, pairs)
                .mapToDouble(pair -> Math.pow(times[pair] - value * baseline[pair], 2))
                .sum();
        return around(value, studentsT(pairs) * Math.sqrt(squares * pairs / (pairs - 1)) / total);
    }

    /** For two means that were not timed together, each with half its own interval. Their relative errors add in quadrature. */
    public static Ratio unpaired(double time, double error, double baseline, double baselineError) {
        return around(time / baseline, Math.hypot(error / time, baselineError / baseline));
    }

    /** Half the 95% interval of the mean of two or more samples. */
    public static double errorOfMean(List<Double> samples) {
        int count = samples.size();
        double mean = samples.stream().mapToDouble(sample -> sample / count).sum();
        double squares = samples.stream()
                .mapToDouble(sample -> Math.pow(sample - mean, 2))
                .sum();
        return studentsT(count) * Math.sqrt(squares / (count - 1) / count);
    }

    private static double studentsT(int samples) {
        return new TDistribution(samples - 1).inverseCumulativeProbability(0.975);
    }

    private static Ratio around(double value, double relativeError) {
        // Beyond a factor of a million an interval says nothing more, and it must stay finite.
        double factor = Math.min(1e6, Math.exp(relativeError));
        return new Ratio(value, value / factor, value * factor);
    }

    /** Whether the interval leaves no doubt which of the two is faster. */
    public boolean excludesOne() {
        return low > 1 || high < 1;
    }

    /** Whether it is within {@link #PRECISE_PERCENT} on both sides. */
    public boolean precise() {
        return high <= value * (1 + PRECISE_PERCENT / 100.0);
    }

    /** Whether some value lies in both intervals. */
    public boolean overlaps(Ratio other) {
        return low <= other.high && other.low <= high;
    }

    public Ratio inverse() {
        return new Ratio(1 / value, 1 / high, 1 / low);
    }

    /** As {@code 22 (19 to 25)}. */
    public String text() {
        return valueText() + " (" + intervalText() + ")";
    }

    /** Its last digit is the first one that is in doubt. */
    public String valueText() {
        return rounded(value, RoundingMode.HALF_EVEN);
    }

    /** The ends are rounded outward, so the interval is never shown narrower than it is. */
    public String intervalText() {
        return rounded(low, RoundingMode.FLOOR) + " to " + rounded(high, RoundingMode.CEILING);
    }

    private String rounded(double number, RoundingMode mode) {
        if (!(number > 0 && value > 0 && Double.isFinite(number + value + high + low))) {
            return "?";
        }
        int leading = (int) Math.floor(Math.log10(value));
        double doubt = Math.max(Double.MIN_NORMAL, (high - low) / 2);
        int place = Math.max(leading - 2, Math.min(leading, (int) Math.floor(Math.log10(doubt))));
        // One digit would move 1.4 to 1, which is further than a narrow interval reaches.
        place = place == leading && doubt < value / 3 ? place - 1 : place;
        BigDecimal exact = BigDecimal.valueOf(number).round(new MathContext(12));
        BigDecimal shown = exact.setScale(-place, mode);
        if (shown.signum() == 0 || number >= 10 * value) {
            shown = exact.round(new MathContext(1, mode));
        }
        return String.format(Locale.ROOT, "%,." + Math.max(0, shown.scale()) + "f", shown);
    }
}
