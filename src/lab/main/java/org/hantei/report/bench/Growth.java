package org.hantei.report.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.hantei.text.Text;

/** What a curve of time against size says. Between two measured sizes it is taken to be straight on log-log axes. */
final class Growth {
    /** Below this size fixed costs bend the curve, so it is left out of the fit. */
    static final int FIT_FROM = 100;

    private Growth() {}

    /** The least-squares slope on log-log axes: 1 is linear and 2 is quadratic. */
    public static OptionalDouble exponent(List<FinishedBenchmark> curve) {
        List<FinishedBenchmark> fitted =
                curve.stream().filter(benchmark -> benchmark.size() >= FIT_FROM).toList();
        double middle = fitted.stream()
                .mapToDouble(benchmark -> Math.log(benchmark.size()))
                .average()
                .orElse(0);
        double spread = fitted.stream()
                .mapToDouble(benchmark -> Math.pow(Math.log(benchmark.size()) - middle, 2))
                .sum();
        double rise = fitted.stream()
                .mapToDouble(benchmark -> (Math.log(benchmark.size()) - middle) * Math.log(benchmark.millis()))
                .sum();
        return fitted.size() < 2 ? OptionalDouble.empty() : OptionalDouble.of(rise / spread);
    }

    /** The size from which a curve stays under a rival's, in words. */
    public static String overtakes(List<FinishedBenchmark> curve, List<FinishedBenchmark> rival) {
        TreeMap<Integer, Double> lead = new TreeMap<>();
        curve.forEach(ours -> rival.stream()
                .filter(theirs -> theirs.size() == ours.size())
                .forEach(theirs -> lead.put(ours.size(), theirs.millis() / ours.millis())));
        Optional<Integer> lastLoss = lead.descendingKeySet().stream()
                .filter(size -> lead.getOrDefault(size, 0.0) <= 1)
                .findFirst();
        if (lastLoss.isEmpty()) {
            return lead.isEmpty() ? "-" : Text.count(lead.firstKey()) + " or fewer";
        }
        Map.Entry<Integer, Double> win = lead.higherEntry(lastLoss.get());
        return win == null
                ? "not by " + Text.count(lastLoss.get())
                : "about "
                        + rounded(sizeAt(
                                1,
                                lastLoss.get(),
                                lead.getOrDefault(lastLoss.get(), 1.0),
                                win.getKey(),
                                win.getValue()));
    }

    /** The size at which the mean step reaches a budget, in words. */
    public static String capacity(List<FinishedBenchmark> curve, double budgetMillis) {
        FinishedBenchmark fits = null;
        for (FinishedBenchmark benchmark : FinishedBenchmark.bySize(curve)) {
            double millis = benchmark.millis();
            if (millis > budgetMillis) {
                return fits == null
                        ? "fewer than " + Text.count(benchmark.size())
                        : "about "
                                + rounded(sizeAt(budgetMillis, fits.size(), fits.millis(), benchmark.size(), millis));
            }
            fits = benchmark;
        }
        return "at least " + Text.count(fits == null ? 0 : fits.size());
    }

    private static double sizeAt(double value, int lowSize, double low, int highSize, double high) {
        double from = Math.max(1, lowSize);
        return from
                * Math.pow(
                        highSize / from, Math.log(value / Math.max(1e-9, low)) / Math.log(high / Math.max(1e-9, low)));
    }

    private static String rounded(double size) {
        return Text.count(BigDecimal.valueOf(size).round(new MathContext(2)).longValue());
    }
}
