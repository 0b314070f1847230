package org.hantei.report.bench;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hantei.experiment.Ratio;
import org.hantei.io.Document;
import org.hantei.io.Table;
import org.hantei.results.Measurement;
import org.hantei.results.Results;
import org.hantei.results.Suite;

/** The baseline may be of another version of Hantei or Java, which is the point of it, but not of another machine. */
record BaselineSection(Results results, Results baseline) {
    void write(Document document) {
        document.heading(2, "Against the baseline");
        if (!results.sharesHardwareWith(baseline)) {
            document.paragraph("The baseline is from another machine ("
                    + baseline.environment().summary() + "), so no time is compared with it.");
            return;
        }
        Map<Measurement.Key, List<FinishedBenchmark>> before =
                FinishedBenchmark.group(timed(baseline), BaselineSection::work);
        Table changes =
                new Table("benchmark", "baseline ms", "now ms", "now over baseline", "baseline quality", "quality now");
        int shared = 0;
        for (FinishedBenchmark now : timed(results)) {
            List<FinishedBenchmark> earlier = before.getOrDefault(work(now), List.of());
            boolean scene = now.measurement().key().suite().playsAScene();
            shared += earlier.isEmpty() ? 0 : 1;
            earlier.stream()
                    .limit(1)
                    .filter(now::barMisses)
                    .forEach(old -> changes.add(
                            now.measurement().key().label(),
                            old.time(),
                            now.time(),
                            now.over(old).map(Ratio::text).orElse("-"),
                            scene ? old.quality() : "",
                            scene ? now.quality() : ""));
        }
        document.paragraph("Of the " + shared + " benchmarks in both, "
                + (changes.isEmpty() ? "none changed beyond the error bars." : "these changed beyond the error bars.")
                + " The two runs did not take turns, so a change may be the machine's.");
        if (!changes.isEmpty()) {
            document.table(changes);
        }
        Agreement.between(results, baseline).ifPresent(league -> league.write(document, "baseline"));
    }

    private static List<FinishedBenchmark> timed(Results results) {
        return Stream.of(Suite.values())
                .filter(suite -> suite != Suite.ALLOCATION)
                .flatMap(suite -> FinishedBenchmark.in(results, suite).stream())
                .toList();
    }

    /** Four suites time the same step, and version 1 had neither the league nor the duels. */
    private static Measurement.Key work(FinishedBenchmark benchmark) {
        Measurement.Key key = benchmark.measurement().key();
        return key.suite() == Suite.LEAGUE || key.suite() == Suite.DUELS || key.suite() == Suite.LOSSES
                ? new Measurement.Key(Suite.STEP, key.workload(), key.subject(), key.size())
                : key;
    }
}
