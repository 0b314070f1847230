package org.hantei.report;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.experiment.Ratio;
import org.hantei.experiment.Versus;
import org.hantei.io.Csv;
import org.hantei.io.Json;
import org.hantei.io.Table;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.text.Text;

/** What {@code versus} prints. */
public record VersusReport(Versus versus) {
    public String table() {
        Table table = new Table(
                "engine", "ratio", "95% interval", "step mean ms", "step p99 ms", "overlap p99 px", "escapes");
        for (Versus.Entry entry : versus.entries()) {
            String label = entry.run().entrant().label();
            RunResult.Measured measured = entry.run().measured();
            Optional<Ratio> ratio = Optional.ofNullable(entry.ratio());
            if (measured == null) {
                table.add(label, "-", "-", "-", "-", "-", "-");
            } else {
                table.add(
                        label,
                        ratio.map(found -> found.valueText() + "x").orElse("-"),
                        ratio.map(Ratio::intervalText).orElse("-"),
                        Text.figure(measured.step().mean()),
                        Text.figure(measured.step().p99()),
                        Text.fixed(measured.quality().overlapP99(), 2),
                        Text.count(measured.quality().escapes()));
            }
        }
        RunPlan plan = versus.plan();
        String heading = String.format(
                Locale.ROOT,
                "%s: %,d bodies, seed %d, ticks %d to %d timed turn about, %s",
                plan.setup().scene().name(),
                plan.setup().actors().size(),
                plan.setup().seed(),
                plan.settle(),
                plan.ticks() - 1,
                versus.rounds() == 1 ? "once" : versus.rounds() + " times");
        return Text.printable(heading) + "\n\n" + table.text() + "\n"
                + ComparisonReport.lines(Stream.concat(verdicts(), notes()))
                + ComparisonReport.footer(
                        versus.entries().stream().map(entry -> entry.run().entrant()), versus.environment());
    }

    private Stream<String> verdicts() {
        String first = EngineNames.inFull(versus.entries().get(0).run().entrant());
        return versus.entries().stream()
                .flatMap(entry -> Stream.ofNullable(entry.ratio())
                        .map(ratio ->
                                verdict(first, EngineNames.inFull(entry.run().entrant()), ratio)))
                .map(Text::printable);
    }

    private static String verdict(String first, String other, Ratio ratio) {
        if (!ratio.excludesOne()) {
            return first + " and " + other + " cannot be told apart; more --rounds would narrow the interval";
        }
        return ratio.value() > 1
                ? first + " is " + ratio.valueText() + " times as fast as " + other
                : other + " is " + ratio.inverse().valueText() + " times as fast as " + first;
    }

    /** What went wrong, was approximated, or casts doubt on a time. */
    public Stream<String> notes() {
        return versus.entries().stream()
                .flatMap(
                        entry -> Stream.concat(
                                ComparisonReport.notes(entry.run()),
                                entry.compiled() || entry.run().measured() == null
                                        ? Stream.empty()
                                        : Stream.of(
                                                Text.printable(entry.run()
                                                                .entrant()
                                                                .label())
                                                        + " was still being compiled when the timing began, so it may be faster than this")));
    }

    public String json() {
        Map<String, Object> root = header();
        root.put("environment", versus.environment());
        root.put("runs", versus.entries().stream().map(VersusReport::fields).toList());
        return Json.write(root);
    }

    public String csv() {
        Csv csv = new Csv(
                "scene enemies ticks settle seed rounds engine label status ratio ratioLow ratioHigh stepMillisMean"
                        + " stepMillisP50 stepMillisP99 commandMillis readMillis overlapP99 overlapMax wallOverlapMax escapes"
                        + " contactsPerBody stateHash engineVersion settings hantei jvm os cpu cores version");
        for (Versus.Entry entry : versus.entries()) {
            Map<String, Object> row = header();
            row.putAll(Json.fieldsOf(versus.environment()));
            row.putAll(ComparisonReport.fields(entry.run(), false));
            row.put("settings", Text.settings(entry.run().entrant().settings().asMap()));
            Optional.ofNullable(entry.run().measured())
                    .ifPresent(measured -> row.putAll(ComparisonReport.flat(measured)));
            Optional.ofNullable(entry.ratio())
                    .ifPresent(ratio -> row.putAll(
                            Map.of("ratio", ratio.value(), "ratioLow", ratio.low(), "ratioHigh", ratio.high())));
            csv.add(row);
        }
        return csv.toString();
    }

    private Map<String, Object> header() {
        Map<String, Object> fields = ComparisonReport.header(versus.plan());
        fields.put("rounds", versus.rounds());
        return fields;
    }

    private static Map<String, Object> fields(Versus.Entry entry) {
        Map<String, Object> fields = ComparisonReport.fields(entry.run(), false);
        Optional.ofNullable(entry.ratio()).ifPresent(ratio -> fields.put("ratio", ratio));
        return fields;
    }
}
