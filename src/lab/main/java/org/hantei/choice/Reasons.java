package org.hantei.choice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.engine.Range;
import org.hantei.referee.Check;
import org.hantei.referee.Quality;
import org.hantei.referee.RunResult;
import org.hantei.text.Text;

/** Why one engine fits or does not, as clauses. Each is a measurement or a feature that the engine declares. */
record Reasons(Candidate candidate, Limits limits) {
    List<String> all() {
        return Stream.of(
                        candidate.fits() ? merits() : faults(),
                        headroom().stream().toList(),
                        candidate.failures().map(Reasons::failure).toList())
                .flatMap(List::stream)
                .toList();
    }

    List<String> merits() {
        Quality quality =
                Optional.ofNullable(candidate.run().measured()).orElseThrow().quality();
        Double joints = quality.jointErrorMax();
        return List.of(
                "99% of its ticks cost at most " + millis(candidate.costMillis()) + " of the " + budget() + " allowed",
                "it keeps overlap to " + pixels(quality.overlapP99())
                        + " of the " + overlap() + " allowed, with no escapes"
                        + (joints == null ? "" : " and joints that part by at most " + pixels(joints)));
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
            faults.add("it needs " + millis(candidate.costMillis()) + " a tick, over the " + budget() + " allowed");
        }
        List<String> flaws = flaws(run);
        if (!flaws.isEmpty()) {
            faults.add("at the best settings tried, " + Words.and(flaws));
        }
        if (candidate.cutShort()) {
            faults.add("the time ran out before all its settings were tried");
        }
        return faults;
    }

    private List<String> flaws(RunResult run) {
        RunResult.Measured measured = run.measured();
        if (measured == null) {
            return List.of("the run fails");
        }
        Quality quality = measured.quality();
        List<String> flaws = new ArrayList<>();
        if (quality.overlapP99() > limits.overlapPx()) {
            flaws.add("overlap is " + pixels(quality.overlapP99()) + ", over the " + overlap() + " allowed");
        }
        if (quality.escapes() > 0) {
            flaws.add(Words.count(quality.escapes(), "body passes", "bodies pass") + " through a wall");
        }
        run.missed().forEach(check -> flaws.add(check.inWords()));
        return flaws;
    }

    Optional<String> headroom() {
        return Optional.ofNullable(candidate.headroom()).map(headroom -> {
            Headroom.Run degraded = headroom.degraded();
            String basis =
                    headroom.isConfirmed() ? "" : ", scaled from a run with " + Text.count(headroom.nearestRun());
            String fit = headroom.levelIsFull()
                    ? "all the " + Text.count(headroom.enemies()) + " enemies that the level holds would fit the budget"
                    : "about " + Words.count(headroom.enemies(), "enemy", "enemies") + " would fit the budget";
            return headroom.enemies() == 0
                    ? "not even one enemy would fit the budget"
                    : fit
                            + (headroom.settings().equals(candidate.entrant())
                                    ? ""
                                    : " with -e " + headroom.settings().label())
                            + basis
                            + (degraded == null
                                    ? ""
                                    : ", but not at these settings: with " + Text.count(degraded.enemies()) + ", "
                                            + Words.and(flaws(degraded.result())));
        });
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

    String budget() {
        return Range.plain(limits.budgetMillis()) + " ms";
    }

    String overlap() {
        return Range.plain(limits.overlapPx()) + " px";
    }

    static String millis(double value) {
        return Text.figure(value) + " ms";
    }

    static String pixels(double value) {
        return Text.fixed(value, 2) + " px";
    }
}
