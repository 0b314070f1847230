package org.hantei.report.bench;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.io.Document;
import org.hantei.io.Table;
import org.hantei.results.Measurement;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;

/** Checks on the measuring itself: what the adapters add, what a tick allocates, and whether two clocks agree. */
record HarnessSection(Results results) {
    /** Each step through an adapter, over the same step straight on its library. */
    private List<Comparison> adapters() {
        List<FinishedBenchmark> all = FinishedBenchmark.in(results, Suite.ADAPTERS);
        return all.stream()
                .flatMap(through -> all.stream()
                        .filter(direct -> direct.workload().equals(through.workload() + Measurement.DIRECT)
                                && direct.subject().equals(through.subject()))
                        .map(direct -> new Comparison(through.crowd(), through, direct)))
                .toList();
    }

    void write(Document document) {
        List<FinishedBenchmark> allocation = FinishedBenchmark.in(results, Suite.ALLOCATION);
        Optional<String> clocks = clocks();
        if (adapters().isEmpty() && allocation.isEmpty() && clocks.isEmpty()) {
            return;
        }
        document.heading(2, "Adapters, allocation and clocks");
        if (!adapters().isEmpty()) {
            document.paragraph(
                    results.version() < 3
                            ? "A whole tick through Hantei's adapter, and written straight on the library:"
                            : "A step through Hantei's adapter, and the library's own step with no adapter:");
            Table table = new Table("engine", "workload", "adapter, ms", "direct, ms", "ratio (95% interval)");
            adapters()
                    .forEach(pair -> table.add(
                            pair.above().name(),
                            pair.name(),
                            pair.above().time(),
                            pair.below().time(),
                            pair.text()));
            document.table(table);
        }
        if (!allocation.isEmpty()) {
            document.paragraph("Bytes allocated on the Java heap. JMH's GC profiler counts a whole tick long after the"
                    + " start, with the scene's own steering and spawning and a few bytes of JMH's. The step alone is"
                    + " counted over the scene's measured ticks, in which buffers may still grow.");
            Table table = new Table("engine", "workload", "a whole tick, by JMH", "the step alone");
            allocation.forEach(benchmark -> table.add(
                    benchmark.name(),
                    benchmark.crowd(),
                    bytes(benchmark.timing().bytes())
                            + (benchmark.timing().bytesError() == null
                                    ? ""
                                    : " ± " + bytes(benchmark.timing().bytesError())),
                    bytes(benchmark.run().stepBytes())));
            document.table(table);
        }
        clocks.ifPresent(document::paragraph);
    }

    private static String bytes(@Nullable Double bytes) {
        return bytes == null ? "-" : Math.abs(bytes) < 10 ? Text.fixed(bytes, 1) : Text.count(Math.round(bytes));
    }

    private Optional<String> clocks() {
        double[] ratios = Stream.of(Suite.LEAGUE, Suite.DUELS, Suite.STEP)
                .flatMap(suite -> FinishedBenchmark.in(results, suite).stream())
                .filter(step -> step.size() >= 500)
                .mapToDouble(step -> step.run().stepMillis().mean() / step.millis())
                .sorted()
                .toArray();
        return ratios.length == 0
                ? Optional.empty()
                : Optional.of(
                        "Each step was also timed once by the clock of 'hantei run', with the referee working between ticks and another fork running. From 500 enemies up, that differs from JMH by "
                                + percent(ratios[ratios.length / 2]) + " at the median, and by " + percent(ratios[0])
                                + " to " + percent(ratios[ratios.length - 1]) + " in all.");
    }

    private static String percent(double ratio) {
        return String.format(Locale.ROOT, "%+d%%", Math.round(100 * (ratio - 1)));
    }
}
