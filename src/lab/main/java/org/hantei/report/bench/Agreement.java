package org.hantei.report.bench;

import java.util.List;
import java.util.Optional;
import org.hantei.io.Document;
import org.hantei.io.Table;
import org.hantei.results.Results;
import org.hantei.results.Suite;

/** The league's ratios in two runs. Two agree if their intervals meet. */
public record Agreement(List<Agreement.Twice> ratios) {
    public record Twice(Comparison here, Comparison there) {
        boolean agrees() {
            return here.ratio().orElseThrow().overlaps(there.ratio().orElseThrow());
        }
    }

    /** Empty if the two have no ratio in common, or are from different machines. */
    public static Optional<Agreement> between(Results here, Results there) {
        List<Comparison> others = comparisons(there);
        List<Twice> ratios = comparisons(here).stream()
                .flatMap(one -> others.stream()
                        .filter(other -> other.name().equals(one.name()))
                        .map(other -> new Twice(one, other)))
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

    /** As {@code 41 of 44 ratios}. */
    public String score() {
        return ratios.stream().filter(Twice::agrees).count() + " of " + ratios.size() + " ratios";
    }

    public void write(Document document, String other) {
        List<Twice> apart = ratios.stream().filter(twice -> !twice.agrees()).toList();
        document.paragraph("This run and the " + other + " agree on " + score() + " of the league, in that their"
                + " intervals meet." + (apart.isEmpty() ? "" : " They do not agree on these:"));
        if (!apart.isEmpty()) {
            document.table(table(apart, other));
        }
        document.details("Every ratio of the league, beside the " + other + "'s", table(ratios, other));
    }

    private static Table table(List<Twice> ratios, String other) {
        Table table = new Table("ratio", "this run", other, "agree");
        ratios.forEach(twice ->
                table.add(twice.here.name(), twice.here.text(), twice.there.text(), twice.agrees() ? "yes" : "no"));
        return table;
    }
}
