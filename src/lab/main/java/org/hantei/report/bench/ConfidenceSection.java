package org.hantei.report.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hantei.experiment.Ratio;
import org.hantei.io.Document;
import org.hantei.io.Table;
import org.hantei.results.Measurement;
import org.hantei.results.Results;
import org.hantei.text.Text;

/** Which headline ratios are not precise, where a second run of the league disagrees, and what failed. */
record ConfidenceSection(Results results, List<Comparison> headlines, Optional<Agreement> repeat) {
    Optional<String> headline() {
        List<String> clauses = new ArrayList<>();
        if (!headlines.isEmpty()) {
            clauses.add((headlines.size() - wide().size()) + " of " + headlines.size()
                    + " headline ratios have a 95% interval within " + Ratio.PRECISE_PERCENT + "%");
        }
        repeat.ifPresent(second -> clauses.add("a second run of the league agrees on " + second.score()));
        if (!failures().isEmpty()) {
            clauses.add(Text.count(failures().size(), "benchmark", "benchmarks") + " failed");
        }
        return clauses.isEmpty() ? Optional.empty() : Optional.of("In this run, " + String.join("; ", clauses) + ".");
    }

    private List<Comparison> wide() {
        return headlines.stream().filter(headline -> !headline.isPrecise()).toList();
    }

    private List<Measurement> failures() {
        return results.measurements().stream()
                .filter(measurement -> measurement.status() == Measurement.Status.FAILED
                        || measurement.status() == Measurement.Status.TIMED_OUT)
                .toList();
    }

    void write(Document document) {
        if (headline().isEmpty()) {
            return;
        }
        document.heading(2, "How sure the ratios are");
        document.list(failures().stream()
                .map(gap -> "Not ranked: " + gap.key().label() + " " + gap.whyMissing() + ".")
                .toList());
        if (!headlines.isEmpty()) {
            document.paragraph(
                    "The headline ratios are the league's, those against Box2D, those of a larger crowd and a second thread,"
                            + " naive's over the grid's, and the adapters'. "
                            + (wide().isEmpty()
                                    ? "Each has a 95% interval within " + Ratio.PRECISE_PERCENT + "% of it."
                                    : "These do not have a 95% interval within " + Ratio.PRECISE_PERCENT + "%:"));
        }
        Table table = new Table("ratio", "value (95% interval)", "forks");
        wide().forEach(headline -> table.add(
                headline.name(),
                headline.text(),
                Text.count(headline.above().timing().forks())));
        if (!table.isEmpty()) {
            document.table(table);
        }
        repeat.ifPresent(second -> {
            document.heading(3, "A second run of the league");
            second.write(document, "second run");
        });
    }
}
