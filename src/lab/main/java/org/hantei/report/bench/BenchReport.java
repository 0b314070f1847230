package org.hantei.report.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.EngineSpec;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Document;
import org.hantei.io.Table;
import org.hantei.io.TextFiles;
import org.hantei.law.LawCard;
import org.hantei.report.LawReport;
import org.hantei.report.ScorecardReport;
import org.hantei.results.Measurement;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.results.WindowFigures;
import org.hantei.text.Text;
import org.hantei.trial.Scorecard;
import org.jspecify.annotations.Nullable;

/** The report on one or more results folders. Times from different machines get separate parts, and never meet. */
public final class BenchReport {
    public static final String HTML_FILE = "report.html";
    /** What {@link #writeAll} writes, beside the charts. */
    public static final List<String> FILES =
            List.of(HTML_FILE, "README.md", "tables.md", "scorecard.md", "results.csv");

    private static final String TITLE = "Hantei benchmark report";

    private final Document document = new Document();
    private final List<Results> machines;
    private final List<Results> repeats;
    private final List<Scorecard> cards;
    private final List<LawCard> laws;

    private BenchReport(List<Path> folders, @Nullable Results baseline) {
        machines = byMachine(folders.stream().map(Results::read).toList());
        repeats = folders.stream()
                .flatMap(folder -> Results.repeatIn(folder).stream())
                .toList();
        cards = folders.stream()
                .flatMap(folder -> Results.scorecardIn(folder).stream())
                .distinct()
                .toList();
        laws = folders.stream()
                .flatMap(folder -> LawCard.in(folder).stream())
                .distinct()
                .toList();
        for (int i = 0; i < machines.size(); i++) {
            Results results = machines.get(i);
            document.heading(1, TITLE + (machines.size() > 1 ? ", machine " + (i + 1) + " of " + machines.size() : ""));
            document.paragraph(results.environment().summary() + ", JMH " + results.jmh() + "." + caveats(results));
            if (i == 0) {
                document.contents();
            }
            write(results, baseline);
        }
        folders.stream()
                .flatMap(folder -> WindowFigures.in(folder).stream())
                .distinct()
                .forEach(this::write);
        cards.forEach(this::write);
        laws.forEach(card -> new LawReport(card).addTo(document));
        document.heading(2, "Method");
        document.list(
                TextFiles.resource(BenchReport.class, "method.txt").lines().toList());
    }

    /** Where folders from one machine hold the same benchmark, the later folder's finished result is used. */
    public static BenchReport of(List<Path> folders, @Nullable Path baseline) {
        return new BenchReport(folders, baseline == null ? null : Results.read(baseline));
    }

    private static List<Results> byMachine(List<Results> runs) {
        List<Results> machines = new ArrayList<>();
        for (Results results : runs) {
            int same = IntStream.range(0, machines.size())
                    .filter(i -> machines.get(i).isFromTheSameMachineAs(results))
                    .findFirst()
                    .orElse(-1);
            if (same < 0) {
                machines.add(results);
            } else {
                machines.set(same, merged(machines.get(same), results));
            }
        }
        return machines;
    }

    private static Results merged(Results earlier, Results later) {
        Map<Measurement.Key, Measurement> merged = new LinkedHashMap<>();
        Stream.concat(earlier.measurements().stream(), later.measurements().stream())
                .forEach(next -> merged.merge(
                        next.key(), next, (old, fresh) -> fresh.status() == Measurement.Status.LEFT_OUT ? old : fresh));
        return (earlier.quick() ? earlier : later).with(List.copyOf(merged.values()));
    }

    private static String caveats(Results results) {
        boolean tookNoTurns = results.measurements().stream()
                .map(Measurement::timing)
                .anyMatch(timing -> timing != null && timing.rounds() == null);
        return (results.quick()
                        ? " This is a quick run, with small crowds and one fork for each benchmark. Its intervals leave out how forks differ, so cite a full run instead."
                        : "")
                + (tookNoTurns
                        ? " It has results of version 1, whose forks ran one after another and warmed up by iterations, so their ratios' intervals come from the two error bars."
                        : "");
    }

    private void write(Results results, @Nullable Results baseline) {
        List<Contest> leading = Contest.leading(results);
        StepSection steps = new StepSection(results);
        PairsSection pairs = new PairsSection(Contest.in(results, Suite.PAIRS));
        HarnessSection harness = new HarnessSection(results);
        ConfidenceSection confidence = new ConfidenceSection(
                results,
                Stream.concat(
                                leading.stream().flatMap(contest -> contest.lead().stream()),
                                pairs.naiveOverGrid().stream())
                        .toList(),
                repeats.stream()
                        .flatMap(repeat -> Agreement.between(results, repeat).stream())
                        .reduce((earlier, later) -> later));
        new Opening(leading, laws.stream().reduce((earlier, later) -> later)).write(document);
        if (baseline != null) {
            new BaselineSection(results, baseline).write(document);
        }
        new LossesSection(results).write(document);
        new WorkloadsSection(
                        leading,
                        Contest.in(results, Suite.DUELS),
                        Contest.in(results, Suite.LOSSES).stream()
                                .filter(contest -> !leading.contains(contest))
                                .toList())
                .write(document);
        confidence.write(document);
        steps.write(document);
        pairs.write(document);
        new SettingsSection(Contest.in(results, Suite.QUALITY), Contest.in(results, Suite.RESPONSES)).write(document);
        new QueriesSection(Contest.in(results, Suite.QUERIES)).write(document);
        harness.write(document);
        writeInventory(results);
    }

