package org.hantei.choice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.hantei.draw.Frame;
import org.hantei.draw.Layer;
import org.hantei.engine.Entrant;
import org.hantei.referee.Referee;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.jspecify.annotations.Nullable;

/**
 * Searches one engine's settings for the cheapest that give the quality asked for. It doubles knobs until they do, and
 * then lowers each as far as it will go. No measured time decides a step, so a search that finishes can be repeated.
 */
final class Tuner {
    /** A doubling that leaves more than this part of the shortfall has not helped. */
    private static final double HELPED = 0.97;

    private static final int MOST_DOUBLINGS = 3;

    /** A run, and its last tick. */
    record Outcome(RunResult run, @Nullable Frame picture) {}

    private final Entrant base;
    private final List<Knob> knobs;
    private final Limits limits;
    private final List<Candidate.Tried> tried = new ArrayList<>();
    private final Map<String, Outcome> outcomes = new HashMap<>();
    private Entrant start;
    private RunPlan plan;
    private boolean excerpt;
    private boolean cutShort;
    private Deadline deadline = Deadline.now();
    private Duration lastRun = Duration.ZERO;

    /** Starts from the engine's {@code fast} preset, unless the user chose one. */
    Tuner(Entrant given, Limits limits, RunPlan plan) {
        base = given.spec().overrides().matches("(.*,)?\\s*preset\\s*=.*") ? given : given.atItsFastest();
        knobs = Knob.of(given);
        this.limits = limits;
        this.plan = plan;
        start = base;
    }

    /** Whether the last search left out a run for lack of time. */
    boolean wasCutShort() {
        return cutShort;
    }

    List<Candidate.Tried> tried() {
        return List.copyOf(tried);
    }

    /** Goes on from where the last search ended. One run is always made, and more while they can end by the deadline. */
    Outcome search(RunPlan newPlan, boolean isExcerpt, Deadline newDeadline) {
        plan = newPlan;
        excerpt = isExcerpt;
        deadline = newDeadline;
        outcomes.clear();
        cutShort = false;
        Outcome best = raise(run(start));
        for (int knob = knobs.size() - 1; knob >= 0 && limits.acceptQuality(best.run()); knob--) {
            best = lower(best, knobs.get(knob));
        }
        start = best.run().entrant();
        return best;
    }

    /** The run at the settings that the search began from, if it ended at others and these are good enough too. */
    Optional<Outcome> usual() {
        return start.equals(base)
                ? Optional.empty()
                : Optional.of(run(base)).filter(outcome -> limits.acceptQuality(outcome.run()));
    }

    /** These settings with one knob raised, cheapest first, and then with all back where the search began. */
    List<Entrant> remediesFor(Entrant entrant) {
        record Option(Entrant settings, double cost) {}

        List<Option> options = new ArrayList<>();
        for (Knob knob : knobs) {
            int value = knob.valueIn(entrant);
            for (int doublings = 1; doublings <= (knob.isFlag() ? 1 : MOST_DOUBLINGS); doublings++) {
                double cost = Math.pow(knob.costOfDoubling(), doublings);
                knob.set(entrant, knob.isFlag() ? 1 - value : value << doublings)
                        .ifPresent(raised -> options.add(new Option(withoutRedundantSettings(raised), cost)));
            }
        }
        return Stream.concat(
                        options.stream()
                                .sorted(Comparator.comparingDouble(Option::cost))
                                .map(Option::settings),
                        Stream.of(base))
                .toList();
    }

    /** These settings with every kind of iteration doubled, then doubled again, and so on. */
    List<Entrant> stifferThan(Entrant entrant) {
        List<Entrant> stiffer = new ArrayList<>();
        Entrant last = entrant;
        for (int doublings = 0; doublings < MOST_DOUBLINGS; doublings++) {
            for (Knob knob : knobs) {
                if (knob.isIterations()) {
                    last = knob.set(last, 2 * knob.valueIn(last)).orElse(last);
                }
            }
            if (!last.equals(entrant)) {
                stiffer.add(withoutRedundantSettings(last));
            }
        }
        return stiffer;
    }

