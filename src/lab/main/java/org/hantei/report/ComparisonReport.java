package org.hantei.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Comparison;
import org.hantei.experiment.Environment;
import org.hantei.io.Csv;
import org.hantei.io.Json;
import org.hantei.io.Table;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.sim.Setup;
import org.hantei.text.Text;

/** What {@code run} prints. */
public final class ComparisonReport {
    private static final int VERSION = 1;

    private ComparisonReport() {}

    public static String table(Comparison comparison, boolean withBodies) {
        RunPlan plan = comparison.plan();
        Setup setup = plan.setup();
        List<RunResult> runs = comparison.runs();
        Table table = new Table(Stream.concat(
                        Stream.of(""), runs.stream().map(run -> run.entrant().label()))
                .toList());
        BiConsumer<String, Function<RunResult.Measured, String>> row = (heading, cell) -> table.add(Stream.concat(
                        Stream.of(heading),
                        runs.stream()
                                .map(run -> Optional.ofNullable(run.measured())
                                        .map(cell)
                                        .orElse("-")))
                .toList());
        table.add(Stream.concat(Stream.of("status"), runs.stream().map(ComparisonReport::status))
                .toList());
        row.accept("step, mean ms", run -> Text.figure(run.step().mean()));
        row.accept("step, p99 ms", run -> Text.figure(run.step().p99()));
        row.accept("commands + read-out, ms", run -> Text.figure(run.commandMillis() + run.readMillis()));
        row.accept("overlap, p99 px", run -> Text.fixed(run.quality().overlapP99(), 2));
        row.accept("overlap, max px", run -> Text.fixed(run.quality().overlapMax(), 2));
        row.accept("into walls, max px", run -> Text.fixed(run.quality().wallOverlapMax(), 2));
        row.accept("escapes", run -> Text.count(run.quality().escapes()));
        if (!setup.joints().isEmpty()) {
            row.accept(
                    "joints broken, max px",
                    run -> Optional.ofNullable(run.quality().jointErrorMax())
                            .map(error -> Text.fixed(error, 2))
                            .orElse("-"));
        }
        row.accept("jitter, px a tick", run -> Text.fixed(run.quality().jitter(), 4));
        row.accept("peak speed, px/s", run -> Text.fixed(run.quality().peakSpeed(), 0));
        row.accept("contacts per body", run -> Text.fixed(run.quality().contactsPerBody(), 1));
        if (!setup.scene().rules().isEmpty()) {
            row.accept("score", run -> Text.count(run.score()));
        }
        row.accept("state hash", RunResult.Measured::stateHash);
        String heading = String.format(
                Locale.ROOT,
                "%s: %,d bodies, seed %d, ticks %d to %d measured",
                setup.scene().name(),
                setup.actors().size(),
                setup.seed(),
                plan.settle(),
                plan.ticks() - 1);
        return Text.printable(heading) + "\n\n" + table.text() + "\n"
                + lines(runs.stream().flatMap(ComparisonReport::notes))
                + (withBodies ? bodyTable(runs).text() + "\n" : "")
                + footer(runs.stream().map(RunResult::entrant), comparison.environment());
    }

    /** What went wrong or was approximated, a line each. */
    public static Stream<String> notes(RunResult run) {
        RunResult.Problem problem = run.problem();
        Stream<String> failure = Stream.ofNullable(problem)
                .map(found ->
                        (run.status() == RunResult.Status.FAILED ? "failed at tick " + found.tick() : "cannot run this")
                                + ": " + found.cause());
        Stream<String> approximated = run.approximated().isEmpty()
                ? Stream.empty()
                : Stream.of("approximated " + String.join(", ", run.approximated()));
        Stream<String> missed = run.missed().stream().map(check -> "missed an expectation: " + check.inWords());
        Stream<String> strays = Stream.ofNullable(run.measured()).flatMap(ComparisonReport::strays);
        return Stream.of(failure, approximated, missed, strays.map(note -> "ran, but " + note))
                .flatMap(notes -> notes)
                .map(note -> Text.printable(run.entrant().label() + " " + note));
    }

    /** The bodies that were not where the game needs them, as clauses. */
    public static Stream<String> strays(RunResult.Measured measured) {
        int left = measured.strays().leftLevel();
        int cutOff = measured.strays().cutOff();
        return Stream.of(
                        left == 0
                                ? ""
                                : Text.count(left) + (left == 1 ? " body" : " bodies")
                                        + " left the level; if that is not meant, close its pits and open edges",
                        cutOff == 0
                                ? ""
                                : Text.count(cutOff) + (cutOff == 1 ? " chaser" : " chasers")
                                        + " cannot reach the target, and headed straight for it; open a way, or make them smaller or fewer")
                .filter(note -> !note.isEmpty());
    }

    static String lines(Stream<String> lines) {
        String text = lines.map(line -> line + "\n").collect(Collectors.joining());
        return text.isEmpty() ? "" : text + "\n";
    }

    static String footer(Stream<Entrant> entrants, Environment environment) {
        return entrants.map(entrant -> EngineNames.explained(
                                        entrant.engine().id(), entrant.engine().title()) + ": "
                                + Text.settings(entrant.settings().asMap()) + "\n")
                        .collect(Collectors.joining())
                + environment.summary() + "\n";
    }

