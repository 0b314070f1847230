package org.hantei.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.EngineSpec;
import org.hantei.experiment.Verdict;
import org.hantei.io.Csv;
import org.hantei.io.Json;
import org.hantei.io.Table;
import org.hantei.referee.Check;
import org.hantei.scene.Subjects;
import org.hantei.text.Text;
import org.hantei.trial.BreakingPoint;
import org.hantei.trial.Scorecard;

/** What {@code trials} prints. */
public record ScorecardReport(Scorecard card) {
    private static final String HOME_GROUND =
            "aabb was developed against the built-in trials, and the other engines were not.";

    public String table() {
        StringBuilder text = new StringBuilder(narrowGrid().text());
        legend().forEach(line -> text.append('\n').append(line));
        text.append(legend().isEmpty() ? "" : "\n");
        int width = card.engines().stream().mapToInt(String::length).max().orElse(0) + 4;
        for (Scorecard.Row row : rows()) {
            text.append('\n')
                    .append(Text.printable(title(row)))
                    .append(row.description().isEmpty() ? "" : ": " + Text.oneLine(row.description()))
                    .append('\n');
            for (CellText cell : cells(row)) {
                text.append(Text.printable(("  " + cell.cell().engine() + " ".repeat(width)).substring(0, width)
                                + (cell.verdict() + "  " + cell.measured()).strip()))
                        .append('\n');
                Stream.of(
                                cell.values(),
                                cell.approximations(),
                                cell.cause(),
                                cell.remedy().isEmpty() ? "" : "Remedy: " + cell.remedy())
                        .filter(line -> !line.isEmpty())
                        .forEach(line -> text.append(" ".repeat(width + 6) + Text.oneLine(line) + "\n"));
            }
        }
        return text + "\n" + footer().map(line -> Text.printable(line) + "\n").collect(Collectors.joining());
    }

    public String markdown() {
        StringBuilder text = new StringBuilder("# Trial scorecard\n\n").append(grid().markdown());
        text.append(legend().isEmpty() ? "" : "\n").append(bullets(legend().stream()));
        bySubject().forEach((subject, rows) -> {
            text.append("\n## ").append(Text.markdown(subject)).append('\n');
            for (Scorecard.Row row : rows) {
                Table details = new Table("engine", "verdict", "measured", "cause", "remedy");
                cells(row)
                        .forEach(cell -> details.add(
                                cell.cell().engine(), cell.verdict(), observed(cell), cell.cause(), cell.remedy()));
                text.append("\n### ")
                        .append(Text.markdown(title(row)))
                        .append("\n\n")
                        .append(Text.markdown(Text.oneLine(row.description())))
                        .append("\n\n")
                        .append(details.markdown());
            }
        });
        return text + "\n## Settings and machine\n\n" + bullets(footer());
    }

    private static String bullets(Stream<String> lines) {
        return lines.map(line -> "- " + Text.markdown(line) + "\n").collect(Collectors.joining());
    }

    public String json() {
        return Json.write(card);
    }

    /** One row per trial, engine and expectation. */
    public String csv() {
        Csv csv = new Csv(
                "trial engine verdict subject measured expected passed cause remedy stepMillisBefore stepMillisAfter seed engineVersion settings hantei jvm os cpu cores version"
                        + " nearMiss causeSource parameter parameterValue holdsTo failsAt");
        for (Scorecard.Row trial : card.trials()) {
            for (Scorecard.Cell cell : trial.results()) {
                Map<String, Object> row = Json.fieldsOf(cell);
                row.putAll(Json.fieldsOf(card.environment()));
                row.putAll(Map.of(
                        "trial",
                        trial.name(),
                        "seed",
                        trial.seed(),
                        "version",
                        card.version(),
                        "settings",
                        Text.settings(cell.settings())));
                Optional.ofNullable(cell.remedy())
                        .ifPresent(fix -> row.putAll(Map.of(
                                "remedy",
                                fix.change(),
                                "stepMillisBefore",
                                fix.stepMillisBefore(),
                                "stepMillisAfter",
                                fix.stepMillisAfter())));
                Optional.ofNullable(trial.parameter())
                        .ifPresent(parameter ->
                                row.putAll(Map.of("parameter", parameter.name(), "parameterValue", parameter.value())));
                Optional<BreakingPoint> point = Optional.ofNullable(cell.breakingPoint());
                point.map(BreakingPoint::holdsTo).ifPresent(value -> row.put("holdsTo", value));
                point.map(BreakingPoint::failsAt).ifPresent(value -> row.put("failsAt", value));
                if (cell.checks().isEmpty()) {
                    csv.add(row);
                }
                for (Check check : cell.checks()) {
                    row.remove("measured");
                    row.putAll(Json.fieldsOf(check));
                    csv.add(row);
                }
            }
        }
        return csv.toString();
    }

