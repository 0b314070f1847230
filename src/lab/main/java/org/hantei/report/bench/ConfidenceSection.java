package org.hantei.report.bench;

import java.util.List;
import java.util.Optional;
import org.hantei.experiment.Ratio;
import org.hantei.io.Document;
import org.hantei.results.Measurement;
import org.hantei.results.Results;
import org.hantei.text.Text;

/** Which headline ratios are not precise, how far a second run of the league differs, and what failed. */
record ConfidenceSection(Results results, List<Comparison> headlines, Optional<Agreement> repeat) {
    void write(Document document) {
        List<String> failures = results.measurements().stream()
                .filter(measurement -> measurement.status() == Measurement.Status.FAILED
                        || measurement.status() == Measurement.Status.TIMED_OUT)
                .map(gap -> "Not ranked: " + gap.key().label() + " " + gap.whyMissing() + ".")
                .toList();
        if (failures.isEmpty() && headlines.isEmpty() && repeat.isEmpty()) {
            return;
        }
        document.heading(2, "How sure the ratios are");
        document.list(failures);
        if (!headlines.isEmpty()) {
            List<String> wide = headlines.stream()
                    .filter(headline -> !headline.isPrecise())
                    .map(headline -> headline.name() + ", after " + Text.count(headline.rounds(), "round", "rounds"))
                    .toList();
            document.paragraph("The headline ratios are the fastest engine's lead on each workload, and the grid's over"
                    + " naive. " + (headlines.size() - wide.size()) + " of " + headlines.size()
                    + " have a 95% interval within " + Ratio.PRECISE_PERCENT + "%."
                    + (wide.isEmpty() ? "" : " These do not:"));
            document.list(wide);
        }
        repeat.ifPresent(second -> second.write(document, "second run"));
    }
}