    private void writeInventory(Results results) {
        List<Measurement> missing = results.measurements().stream()
                .filter(measurement -> measurement.status() != Measurement.Status.OK)
                .toList();
        document.heading(2, "What was run");
        document.paragraph("Of " + results.measurements().size() + " benchmarks, "
                + (results.measurements().size() - missing.size()) + " finished.");
        Table gaps = new Table("benchmark", "status", "cause");
        missing.forEach(gap -> gaps.add(gap.key().label(), gap.status().label(), String.valueOf(gap.cause())));
        document.details("What was left out or failed (" + missing.size() + ")", gaps);
        Table settings = new Table("engine", "version", "settings");
        FinishedBenchmark.group(
                        Stream.of(Suite.LEAGUE, Suite.DUELS, Suite.STEP, Suite.LOSSES)
                                .flatMap(suite -> FinishedBenchmark.in(results, suite).stream())
                                .toList(),
                        FinishedBenchmark::subject)
                .forEach((engine, runs) -> settings.add(
                        engine,
                        runs.get(0).run().engineVersion(),
                        Text.settings(runs.get(0).run().settings()).replace(",", ", ")));
        document.details("Versions and settings", settings);
    }

    private void write(WindowFigures window) {
        document.heading(2, "The window");
        document.paragraph(window.environment().summary() + "; " + window.display() + ".");
        Table table = new Table("measure", "value", "unit", "method");
        window.figures()
                .forEach(figure -> table.add(
                        figure.measure(),
                        figure.value() == Math.rint(figure.value())
                                ? Text.count(Math.round(figure.value()))
                                : Text.figure(figure.value()),
                        figure.unit(),
                        figure.method()));
        document.table(table);
        document.command(window.command());
    }

    private void write(Scorecard card) {
        ScorecardReport report = new ScorecardReport(card);
        document.heading(2, "Trial scorecard");
        document.list(report.legend());
        Predicate<String> asShipped =
                label -> EngineSpec.parse(label).overrides().isEmpty();
        addGrid("As shipped", card.only(asShipped));
        addGrid("With other settings", card.only(asShipped.negate()));
        document.html("<details><summary>Each failure's cause and remedy</summary><div class=\"table\">"
                + report.failures().html() + "</div></details>\n");
    }

    private void addGrid(String title, Scorecard card) {
        if (!card.engines().isEmpty()) {
            document.heading(3, title);
            document.table(new ScorecardReport(card).grid());
        }
    }

    public String html() {
        return document.page(TITLE);
    }

    /** Into the folder of a benchmark run, whose files are all Hantei's own. */
    public void writeAll(Path folder) {
        writeAll(folder, AtomicFiles::write);
    }

    /** The page, Markdown with its charts, and a tidy CSV. */
    public void writeAll(Path folder, BiConsumer<Path, String> writer) {
        AtomicFiles.createFolder(folder.resolve("charts"));
        writer.accept(folder.resolve(HTML_FILE), html());
        document.figures()
                .forEach((file, svg) -> writer.accept(folder.resolve("charts").resolve(file), svg));
        writer.accept(
                folder.resolve("tables.md"),
                "# Every figure\n\n" + document.appendix().stripTrailing() + "\n");
        writer.accept(folder.resolve("results.csv"), ResultsCsv.of(machines));
        if (!cards.isEmpty()) {
            writer.accept(
                    folder.resolve("scorecard.md"),
                    cards.stream()
                            .map(card -> new ScorecardReport(card).markdown())
                            .collect(Collectors.joining("\n")));
        }
        String commands = Stream.concat(machines.stream(), repeats.stream())
                .map(results -> results.command().replace(" --overwrite", "") + " --overwrite")
                .distinct()
                .map(Text::printable)
                .collect(Collectors.joining("\n    "));
        writer.accept(
                folder.resolve("README.md"),
                document.markdown()
                        + "## Files\n\nEvery figure is in [tables.md](tables.md) and [results.csv](results.csv)"
                        + (cards.isEmpty() ? "" : ", and each trial's cause and remedy in [scorecard.md](scorecard.md)")
                        + ". JMH's own output is `jmh.json`, in the folder that was measured. To measure it all again:\n\n    "
                        + commands + "\n");
    }

    /** One benchmark's time, or why it has none. */
    public static String summary(Measurement measurement) {
        return measurement.status() == Measurement.Status.OK
                ? new FinishedBenchmark(measurement).time() + " ms"
                : measurement.whyMissing();
    }
}
