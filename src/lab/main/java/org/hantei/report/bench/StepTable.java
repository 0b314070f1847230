package org.hantei.report.bench;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hantei.experiment.Ratio;
import org.hantei.io.Table;
import org.hantei.results.MeasurementDetails;
import org.hantei.text.Text;

/** Step times with everything that they bought. */
final class StepTable {
    private StepTable() {}

    public static Table of(List<Contest> contests) {
        Table table = new Table(
                "engine",
                "step ms",
                "ratio (95% interval)",
                "whole tick ms",
                "forks",
                "overlap p99 px",
                "joint error px",
                "escapes",
                "contacts per body",
                "bytes per step",
                "phases, ms");
        for (Contest contest : contests) {
            FinishedBenchmark yardstick = contest.yardstick();
            table.addGroup(yardstick.crowd());
            for (FinishedBenchmark benchmark : contest.finished()) {
                MeasurementDetails.Run run = benchmark.run();
                table.add(
                        benchmark.name(),
                        benchmark.time(),
                        benchmark.equals(yardstick)
                                ? "1"
                                : benchmark.over(yardstick).map(Ratio::text).orElse("-"),
                        benchmark.wholeTick(),
                        Text.count(benchmark.timing().forks()),
                        Text.fixed(benchmark.overlap(), 2),
                        Optional.ofNullable(run.quality().jointErrorMax())
                                .map(error -> Text.fixed(error, 2))
                                .orElse("-"),
                        Text.count(run.quality().escapes()),
                        Text.fixed(run.quality().contactsPerBody(), 1),
                        Optional.ofNullable(run.stepBytes())
                                .map(bytes -> Text.count(Math.round(bytes)))
                                .orElse("-"),
                        run.phaseMillis().entrySet().stream()
                                .map(phase -> phase.getKey() + "\u00a0" + Text.fixed(phase.getValue(), 3))
                                .collect(Collectors.joining(", ")));
            }
        }
        return table;
    }
}