    public Table failures() {
        Table failures = new Table("engine", "measured", "cause", "remedy");
        for (Scorecard.Row row : rows()) {
            List<CellText> failed = cells(row).stream()
                    .filter(cell -> cell.cell().verdict() != Verdict.PASS)
                    .toList();
            if (!failed.isEmpty()) {
                failures.addGroup(title(row));
            }
            failed.forEach(cell -> failures.add(cell.cell().engine(), observed(cell), cell.cause(), cell.remedy()));
        }
        return failures;
    }

    /** It has no totals, since the trials are not equally important, and were chosen by one engine's authors. */
    public Table grid() {
        return grid((grid, row) -> {
            grid.add(line(title(row), row, ScorecardReport::summary));
            for (int engine = 0; engine < row.results().size(); engine++) {
                if (row.results().get(engine).missedNarrowly()) {
                    grid.markNearMiss(engine + 1);
                } else if (row.results().get(engine).verdict() == Verdict.FAIL) {
                    grid.markFailed(engine + 1);
                }
            }
        });
    }

    /** A terminal cannot wrap a cell, so the breaking points get a line of their own. */
    private Table narrowGrid() {
        return grid((grid, row) -> {
            grid.add(line("  " + row.name(), row, ScorecardReport::markedVerdict));
            if (row.parameter() != null) {
                grid.add(line("    " + CellText.ownValue(row.parameter()), row, cell -> " " + cell.breakingPoint()));
            }
        });
    }

    private Table grid(BiConsumer<Table, Scorecard.Row> addRow) {
        Table grid = new Table(
                Stream.concat(Stream.of("trial"), card.engines().stream()).toList());
        bySubject().forEach((subject, rows) -> {
            grid.addGroup(subject);
            rows.forEach(row -> addRow.accept(grid, row));
        });
        return grid;
    }

    private static List<String> line(String heading, Scorecard.Row row, Function<CellText, String> words) {
        return Stream.concat(Stream.of(heading), cells(row).stream().map(words)).toList();
    }

    /** Explains those of the grid's words and marks that it uses. */
    public List<String> legend() {
        List<CellText> all =
                card.trials().stream().flatMap(row -> cells(row).stream()).toList();
        Stream<String> marks = Stream.of(
                        Map.entry(", ", "A verdict is at the value given with the trial's name."),
                        Map.entry("holds", "It holds to a value if it passes there, and at each easier one tried."),
                        Map.entry("+", "A + means that no harder value was tried."),
                        Map.entry("erratic", "Erratic: it passes again beyond its first failure."),
                        Map.entry("near miss", "A near miss is a failure just outside what the trial allows."),
                        Map.entry("pass*", "A pass* is by an engine that only approximates something in the trial."))
                .filter(entry -> all.stream().anyMatch(cell -> summary(cell).contains(entry.getKey())))
                .map(Map.Entry::getValue);
        boolean homeGround = card.trials().stream().anyMatch(row -> !Scorecard.USERS_SUBJECT.equals(row.subject()))
                && card.engines().stream()
                        .anyMatch(label -> EngineSpec.parse(label).id().equals("aabb"));
        return Stream.concat(marks, homeGround ? Stream.of(HOME_GROUND) : Stream.empty())
                .toList();
    }

    /** A scorecard of the first release does not give the subjects. */
    private Map<String, List<Scorecard.Row>> bySubject() {
        return card.trials().stream()
                .collect(Collectors.groupingBy(
                        row -> Objects.requireNonNullElse(row.subject(), Subjects.of(row.name())),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    private List<Scorecard.Row> rows() {
        return bySubject().values().stream().flatMap(List::stream).toList();
    }

    private static List<CellText> cells(Scorecard.Row row) {
        return row.results().stream()
                .map(cell -> new CellText(cell, row.parameter()))
                .toList();
    }

    private static String title(Scorecard.Row row) {
        return row.name() + (row.parameter() == null ? "" : ", " + CellText.ownValue(row.parameter()));
    }

    private static String summary(CellText cell) {
        return markedVerdict(cell) + (cell.breakingPoint().isEmpty() ? "" : ", " + cell.breakingPoint());
    }

    private static String markedVerdict(CellText cell) {
        boolean approximate =
                cell.cell().verdict() == Verdict.PASS && !cell.approximations().isEmpty();
        return cell.verdict() + (approximate ? "*" : "");
    }

    private static String observed(CellText cell) {
        return Stream.of(cell.measured().isEmpty() ? "" : cell.measured() + ".", cell.values(), cell.approximations())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private Stream<String> footer() {
        Stream<String> engines = card.trials().stream()
                .limit(1)
                .flatMap(row -> row.results().stream())
                .map(cell -> engineOf(cell) + ": " + Text.settings(cell.settings()));
        return Stream.concat(
                engines,
                Stream.of(
                        card.environment().summary(),
                        "Hantei states a cause only where one of its tests shows the mechanism on the library itself.",
                        "A remedy's step times are the best of many short runs, and are indicative."));
    }

    private static String engineOf(Scorecard.Cell cell) {
        String id = EngineSpec.parse(cell.engine()).id();
        return EngineNames.explained(
                id, Objects.requireNonNullElse(cell.engineTitle(), id + " " + cell.engineVersion()));
    }
}
