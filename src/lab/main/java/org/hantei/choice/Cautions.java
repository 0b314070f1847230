package org.hantei.choice;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.hantei.engine.Entrant;
import org.hantei.engine.Range;
import org.hantei.referee.RunResult;
import org.hantei.report.ComparisonReport;

/** What a user should know before taking an engine at its settings, as clauses. */
final class Cautions {
    /** Two runs on one machine often differ by this much. */
    static final double NOISE = 1.25;

    private Cautions() {}

    static List<String> of(Candidate best, Limits limits) {
        RunResult.Measured measured = Objects.requireNonNull(best.run().measured());
        List<String> cautions = new ArrayList<>(givenUp(best));
        if (best.fits() && best.basis() == Candidate.Basis.RAISED_TO_BE_SAFE) {
            cautions.add("at the settings that it started from, bodies went through walls or deep into them, so do not"
                    + " lower these");
        }
        if (best.fits() && best.costMillis() * NOISE > limits.budgetMillis()) {
            cautions.add("the cost is close to the budget, so a slower or busier machine will miss it");
        }
        double startingDepth = best.audit().safety().startingDepth();
        if (!best.sampled() && startingDepth > Safety.WALL_DEPTH_FACTOR * limits.overlapPx()) {
            cautions.add("the level starts a body " + Words.pixels(startingDepth)
                    + " inside a wall. That was not held against any engine; move the body clear");
        }
        if (best.audit().jointError() > limits.overlapPx()) {
            cautions.add("its joints part by more than the overlap allowed. To search for settings that hold them, add"
                    + " 'expect: [{metric: jointErrorMax, max: " + Range.plain(limits.overlapPx())
                    + "}]' to the scene");
        }
        best.failures().forEach(trial -> cautions.add(Reasons.failure(trial)));
        if (best.audit().safety().lost() == 0) {
            ComparisonReport.strays(measured).forEach(cautions::add);
        }
        return cautions;
    }

    /** What its settings give up, compared with the engine's defaults. */
    static List<String> givenUp(Candidate candidate) {
        Entrant chosen = candidate.entrant();
        Entrant stock = Entrant.of(chosen.engine());
        List<Knob> lowered = Knobs.of(chosen)
                .filter(knob -> knob.kind() != Knob.Kind.REPAIR && knob.valueIn(chosen) < knob.valueIn(stock))
                .toList();
        List<String> counts = lowered.stream()
                .filter(knob -> !knob.kind().isFlag())
                .map(knob -> knob.name() + " is " + knob.valueIn(chosen) + " in place of " + knob.valueIn(stock))
                .toList();
        String why = candidate.basis() == Candidate.Basis.LOWERED_FOR_THE_BUDGET ? "to fit the budget, " : "";
        List<String> clauses = new ArrayList<>();
        if (lowered.stream().anyMatch(knob -> knob.kind() == Knob.Kind.CONTINUOUS)) {
            clauses.add(why + "continuous collision is off. That is not safe in general: a body that falls further or"
                    + " moves faster than those in this scene can pass through a wall");
        }
        if (!counts.isEmpty()) {
            clauses.add(why + Words.and(counts) + ", so deeper crowds and stacks than this scene's will sink further");
        }
        return clauses;
    }

    /** Says where the repair is, if its settings or its remedies name one. */
    static Optional<String> repair(Candidate candidate) {
        Entrant entrant = candidate.entrant();
        boolean named = entrant.has("repair=true")
                || candidate
                        .failures()
                        .anyMatch(trial -> String.valueOf(trial.remedy()).contains("repair=true"));
        return Optional.ofNullable(GameProject.REPAIRS.get(entrant.engine().id()))
                .filter(source -> named)
                .map(source -> "repair=true is a workaround of Hantei's, which your own copy of "
                        + entrant.engine().id() + " does not have. Copy " + source
                        + ".java from the project that choose --code writes for this engine");
    }
}
