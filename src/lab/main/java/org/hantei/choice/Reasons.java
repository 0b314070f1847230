package org.hantei.choice;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.engine.Range;
import org.hantei.experiment.Capacity;
import org.hantei.referee.Check;
import org.hantei.referee.Quality;
import org.hantei.referee.RunResult;
import org.hantei.text.Text;

/** Why one engine fits or does not, as clauses. Each is a measurement or a feature that the engine declares. */
record Reasons(Candidate candidate, Limits limits) {
    List<String> all() {
        return Stream.of(
                        candidate.fits() ? merits() : faults(),
                        candidate.fits() ? Cautions.givenUp(candidate) : List.<String>of(),
                        capacity().stream().toList(),
                        candidate.failures().map(Reasons::failure).toList())
                .flatMap(List::stream)
                .toList();
    }

    List<String> merits() {
        Quality quality = Objects.requireNonNull(candidate.run().measured()).quality();
        Double joints = quality.jointErrorMax();
        return List.of(
                "99% of its ticks cost at most " + Words.millis(candidate.costMillis()) + " of the "
                        + Range.plain(limits.budgetMillis()) + " ms allowed",
                "it keeps overlap to " + Words.pixels(quality.overlapP99()) + " of the "
                        + Range.plain(limits.overlapPx()) + " px allowed"
                        + (joints == null ? "" : ", with joints that part by at most " + Words.pixels(joints)),
                "no body passed through a wall or sank deep into one"
                        + (candidate.seeds() > 1 ? ", on " + candidate.seeds() + " seeds" : ""));
    }

    List<String> faults() {
        RunResult run = candidate.run();
        RunResult.Problem problem = run.problem();
        if (problem != null) {
            return List.of(
                    run.status() == RunResult.Status.FAILED
                            ? "it failed at tick " + problem.tick() + ": " + problem.cause()
                            : problem.cause());
        }
        List<String> faults = new ArrayList<>();
        if (!limits.acceptCost(run)) {
            faults.add("it needs " + Words.millis(candidate.costMillis()) + " a tick"
                    + (candidate.sampled() ? " on an excerpt" : "") + ", over the "
                    + Range.plain(limits.budgetMillis()) + " ms allowed");
        }
        Audit worst = candidate.worst();
        if (!candidate.sampled() && !worst.passes(limits.overlapPx())) {
            faults.add(Words.and(worst.faults(limits.overlapPx()))
                    + (worst.seed() == candidate.audit().seed() ? "" : ", on seed " + worst.seed()));
        }
        long others = candidate.tried().stream()
                        .map(tried -> tried.settings().label())
                        .distinct()
                        .count()
                - 1;
        if (candidate.cutShort()) {
            faults.add("the search for better settings ran out of time");
        } else if (others > 0) {
            faults.add(
                    others == 1
                            ? "the one other setting that was tried did not fit either"
                            : "none of " + others + " other settings that were tried fits either");
        }
        return faults;
    }

    /** How many enemies were run within the budget, and what became of the quality there. */
    Optional<String> capacity() {
        return Optional.ofNullable(candidate.capacity()).map(capacity -> fit(capacity) + flaw(capacity));
    }

    private static String fit(Capacity capacity) {
        if (capacity.enemies() == 0) {
            return "not even one enemy fits the budget";
        }
        String ran = Words.count(capacity.enemies(), "enemy", "enemies");
        if (capacity.end() == Capacity.End.LEVEL_FULL) {
            return "the level holds at most " + ran + ", and they all fit the budget";
        }
        return capacity.tooMany() > 0
                ? "about " + Words.count(Words.rounded(capacity.estimate()), "enemy", "enemies")
                        + " would fit the budget (" + Text.count(capacity.enemies()) + " did, and "
                        + Text.count(capacity.tooMany()) + " did not)"
                : "at least " + ran + " fit the budget, which is the most that were run";
    }

    private String flaw(Capacity capacity) {
        if (capacity.result().measured() == null || capacity.enemies() == 0 || !candidate.fits()) {
            return "";
        }
        List<String> faults = Audit.ofMeasuredTicks(
                        capacity.result(), candidate.audit().seed())
                .faults(limits.overlapPx());
        return faults.isEmpty() ? "" : ", but with that many, at these settings, " + Words.and(faults);
    }

    static String failure(TrialResult trial) {
        String symptom = trial.run().missed().stream()
                .findFirst()
                .map(Check::inWords)
                .or(() -> Optional.ofNullable(trial.run().problem()).map(RunResult.Problem::cause))
                .orElseThrow();
        return "the scene has " + trial.because() + ", and it fails the " + trial.name() + " trial (" + symptom + ")"
                + (trial.remedy() == null ? "" : ". It passes " + remedy(trial.remedy()));
    }

    /** A remedy is settings, such as {@code sleep=false}, or something to do, such as "merge the tiles". */
    static String remedy(String change) {
        return (change.matches("(-e )?\\S+=.*|-e \\S+") ? "with " : "if you ") + change;
    }
}
