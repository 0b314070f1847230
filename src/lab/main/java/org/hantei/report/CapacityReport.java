package org.hantei.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.engine.Range;
import org.hantei.experiment.Capacity;
import org.hantei.experiment.Environment;
import org.hantei.io.Csv;
import org.hantei.io.Json;
import org.hantei.io.Table;
import org.hantei.referee.Quality;
import org.hantei.referee.RunResult;
import org.hantei.text.Text;

/** What {@code capacity} prints. */
public record CapacityReport(
        String scene, long seed, double budgetMillis, List<Capacity> capacities, Environment environment) {
    private static final int VERSION = 1;

    public String table() {
        Table table = new Table(
                "engine", "enemies", "step p99 ms", "step mean ms", "overlap p99 px", "escapes", "contacts per body");
        for (Capacity capacity : capacities) {
            RunResult.Measured measured = capacity.result().measured();
            String label = capacity.result().entrant().label();
            if (measured == null || !capacity.isKnown() || capacity.enemies() == 0) {
                table.add(label, measured == null || !capacity.isKnown() ? "-" : "none");
            } else {
                Quality quality = measured.quality();
                table.add(
                        label,
                        Text.count(capacity.enemies()),
                        Text.figure(measured.step().p99()),
                        Text.figure(measured.step().mean()),
                        Text.fixed(quality.overlapP99(), 2),
                        Text.count(quality.escapes()),
                        Text.fixed(quality.contactsPerBody(), 1));
            }
        }
        return Text.printable(scene) + ": the largest crowd with 99% of steps within " + Range.plain(budgetMillis)
                + " ms, found to 5%, seed " + seed + "\n\n"
                + table.text() + "\n" + ComparisonReport.lines(notes())
                + ComparisonReport.footer(
                        capacities.stream().map(capacity -> capacity.result().entrant()), environment);
    }

    /** Why a search ended short of the budget or found no crowd at all, and what else went wrong. */
    public Stream<String> notes() {
        return capacities.stream().flatMap(capacity -> {
            RunResult run = capacity.result();
            RunResult.Measured measured = run.measured();
            String limit = capacity.limit().orElse(null);
            String note = limit != null
                    ? (capacity.isKnown() ? " stopped short of the budget: " : " has no figure: ") + limit
                    : capacity.enemies() == 0 && measured != null
                            ? " has no time for even one enemy: with one, 99% of steps take up to "
                                    + Text.figure(measured.step().p99())
                                    + " ms; raise --budget above that, or simplify the level"
                            : null;
            Stream<String> others = measured == null
                    ? Stream.empty()
                    : ComparisonReport.strays(measured).map(stray -> " ran, but " + stray);
            String unsafe = run.entrant().has("continuous=false")
                    ? " has continuous collision off, which is not safe for fast bodies; hantei choose finds safe settings"
                    : null;
            return Stream.of(Stream.ofNullable(note), others, Stream.ofNullable(unsafe))
                    .flatMap(lines -> lines)
                    .map(line -> Text.printable(run.entrant().label() + line));
        });
    }

    public String json() {
        Map<String, Object> root = header();
        root.put("environment", environment);
        root.put("runs", capacities.stream().map(CapacityReport::fields).toList());
        return Json.write(root);
    }

    public String csv() {
        Csv csv = new Csv(
                "scene seed budgetMillis engine label status enemies limit stepMillisMean stepMillisP99 overlapP99 escapes contactsPerBody"
                        + " engineVersion settings hantei jvm os cpu cores version");
        for (Capacity capacity : capacities) {
            Map<String, Object> row = header();
            row.putAll(Json.fieldsOf(environment));
            row.putAll(fields(capacity));
            row.put(
                    "settings",
                    Text.settings(capacity.result().entrant().settings().asMap()));
            Optional.ofNullable(capacity.result().measured())
                    .ifPresent(measured -> row.putAll(ComparisonReport.flat(measured)));
            csv.add(row);
        }
        return csv.toString();
    }

    private Map<String, Object> header() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("version", VERSION);
        fields.put("scene", scene);
        fields.put("seed", seed);
        fields.put("budgetMillis", budgetMillis);
        return fields;
    }

    private static Map<String, Object> fields(Capacity capacity) {
        Map<String, Object> fields = ComparisonReport.fields(capacity.result(), false);
        if (capacity.isKnown()) {
            fields.put("enemies", capacity.enemies());
        }
        capacity.limit().ifPresent(limit -> fields.put("limit", limit));
        return fields;
    }
}
