package org.hantei.report.bench;

import java.util.List;
import java.util.stream.Collectors;
import org.hantei.io.Document;
import org.hantei.io.Table;
import org.hantei.results.MeasurementDetails;
import org.hantei.scene.Scene;
import org.hantei.text.Text;

/** For a workload that comes to rest: what a step costs while it is awake, and how soon it falls asleep. */
record SleepSection(List<Contest> league) {
    void write(Document document) {
        for (Contest contest : league) {
            Table table = new Table("engine", "step while awake, ms", "asleep after, s, for each seed");
            for (FinishedBenchmark benchmark : contest.finished()) {
                MeasurementDetails.Sleep sleep = benchmark.details().sleep();
                if (sleep != null) {
                    table.add(benchmark.engineName(), benchmark.time(), seconds(sleep));
                }
            }
            if (!table.isEmpty()) {
                document.heading(3, "Awake and asleep on " + contest.workload());
                document.paragraph("A sleeping heap costs almost nothing, so one mean would mostly show when it fell"
                        + " asleep. The league times it with sleep off, on several seeds. With sleep on, it is asleep"
                        + " from the first tick in which no body moves.");
                document.table(table);
            }
        }
    }

    private static String seconds(MeasurementDetails.Sleep sleep) {
        return sleep.ticks().stream()
                .map(tick -> tick < sleep.limit()
                        ? Text.fixed(tick * Scene.TICK_SECONDS, 1)
                        : "over " + Text.fixed(tick * Scene.TICK_SECONDS, 0))
                .collect(Collectors.joining(", "));
    }
}
