package org.hantei.report.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.io.Document;
import org.hantei.io.Table;
import org.hantei.results.Measurement;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.text.Text;

/** How far the league's ratios differ between two runs. */
record Agreement(List<Agreement.Twice> ratios) {
    record Twice(Comparison here, Comparison there) {
        /** By what fraction the larger of the two exceeds the smaller. */
        double difference() {
            double quotient = here.ratio().orElseThrow().value()
                    / there.ratio().orElseThrow().value();
            return Math.max(quotient, 1 / quotient) - 1;
        }
    }

    /** Empty if the two have no ratio in common, or are from different machines. */
    static Optional<Agreement> between(Results here, Results there) {
        List<Contest> others = Contest.in(there, Suite.LEAGUE);
        List<Twice> ratios = Contest.in(here, Suite.LEAGUE).stream()
                .flatMap(one -> others.stream().flatMap(other -> shared(one, other)))
                .sorted(Comparator.comparingDouble(Twice::difference).reversed())
                .toList();
        return ratios.isEmpty() || !here.sharesHardwareWith(there)
                ? Optional.empty()
                : Optional.of(new Agreement(ratios));
    }

    /** The ratios among the benchmarks that both finished. A second run may have only a workload's two fastest engines. */
    private static Stream<Twice> shared(Contest here, Contest there) {
        Map<Measurement.Key, FinishedBenchmark> twins = there.finished().stream()
                .collect(Collectors.toMap(Agreement::key, twin -> twin, (earlier, later) -> later));
        Contest common = new Contest(here.finished().stream()
                .map(FinishedBenchmark::measurement)
                .filter(entry -> twins.containsKey(entry.key()))
                .toList());
        if (common.entries().isEmpty()) {
            return Stream.empty();
        }
        return common.comparisons().stream()
                .map(one -> new Twice(
                        one,
                        new Comparison(
                                one.name(),
                                Objects.requireNonNull(twins.get(key(one.above()))),
                                Objects.requireNonNull(twins.get(key(one.below()))))))
                .filter(twice ->
                        twice.here.ratio().isPresent() && twice.there.ratio().isPresent());
    }

    private static Measurement.Key key(FinishedBenchmark benchmark) {
        return benchmark.measurement().key();
    }

    void write(Document document, String other) {
        int count = ratios.size();
        double median = (ratios.get((count - 1) / 2).difference()
                        + ratios.get(count / 2).difference())
                / 2;
        document.paragraph("Over the league's " + Text.count(count, "ratio", "ratios") + ", this run and the " + other
                + " differ by " + percent(median) + " at the median. The largest difference is "
                + percent(ratios.get(0).difference()) + ", for "
                + ratios.get(0).here.name() + ".");
        Table table = new Table("ratio", "this run", other, "difference");
        ratios.forEach(twice ->
                table.add(twice.here.name(), twice.here.text(), twice.there.text(), percent(twice.difference())));
        document.details("Every ratio of the league, beside the " + other + "'s", table);
    }

    private static String percent(double fraction) {
        return Math.round(100 * fraction) + "%";
    }
}
