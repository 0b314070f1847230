package org.hantei.choice;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.engine.Feature;
import org.hantei.engine.Support;
import org.hantei.experiment.Environment;
import org.hantei.referee.RunPlan;

/**
 * How every engine did on one scene, in the order given.
 *
 * @param machineBusy true if other programs made the timing unreliable. No capacity is then given
 * @param brokenLaws a sentence for each law that the recommended engine breaks on scenes like this one
 */
public record Choice(
        RunPlan plan,
        Limits limits,
        List<Candidate> candidates,
        boolean machineBusy,
        List<String> brokenLaws,
        Environment environment) {
    /** A cost below this part of the budget is no reason to prefer one engine to another. */
    private static final double NEGLIGIBLE = 0.1;

    /** What ranks the engines that fit, most important first. */
    public enum Ground {
        SAFEST_SETTINGS,
        FEWEST_INCURABLE_FAILURES,
        LOWEST_COST,
        FEWEST_FAILURES,
        MOST_FEATURES
    }

    /** Those that fit, best first. */
    public List<Candidate> fitting() {
        Comparator<Candidate> order = Stream.of(Ground.values())
                .map(this::order)
                .reduce(Comparator::thenComparing)
                .orElseThrow();
        return candidates.stream()
                .filter(Candidate::fits)
                .sorted(order.thenComparingDouble(Candidate::costMillis))
                .toList();
    }

    /** The first ground on which two candidates differ, or else their cost, however small. */
    public Ground groundBetween(Candidate one, Candidate other) {
        return Stream.of(Ground.values())
                .filter(ground -> order(ground).compare(one, other) != 0)
                .findFirst()
                .orElse(Ground.LOWEST_COST);
    }

    private Comparator<Candidate> order(Ground ground) {
        return Comparator.comparingDouble(candidate -> switch (ground) {
            case SAFEST_SETTINGS -> (double) candidate.basis().compareTo(Candidate.Basis.SAFE_FROM_THE_START);
            case FEWEST_INCURABLE_FAILURES ->
                (double) candidate
                        .failures()
                        .filter(trial -> trial.remedy() == null)
                        .count();
            case LOWEST_COST -> Math.max(candidate.costMillis(), NEGLIGIBLE * limits.budgetMillis());
            case FEWEST_FAILURES -> (double) candidate.failures().count();
            case MOST_FEATURES ->
                (double) Stream.of(Feature.values())
                        .filter(feature -> candidate.entrant().support(feature) != Support.SUPPORTED)
                        .count();
        });
    }

    public Optional<Candidate> pick() {
        return fitting().stream().findFirst();
    }

    /** The pick, or else whichever misses the limits by the smallest factor. Empty if none could run the scene. */
    public Optional<Candidate> closest() {
        return pick().or(() -> candidates.stream()
                .filter(candidate -> candidate.run().measured() != null)
                .min(Comparator.comparingDouble(candidate -> candidate.worst().shortfall(limits.overlapPx())
                        * Math.max(1, candidate.costMillis() / limits.budgetMillis()))));
    }

    Choice withCandidates(List<Candidate> changed) {
        return new Choice(plan, limits, List.copyOf(changed), machineBusy, brokenLaws, environment);
    }

    Choice withBrokenLaws(List<String> warnings) {
        return new Choice(plan, limits, candidates, machineBusy, warnings, environment);
    }

    Choice onABusyMachine() {
        return new Choice(plan, limits, candidates, true, brokenLaws, environment);
    }
}