    private Outcome raise(Outcome from) {
        record Step(Outcome outcome, double gainForCost) {}

        if (limits.acceptQuality(from.run()) || from.run().measured() == null) {
            return from;
        }
        List<Step> helped = new ArrayList<>();
        for (Knob knob : knobs) {
            Outcome next = doubled(from.run(), knob).flatMap(this::runIfTime).orElse(from);
            if (limits.acceptQuality(next.run())) {
                return next;
            }
            double left = limits.shortfall(next.run()) / limits.shortfall(from.run());
            if (left < HELPED) {
                helped.add(new Step(next, -Math.log(left) / Math.log(knob.costOfDoubling())));
            }
        }
        return helped.stream()
                .max(Comparator.comparingDouble(Step::gainForCost))
                .map(step -> raise(step.outcome()))
                .orElse(from);
    }

    /** Continuous collision does nothing for overlap, so it is only flipped, either way, for other faults. */
    private static Optional<Entrant> doubled(RunResult run, Knob knob) {
        int value = knob.valueIn(run.entrant());
        if (!knob.isFlag()) {
            return knob.set(run.entrant(), Math.max(1, 2 * value));
        }
        RunResult.Measured measured = run.measured();
        return measured != null && run.passed() && measured.quality().escapes() == 0
                ? Optional.empty()
                : knob.set(run.entrant(), 1 - value);
    }

    /** Bisects, to within a quarter of the value. It does not save time by letting joints part more than bodies may overlap. */
    private Outcome lower(Outcome from, Knob knob) {
        Outcome best = from;
        int enough = knob.valueIn(from.run().entrant());
        int tooLow = knob.lowest() - 1;
        while (enough - tooLow > Math.max(1, enough / 4)) {
            int middle = Math.floorDiv(enough + tooLow, 2);
            Optional<Outcome> next = knob.set(best.run().entrant(), middle)
                    .flatMap(this::runIfTime)
                    .filter(outcome -> limits.acceptQuality(outcome.run())
                            && jointError(outcome) <= Math.max(limits.overlapPx(), jointError(from)));
            if (next.isPresent()) {
                best = next.get();
                enough = middle;
            } else {
                tooLow = middle;
            }
        }
        return best;
    }

    private static double jointError(Outcome outcome) {
        return Optional.ofNullable(outcome.run().measured())
                .map(measured -> measured.quality().jointErrorMax())
                .orElse(0.0);
    }

    private Optional<Outcome> runIfTime(Entrant entrant) {
        Entrant plain = withoutRedundantSettings(entrant);
        if (!outcomes.containsKey(plain.label()) && !deadline.leavesTimeFor(lastRun)) {
            cutShort = true;
            return Optional.empty();
        }
        return Optional.of(run(plain));
    }

    private Entrant withoutRedundantSettings(Entrant entrant) {
        Entrant plain = base;
        for (Knob knob : knobs) {
            if (knob.valueIn(entrant) != knob.valueIn(base)) {
                plain = knob.set(plain, knob.valueIn(entrant)).orElseThrow();
            }
        }
        return plain;
    }

    private Outcome run(Entrant entrant) {
        return outcomes.computeIfAbsent(entrant.label(), label -> {
            long began = System.nanoTime();
            AtomicReference<Frame> picture = new AtomicReference<>();
            RunResult run = Runner.run(plan, entrant, simulation -> {
                        if (simulation.ticks() == plan.ticks()) {
                            Referee referee = new Referee(simulation.actors());
                            referee.observe(true);
                            picture.set(new Frame(simulation, referee, EnumSet.noneOf(Layer.class)));
                        }
                    })
                    .withoutBodies();
            lastRun = Duration.ofNanos(System.nanoTime() - began);
            tried.add(new Candidate.Tried(run, excerpt));
            return new Outcome(run, picture.get());
        });
    }
}
