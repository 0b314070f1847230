package org.hantei.choice;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.Feature;
import org.hantei.engine.Range;
import org.hantei.engine.Support;
import org.hantei.experiment.Verdict;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.report.ComparisonReport;
import org.hantei.text.Text;

/** A choice in a few plain paragraphs: take this, because of this, and beware of that. */
record Answer(Choice choice) {
    /** Two runs on one machine often differ by this much. */
    private static final double NOISE = 1.25;

    /** What a game most often comes to need, as it is said in a sentence. */
    private static final List<Feature> WANTED_LATER = List.of(
            Feature.ROTATION,
            Feature.JOINTS,
            Feature.POLYGONS,
            Feature.CAPSULES,
            Feature.CHAINS,
            Feature.BULLETS,
            Feature.ONE_WAY,
            Feature.CONVEYORS,
            Feature.QUERIES);

    List<String> paragraphs() {
        List<String> paragraphs = new ArrayList<>();
        Candidate best = choice.closest().orElse(null);
        if (best == null) {
            paragraphs.add("No engine can run this scene. Take out what they lack, or add an engine with --plugin.");
        } else {
            paragraphs.add(best.fits() ? take(best) : nothingFits(best));
            cautions(best).forEach(caution -> paragraphs.add("Beware: " + caution + "."));
            choice.fitting().stream().skip(1).forEach(other -> paragraphs.add(alsoFits(other, best)));
        }
        choice.candidates().stream()
                .filter(other -> !other.fits() && !other.equals(best))
                .forEach(other -> paragraphs.add(
                        "Not " + name(other) + ": " + Words.and(reasons(other).faults()) + "."));
        return paragraphs.stream().map(Text::printable).toList();
    }

    private String take(Candidate pick) {
        return "Take " + pick.entrant().engine().title() + ", as -e "
                + pick.entrant().label() + ". " + ground(pick)
                + Words.sentence(Words.and(reasons(pick).merits())) + headroom(pick) + passes(pick);
    }

    /** Why it comes before the next best. */
    private String ground(Candidate pick) {
        List<Candidate> fitting = choice.fitting();
        if (fitting.size() == 1) {
            return choice.candidates().size() == 1 ? "" : "It is the only one that fits. ";
        }
        Candidate next = fitting.get(1);
        String than = name(next);
        return "Of the " + fitting.size() + " that fit, "
                + switch (choice.groundBetween(pick, next)) {
                    case FEWEST_INCURABLE_FAILURES ->
                        "it has the fewest failures that no remedy cured, in the trials that bear on this scene. ";
                    case LOWEST_COST ->
                        fitting.stream().allMatch(other -> other.costMillis() >= pick.costMillis())
                                ? "it costs least. "
                                : "it does as well as any in the trials and in features, and costs less than " + than
                                        + ". ";
                    case FEWEST_FAILURES ->
                        "both it and " + than
                                + " cost little, and it fails fewer of the trials that bear on this scene. ";
                    case MOST_FEATURES ->
                        "both it and " + than + " cost little, and it has more features to grow into. ";
                };
    }

    private String headroom(Candidate candidate) {
        return reasons(candidate)
                .headroom()
                .map(clause -> " " + Words.sentence(clause))
                .orElse("");
    }

