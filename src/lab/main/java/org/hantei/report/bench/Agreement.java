package org.hantei.report.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.hantei.io.Document;
import org.hantei.io.Table;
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
        List<Comparison> others = comparisons(there);
        List<Twice> ratios = comparisons(here).stream()
                .flatMap(one -> others.stream()
                        .filter(other -> other.name().equals(one.name()))
                        .map(other -> new Twice(one, other)))
                .sorted(Comparator.comparingDouble(Twice::difference).reversed())
                .toList();
        return ratios.isEmpty() || !here.sharesHardwareWith(there)
                ? Optional.empty()
                : Optional.of(new Agreement(ratios));
    }

    private static List<Comparison> comparisons(Results results) {
        return Contest.in(results, Suite.LEAGUE).stream()
                .flatMap(contest -> contest.comparisons().stream())
                .filter(comparison -> comparison.ratio().isPresent())
                .toList();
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
