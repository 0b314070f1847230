package org.hantei.report.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.io.Csv;
import org.hantei.io.Json;
import org.hantei.results.Measurement;
import org.hantei.results.MeasurementDetails;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.text.Text;

/** Benchmark results as a tidy table: one row for each benchmark. */
final class ResultsCsv {
    private ResultsCsv() {}

    static String of(List<Results> machines) {
        Csv csv = new Csv(
                "suite workload subject size status cause millis error forks iterations bytes boxTests pairs found stepBytes"
                        + " overlapP99 overlapMax wallOverlapMax escapes jitter contactsPerBody commandMillis readMillis stateHash"
                        + " seed engineVersion settings machine hantei jvm os cpu cores version"
                        + " ratio ratioLow ratioHigh ratioOver jointErrorMax tickMillis");
        for (Results results : machines) {
            Map<Measurement.Key, Comparison> comparisons = new HashMap<>();
            Stream.of(Suite.values())
                    .filter(suite -> suite != Suite.ALLOCATION && suite != Suite.ADAPTERS)
                    .flatMap(suite -> Contest.in(results, suite).stream())
                    .flatMap(contest -> contest.comparisons().stream())
                    .forEach(one -> comparisons.put(one.above().measurement().key(), one));
            for (Measurement measurement : results.measurements()) {
                Map<String, Object> row = Json.fieldsOf(measurement);
                MeasurementDetails details = measurement.details();
                MeasurementDetails.Run run = details == null ? null : details.run();
                Stream.of(
                                measurement.key(),
                                measurement.timing(),
                                details,
                                run,
                                run == null ? null : run.quality(),
                                results.environment())
                        .filter(Objects::nonNull)
                        .forEach(part -> row.putAll(Json.fieldsOf(part)));
                row.putAll(details == null ? Map.of() : details.counters());
                row.putAll(Map.of(
                        "settings",
                        run == null ? "" : Text.settings(run.settings()),
                        "machine",
                        results.machine(),
                        "version",
                        results.version()));
                Optional.ofNullable(comparisons.get(measurement.key()))
                        .ifPresent(comparison -> row.putAll(fieldsOf(comparison)));
                csv.add(row);
            }
        }
        return csv.toString();
    }

    private static Map<String, Object> fieldsOf(Comparison comparison) {
        return comparison
                .ratio()
                .map(ratio -> Map.<String, Object>of(
                        "ratio", ratio.value(),
                        "ratioLow", ratio.low(),
                        "ratioHigh", ratio.high(),
                        "ratioOver", comparison.below().subject()))
                .orElse(Map.of());
    }
}
