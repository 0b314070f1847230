package org.hantei.trial;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Verdict;
import org.hantei.referee.RunResult;
import org.hantei.scene.Scene;
import org.jspecify.annotations.Nullable;

/** The search for the cheapest remedy for one failure. */
public final class Remedies {
    /** {@code failsAt} is an easier value of the trial's parameter at which the same remedies fail. */
    record Cure(List<Remedy> remedies, @Nullable Double failsAt) {
        String change() {
            return remedies.stream().map(Remedy::change).collect(Collectors.joining(" and "));
        }
    }

    /** No game would pay more, and the dearer pairs would take most of the search's time. */
    private static final double DEAREST_PAIR = 24;

    private final Attempt original;
    private final double topSpeed;
    private final Function<TrialRequest, Attempt.Outcome> runner;
    private final List<Remedy> usable;
    private int tried;

    Remedies(Attempt original, double topSpeed, Function<TrialRequest, Attempt.Outcome> runner) {
        this.original = original;
        this.topSpeed = topSpeed;
        this.runner = runner;
        usable = Remedy.ALL.stream()
                .filter(remedy -> remedy.apply(original).isPresent())
                .toList();
    }

    /**
     * Searches in this JVM, for an engine that is already known not to hang or crash it. The remedies that cost nothing
     * come first, then the caller's settings in their order, and then the rest.
     */
    public static Optional<String> firstFor(Scene trial, RunResult failure, List<Entrant> dearer) {
        Entrant entrant = failure.entrant();
        Attempt original = new Attempt(trial, entrant);
        double topSpeed = original.topSpeed(failure);
        Remedies search = new Remedies(original, topSpeed, request -> request.answer(entrant));
        return search.cures(search.usable.stream().filter(Remedy::isFree).map(List::of))
                .filter(cure -> cure.failsAt() == null)
                .findFirst()
                .map(Cure::change)
                .or(() -> dearer.stream()
                        .filter(settings -> new Attempt(trial, settings)
                                        .runInPlaceOf(entrant, topSpeed)
                                        .verdict()
                                == Verdict.PASS)
                        .findFirst()
                        .map(settings -> "-e " + settings.label()))
                .or(() -> search.usable.stream()
                        .filter(remedy -> !remedy.isFree() && search.passes(List.of(remedy)))
                        .findFirst()
                        .map(Remedy::change));
    }

    /**
     * Tries each remedy alone, and if none passes, in twos. One that passes at the trial's own value and fails at an
     * easier one may have been lucky, so it is given only if no other does better.
     */
    Optional<Cure> cheapest(BooleanSupplier inTime) {
        return best(usable.stream().map(List::of).toList(), inTime).or(() -> best(pairs(), inTime));
    }

    int tried() {
        return tried;
    }

    private Optional<Cure> best(List<List<Remedy>> candidates, BooleanSupplier inTime) {
        Cure partial = null;
        for (List<Remedy> remedies : candidates) {
            if (tried > 0 && !inTime.getAsBoolean()) {
                break;
            }
            if (passes(remedies)) {
                Cure cure = atEasierValues(remedies);
                if (cure.failsAt() == null) {
                    return Optional.of(cure);
                }
                partial = partial == null ? cure : partial;
            }
        }
        return Optional.ofNullable(partial);
    }

    private Stream<Cure> cures(Stream<List<Remedy>> candidates) {
        return candidates.filter(this::passes).map(this::atEasierValues);
    }

    private boolean passes(List<Remedy> remedies) {
        tried++;
        return runner.apply(TrialRequest.of(original).with(remedies, topSpeed)).verdict() == Verdict.PASS;
    }

    private Cure atEasierValues(List<Remedy> remedies) {
        TrialRequest request = TrialRequest.of(original).with(remedies, 0);
        return new Cure(
                remedies,
                Stream.ofNullable(original.scene().parameter())
                        .flatMap(parameter -> parameter.easierValues().stream())
                        .filter(value -> runner.apply(request.at(value)).verdict() != Verdict.PASS)
                        .findFirst()
                        .orElse(null));
    }

    private List<List<Remedy>> pairs() {
        return IntStream.range(0, usable.size())
                .boxed()
                .flatMap(second -> usable.stream().limit(second).map(first -> List.of(first, usable.get(second))))
                .filter(both -> !both.get(0).clashesWith(both.get(1)))
                .filter(both -> cost(both) <= DEAREST_PAIR)
                .sorted(Comparator.comparingDouble(Remedies::cost))
                .toList();
    }

    private static double cost(List<Remedy> both) {
        return both.get(0).cost() * both.get(1).cost();
    }
}
