package org.hantei.choice;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.hantei.engine.Range;
import org.hantei.experiment.Capacity;
import org.hantei.io.Json;
import org.hantei.io.Table;
import org.hantei.referee.RunResult;
import org.hantei.report.ComparisonReport;
import org.hantei.sim.Setup;
import org.hantei.text.Text;

/** What {@code choose} prints and writes. */
public record ChoiceReport(Choice choice) {
    /** The answer as paragraphs of plain text. The first says what to take, or that nothing fits. */
    public List<String> answer() {
        return new Answer(choice).paragraphs();
    }

    /** Those of the answer's paragraphs that are warnings. They come straight after the first. */
    public List<String> warnings() {
        return new Answer(choice).warnings();
    }

    /** Why a candidate fits or does not, as clauses. */
    public List<String> reasons(Candidate candidate) {
        return new Reasons(candidate, choice.limits()).all();
    }

    /** The essential lines of code for the engine to take; none if nothing fits. */
    public List<String> code() {
        return choice.pick()
                .map(pick -> GameProject.of(choice.plan(), pick).essentials())
                .orElse(List.of());
    }

    public String table() {
        List<String> paragraphs =
                new ArrayList<>(answer().stream().map(Words::wrapped).toList());
        if (!code().isEmpty()) {
            paragraphs.add(1, String.join("\n", code()).indent(4));
        }
        return Text.printable(choice.plan().setup().scene().name() + ": " + question()) + "\n\n"
                + String.join("\n", paragraphs) + "\n"
                + figures().text() + "\n"
                + Words.wrapped(legend()) + choice.environment().summary() + "\n";
    }

    /** One page that needs no network. */
    public String html() {
        return new ChoicePage(this).html();
    }

    String question() {
        Setup setup = choice.plan().setup();
        return String.format(
                Locale.ROOT,
                "%s, %s ms a tick, %s px of overlap, seed %d",
                setup.enemies() > 0
                        ? Words.count(setup.enemies(), "enemy", "enemies")
                        : Words.count(setup.actors().size(), "body", "bodies"),
                Range.plain(choice.limits().budgetMillis()),
                Range.plain(choice.limits().overlapPx()),
                setup.seed());
    }

    Table figures() {
        Table table = new Table("engine", "fits", "cost ms", "overlap px", "escapes", "enemies", "trials");
        for (Candidate candidate : choice.candidates()) {
            Optional<RunResult.Measured> measured =
                    Optional.ofNullable(candidate.run().measured());
            Safety safety = candidate.worst().safety();
            long failed = candidate.failures().count();
            table.add(
                    candidate.entrant().label(),
                    candidate.fits() ? "yes" : candidate.sampled() ? "no*" : "no",
                    measured.map(run -> Text.figure(run.cost().p99())).orElse("-"),
                    measured.map(run -> Text.fixed(run.quality().overlapP99(), 2))
                            .orElse("-"),
                    measured.map(run -> Text.count(Math.max(safety.escapes(), safety.lost())))
                            .orElse("-"),
                    Optional.ofNullable(candidate.capacity())
                            .map(ChoiceReport::enemies)
                            .orElse("-"),
                    candidate.trials().isEmpty()
                            ? "-"
                            : failed == 0
                                    ? "all pass"
                                    : failed + " of " + candidate.trials().size() + " fail");
        }
        return table;
    }

    private static String enemies(Capacity capacity) {
        return capacity.tooMany() > 0
                ? Text.count(Words.rounded(capacity.estimate()))
                : Text.count(capacity.enemies()) + (capacity.end() == Capacity.End.LEVEL_FULL ? ", full" : "+");
    }

    String legend() {
        return "Cost is commands, step, read-out and contacts together. It and overlap are at the 99th percentile."
                + " Escapes are counted from tick 0. Enemies is how many fit the budget, where that was measured;"
                + " hantei capacity measures it more closely."
                + (choice.candidates().stream().anyMatch(Candidate::sampled)
                        ? " * Over the budget, so only measured on an excerpt of the scene."
                        : "");
    }

    public String json() {
        Map<String, Object> root = ComparisonReport.header(choice.plan());
        root.put("budgetMillis", choice.limits().budgetMillis());
        root.put("overlapPx", choice.limits().overlapPx());
        choice.pick().ifPresent(pick -> {
            root.put("choice", pick.entrant().engine().id());
            root.put("choiceLabel", pick.entrant().label());
            root.put("code", code());
        });
        root.put("machineBusy", choice.machineBusy());
        root.put("answer", answer());
        root.put("environment", choice.environment());
        root.put("runs", choice.candidates().stream().map(this::fields).toList());
        return Json.write(root);
    }

    private Map<String, Object> fields(Candidate candidate) {
        Map<String, Object> fields = ComparisonReport.fields(candidate.run(), false);
        fields.put("fits", candidate.fits());
        fields.put("reasons", reasons(candidate));
        if (candidate.run().measured() != null && !candidate.sampled()) {
            fields.put("seeds", candidate.seeds());
            fields.put("safety", candidate.worst().safety());
        }
        if (candidate.sampled()) {
            fields.put("excerpt", true);
        }
        Optional.ofNullable(candidate.capacity()).ifPresent(capacity -> {
            fields.put("capacity", capacity.estimate());
            capacity.limit().ifPresent(limit -> fields.put("capacityLimit", limit));
        });
        fields.put(
                "trials", candidate.trials().stream().map(ChoiceReport::fields).toList());
        return fields;
    }

    private static Map<String, Object> fields(TrialResult trial) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", trial.name());
        fields.put("verdict", trial.verdict());
        fields.put(
                "checks",
                Optional.ofNullable(trial.run().measured())
                        .map(RunResult.Measured::checks)
                        .orElse(List.of()));
        Optional.ofNullable(trial.remedy()).ifPresent(remedy -> fields.put("remedy", remedy));
        return fields;
    }
}