    private static String passes(Candidate candidate) {
        List<String> passed = candidate.trials().stream()
                .collect(Collectors.groupingBy(TrialResult::because, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .filter(subject -> subject.getValue().stream().allMatch(trial -> trial.verdict() == Verdict.PASS))
                .map(Map.Entry::getKey)
                .toList();
        return passed.isEmpty() ? "" : " It passes the trials for " + Words.and(passed) + ".";
    }

    private String alsoFits(Candidate other, Candidate pick) {
        List<String> gained = onlyIn(other, pick);
        List<String> lost = onlyIn(pick, other);
        List<String> failed = other.failures().map(TrialResult::name).toList();
        Headroom headroom = other.headroom();
        return other.entrant().engine().title() + " fits too, as -e "
                + other.entrant().label() + ", at "
                + Reasons.millis(other.costMillis())
                + (headroom == null || headroom.levelIsFull()
                        ? "."
                        : ", with time for about " + Words.count(headroom.enemies(), "enemy", "enemies") + ".")
                + (gained.isEmpty() ? "" : " Take it instead if you will want " + Words.or(gained) + ".")
                + (lost.isEmpty()
                        ? ""
                        : " " + Words.sentence(Runner.whoLacks(other.entrant()) + " lacks " + Words.and(lost)))
                + (failed.isEmpty() ? "" : " At these settings it fails " + Words.and(failed) + ".");
    }

    private static List<String> onlyIn(Candidate has, Candidate lacks) {
        return WANTED_LATER.stream()
                .filter(feature -> has.entrant().support(feature) == Support.SUPPORTED
                        && lacks.entrant().support(feature) != Support.SUPPORTED)
                .map(feature -> switch (feature) {
                    case POLYGONS -> "loose polygons";
                    case CAPSULES -> "capsules of any kind";
                    case CHAINS -> "chain shapes";
                    case ONE_WAY -> "one-way platforms";
                    default -> feature.label();
                })
                .toList();
    }

    private String nothingFits(Candidate closest) {
        RunResult run = closest.run();
        RunResult.Measured measured = Objects.requireNonNull(run.measured());
        Limits limits = choice.limits();
        List<String> changes = new ArrayList<>();
        if (!limits.acceptCost(run)) {
            Headroom headroom = closest.headroom();
            changes.add("allow --budget " + roundedUp(closest.costMillis() * NOISE)
                    + (headroom == null || headroom.enemies() == 0
                            ? ""
                            : " or come down to about " + Words.count(headroom.enemies(), "enemy", "enemies")));
        }
        if (measured.quality().overlapP99() > limits.overlapPx()) {
            changes.add("allow --overlap " + roundedUp(measured.quality().overlapP99()));
        }
        if (measured.quality().escapes() > 0) {
            changes.add("thicken the walls or slow what passes through them");
        }
        if (!run.passed()) {
            changes.add("relax the scene's own 'expect'");
        }
        return "Nothing fits. The closest is " + closest.entrant().engine().title() + ", as -e "
                + closest.entrant().label() + ": " + Words.and(reasons(closest).faults()) + ". To use it, "
                + String.join(", and ", changes) + ".";
    }

    private static String roundedUp(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(2, RoundingMode.UP))
                .stripTrailingZeros()
                .toPlainString();
    }

    private Stream<String> cautions(Candidate best) {
        RunResult.Measured measured = Objects.requireNonNull(best.run().measured());
        List<String> cautions = new ArrayList<>();
        if (best.fits() && best.costMillis() * NOISE > choice.limits().budgetMillis()) {
            cautions.add("that is close to the budget, so a slower or busier machine will miss it");
        }
        if (best.fits()
                && measured.quality().wallOverlapMax() > 2 * choice.limits().overlapPx()) {
            cautions.add("at its worst moment a body is "
                    + Reasons.pixels(measured.quality().wallOverlapMax()) + " into a wall");
        }
        Double joints = measured.quality().jointErrorMax();
        if (joints != null && joints > choice.limits().overlapPx()) {
            cautions.add(
                    "its joints give more than the overlap allowed; to have settings found that hold them, add 'expect: [{metric: jointErrorMax, max: "
                            + Range.plain(choice.limits().overlapPx()) + "}]' to the scene");
        }
        best.failures().forEach(trial -> cautions.add(Reasons.failure(trial)));
        return Stream.concat(cautions.stream(), ComparisonReport.strays(measured));
    }

    /** Two entrants of one engine are told apart by their settings. */
    private String name(Candidate candidate) {
        String id = candidate.entrant().engine().id();
        boolean shared = choice.candidates().stream()
                        .filter(other -> other.entrant().engine().id().equals(id))
                        .count()
                > 1;
        return shared
                ? candidate.entrant().label()
                : candidate.entrant().engine().title();
    }

    private Reasons reasons(Candidate candidate) {
        return new Reasons(candidate, choice.limits());
    }
}
