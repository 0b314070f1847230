package org.hantei.choice;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.Feature;
import org.hantei.engine.Support;
import org.hantei.experiment.Capacity;
import org.hantei.experiment.Verdict;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.text.Text;

/** A choice in a few plain paragraphs: take this, because of this, and beware of that. */
record Answer(Choice choice) {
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
            paragraphs.addAll(warnings());
            choice.fitting().stream().skip(1).forEach(other -> paragraphs.add(alsoFits(other, best)));
        }
        choice.candidates().stream()
                .filter(other -> !other.fits() && !other.equals(best))
                .forEach(other -> paragraphs.add(
                        "Not " + name(other) + ": " + Words.and(reasons(other).faults()) + "."));
        return paragraphs.stream().map(Text::printable).toList();
    }

    /** What a user must know before following the first paragraph. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        choice.closest().ifPresent(best -> {
            Cautions.of(best, choice.limits()).forEach(caution -> warnings.add("Beware: " + caution + "."));
            choice.brokenLaws().forEach(law -> warnings.add("Beware: " + law));
            Cautions.repair(best).ifPresent(repair -> warnings.add("Beware: " + repair + "."));
            if (choice.machineBusy()) {
                warnings.add("The machine is busy: in two attempts, other programs kept taking the processor. So the"
                        + " costs are approximate, and no capacity is given. Overlap and safety do not depend on"
                        + " timing. For exact costs, close other programs and run it again.");
            }
        });
        return warnings.stream().map(Text::printable).toList();
    }

    private String take(Candidate pick) {
        return "Take " + pick.entrant().engine().title() + ", as -e "
                + pick.entrant().label() + ". " + ground(pick)
                + Words.sentence(Words.and(reasons(pick).merits())) + capacity(pick) + passes(pick);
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
                    case SAFEST_SETTINGS ->
                        next.basis() == Candidate.Basis.LOWERED_FOR_THE_BUDGET
                                ? "only it meets the budget without lowered settings. "
                                : "it was safe at its starting settings, and " + than + " was not. ";
                    case FEWEST_INCURABLE_FAILURES ->
                        "it has fewer failures than " + than
                                + " that no remedy cured, in the trials that bear on this scene. ";
                    case LOWEST_COST ->
                        fitting.stream().allMatch(other -> other.costMillis() >= pick.costMillis())
                                ? "it costs least. "
                                : ties(pick, next);
                    case FEWEST_FAILURES ->
                        "both it and " + than
                                + " cost little, and it fails fewer of the trials that bear on this scene. ";
                    case MOST_FEATURES ->
                        "both it and " + than + " cost little, and it has more features to grow into. ";
                };
    }

    /** A cheaper engine ranks lower, and the next one is level on every ground but the cost. */
    private String ties(Candidate pick, Candidate next) {
        return "it is level with " + name(next) + " on "
                + (pick.trials().isEmpty() ? "safety" : "safety and the trials") + ", and costs less. ";
    }

    private String capacity(Candidate candidate) {
        return reasons(candidate)
                .capacity()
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
        return other.entrant().engine().title() + " fits too, as -e "
                + other.entrant().label() + ", at "
                + Words.millis(other.costMillis()) + "." + capacity(other)
                + Stream.concat(
                                Cautions.givenUp(other).stream(),
                                Cautions.repair(other)
                                        .filter(note -> other.entrant().has("repair=true"))
                                        .stream())
                        .map(clause ->
                                " " + (clause.startsWith("to ") ? Words.sentence(clause) : "Note that " + clause + "."))
                        .collect(Collectors.joining())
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
        Limits limits = choice.limits();
        Audit worst = closest.worst();
        List<String> changes = new ArrayList<>();
        if (!limits.acceptCost(closest.run())) {
            Capacity capacity = closest.capacity();
            changes.add("allow --budget " + roundedUp(closest.costMillis() * Cautions.NOISE)
                    + (capacity == null || capacity.enemies() == 0
                            ? ""
                            : " or come down to " + Words.count(capacity.enemies(), "enemy", "enemies")));
        }
        RunResult.Measured measured = worst.run().measured();
        if (!closest.sampled() && measured != null) {
            double overlap =
                    Math.max(measured.quality().overlapP99(), worst.safety().wallDepth() / Safety.WALL_DEPTH_FACTOR);
            if (worst.safety().losesBodies()) {
                changes.add("thicken the walls or slow what passes through them");
            } else if (overlap > limits.overlapPx()) {
                changes.add("allow --overlap " + roundedUp(overlap));
            }
            if (!worst.run().passed()) {
                changes.add("relax the scene's own 'expect'");
            }
        }
        return "Nothing fits. The closest is " + closest.entrant().engine().title() + ", as -e "
                + closest.entrant().label() + ": " + Words.and(reasons(closest).faults()) + "."
                + (changes.isEmpty() ? "" : " To use it, " + String.join(", and ", changes) + ".");
    }

    private static String roundedUp(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(2, RoundingMode.UP))
                .stripTrailingZeros()
                .toPlainString();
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