    private static Table bodyTable(List<RunResult> runs) {
        Table table = new Table("engine", "body", "x", "y", "w", "h", "vx", "vy", "angle");
        for (RunResult run : runs) {
            bodiesOf(run)
                    .forEach(body -> table.add(Stream.concat(
                                    Stream.of(
                                            run.entrant().label(), body.actor().name()),
                                    DoubleStream.of(
                                                    body.position().x(),
                                                    body.position().y(),
                                                    body.size().x(),
                                                    body.size().y(),
                                                    body.velocity().x(),
                                                    body.velocity().y(),
                                                    body.angle())
                                            .mapToObj(value -> Text.fixed(value, 2)))
                            .toList()));
        }
        return table;
    }

    public static String json(Comparison comparison, boolean withBodies) {
        Map<String, Object> root = header(comparison.plan());
        root.put("environment", comparison.environment());
        root.put(
                "runs",
                comparison.runs().stream().map(run -> fields(run, withBodies)).toList());
        return Json.write(root);
    }

    /** One row per engine, or with bodies, one per engine and body. */
    public static String csv(Comparison comparison, boolean withBodies) {
        Csv csv = new Csv(
                "scene enemies ticks settle seed engine label status stateHash stepMillisMean stepMillisP50 stepMillisP99"
                        + " commandMillis readMillis overlapP99 overlapMax overlapFinal wallOverlapMax escapes jitter peakSpeed contactsPerBody"
                        + " jointErrorMax leftLevel cutOff score notes engineVersion settings hantei jvm os cpu cores version"
                        + (withBodies ? " name type x y w h vx vy angle sensor" : ""));
        for (RunResult run : comparison.runs()) {
            Map<String, Object> row = header(comparison.plan());
            row.putAll(Json.fieldsOf(comparison.environment()));
            row.putAll(fields(run, false));
            row.put("settings", Text.settings(run.entrant().settings().asMap()));
            row.put("notes", notes(run).collect(Collectors.joining("; ")));
            Optional.ofNullable(run.measured()).ifPresent(measured -> row.putAll(flat(measured)));
            if (!withBodies || bodiesOf(run).isEmpty()) {
                csv.add(row);
                continue;
            }
            for (RunResult.Body body : bodiesOf(run)) {
                row.put("sensor", false);
                row.putAll(fields(body));
                csv.add(row);
            }
        }
        return csv.toString();
    }

    static Map<String, Object> flat(RunResult.Measured measured) {
        Map<String, Object> fields = Json.fieldsOf(measured.quality());
        fields.put("stepMillisMean", measured.step().mean());
        fields.put("stepMillisP50", measured.step().p50());
        fields.put("stepMillisP99", measured.step().p99());
        return fields;
    }

    public static Map<String, Object> header(RunPlan plan) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("version", VERSION);
        fields.put("scene", plan.setup().scene().name());
        fields.put("enemies", plan.setup().enemies());
        fields.put("ticks", plan.ticks());
        fields.put("settle", plan.settle());
        fields.put("seed", plan.setup().seed());
        return fields;
    }

    public static Map<String, Object> fields(RunResult run, boolean withBodies) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("engine", run.entrant().engine().id());
        fields.put("label", run.entrant().label());
        fields.put("engineVersion", run.entrant().engine().version());
        fields.put("settings", run.entrant().settings().asMap());
        fields.put("status", status(run));
        if (!run.approximated().isEmpty()) {
            fields.put("approximated", run.approximated());
        }
        Optional.ofNullable(run.problem()).ifPresent(problem -> fields.putAll(Json.fieldsOf(problem)));
        RunResult.Measured measured = run.measured();
        if (measured != null) {
            fields.put("stateHash", measured.stateHash());
            fields.put("stepMillis", measured.step());
            fields.put("costMillis", measured.cost());
            fields.put("commandMillis", measured.commandMillis());
            fields.put("readMillis", measured.readMillis());
            Optional.ofNullable(measured.stepBytes()).ifPresent(bytes -> fields.put("stepBytes", bytes));
            fields.put("phaseMillis", measured.phaseMillis());
            fields.put("counters", measured.counters());
            fields.put("quality", measured.quality());
            fields.putAll(Json.fieldsOf(measured.strays()));
            fields.put("score", measured.score());
            fields.put("expectations", measured.checks());
            if (withBodies) {
                fields.put(
                        "bodies",
                        measured.bodies().stream().map(ComparisonReport::fields).toList());
            }
        }
        return fields;
    }

    private static Map<String, Object> fields(RunResult.Body body) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", body.actor().name());
        fields.put("type", body.actor().body().type().name().toLowerCase(Locale.ROOT));
        fields.put("x", body.position().x());
        fields.put("y", body.position().y());
        fields.put("w", body.size().x());
        fields.put("h", body.size().y());
        fields.put("vx", body.velocity().x());
        fields.put("vy", body.velocity().y());
        fields.put("angle", body.angle());
        if (body.actor().body().sensor()) {
            fields.put("sensor", true);
        }
        return fields;
    }

    private static List<RunResult.Body> bodiesOf(RunResult run) {
        return Optional.ofNullable(run.measured())
                .map(RunResult.Measured::bodies)
                .orElse(List.of());
    }

    private static String status(RunResult run) {
        return run.status().name().toLowerCase(Locale.ROOT);
    }
}
