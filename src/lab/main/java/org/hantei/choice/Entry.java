package org.hantei.choice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.hantei.engine.Entrant;
import org.hantei.engine.Support;
import org.hantei.experiment.Contender;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.yaml.Scenes;
import org.hantei.text.Text;

/** One engine on its way through a {@link Chooser}'s stages. One thread at a time may use it. */
final class Entry {
    static final int SEEDS = 3;
    static final int SEEDS_AFTER_A_FAULT = 5;

    /** What a scene's 99th percentile is taken to be, as a multiple of its excerpt's median, until it has been run. */
    private static final double SPIKINESS = 1.2;

    /** An excerpt starts from another engine's positions, and can cost this many times what the scene does. */
    private static final double EXCERPT_ERROR = 1.5;

    /** Code that the JIT compiler has not finished with can be this many times slower, so it is sampled again. */
    private static final double COLD = 3;

    private static final int MOST_SAMPLES = 3;

    /** The repair is only advised for speed if it leaves less than this part of the cost. */
    private static final double WORTH_REPAIRING = 0.85;

    private final Entrant given;
    private final RunPlan plan;
    private final Limits limits;
    private final Supplier<RunPlan> excerpt;
    private final Knobs knobs;
    private final Auditor auditor;
    private final Tuner tuner;
    private Tuner.Finding finding;
    /** The run on the plan's own seed, or on the excerpt. */
    private Audit shown;

    private Candidate.Basis basis = Candidate.Basis.SAFE_FROM_THE_START;
    private boolean sampled;
    private boolean timed;
    private boolean cannotBeLowered;
    private List<TrialResult> trials = List.of();

    /** {@code plans} are the same plan on each seed, its own first. */
    Entry(Entrant given, List<RunPlan> plans, Supplier<RunPlan> excerpt, Limits limits, Auditor auditor) {
        this.given = given;
        this.limits = limits;
        this.excerpt = excerpt;
        this.auditor = auditor;
        plan = plans.get(0);
        knobs = new Knobs(given);
        int usual = Math.min(SEEDS, plans.size());
        tuner = new Tuner(
                knobs, auditor, limits.overlapPx(), plans.subList(0, usual), plans.subList(usual, plans.size()));
        shown = Audit.notRun(ruling(plan, given), plan.setup().seed());
        finding = new Tuner.Finding(shown, 0, false);
    }

    /** An engine that would put something simpler in a feature's place would be timed on another game. */
    static RunResult ruling(RunPlan plan, Entrant entrant) {
        List<String> approximated = plan.setup().featuresAt(Support.APPROXIMATED, entrant);
        RunResult.Problem problem = Runner.obstacle(plan.setup(), entrant)
                .or(() -> approximated.isEmpty()
                        ? Optional.empty()
                        : Optional.of("it only approximates " + Text.list(approximated, "and")))
                .map(cause -> new RunResult.Problem(0, cause))
                .orElse(null);
        return new RunResult(entrant, RunResult.Status.UNSUPPORTED, approximated, problem, null);
    }

    Entrant entrant() {
        return shown.entrant();
    }

    boolean isRuledOut() {
        return shown.run().problem() != null;
    }

    /** Finds settings that pass. A large scene is slow to confirm, so its cost is first seen on an excerpt and on one seed. */
    void tune(boolean large) {
        double outOfReach = EXCERPT_ERROR * limits.budgetMillis();
        if (large) {
            Audit first = sample(given, outOfReach);
            sampled = Double.isFinite(typicalMillis(first)) && typicalMillis(first) > outOfReach;
            shown = sampled ? first : auditor.whole(plan, given);
            if (!isRuledOut() && typicalMillis(shown) > limits.budgetMillis()) {
                finding = new Tuner.Finding(shown, 0, false);
                lower();
                return;
            }
        }
        accept(tuner.search(given));
        basis = tuner.sawUnsafe() ? Candidate.Basis.RAISED_TO_BE_SAFE : Candidate.Basis.SAFE_FROM_THE_START;
    }

    /** Whether its settings pass, and their cost is near enough to the budget to be worth timing with care. */
    boolean needsTiming() {
        return !timed && finding.passes() && typicalMillis(shown) <= COLD * limits.budgetMillis();
    }

    void setTimes(Contender times) {
        shown = shown.withRun(times.beside(shown.run()));
        timed = true;
    }

    boolean needsLowering() {
        return finding.passes() && !cannotBeLowered && !isRuledOut() && !limits.acceptCost(shown.run());
    }

    /** Lowers the settings by as little as should bring the scene within the budget. */
    void lower() {
        auditor.renewAllowance();
        Entrant repaired = knobs.repaired(entrant());
        Entrant cheapest = knobs.reductions(repaired).stream()
                .reduce((dearer, cheaper) -> cheaper)
                .orElse(repaired);
        if (cheapest.label().equals(entrant().label())
                || (sampled && !isWithin(cheapest, limits.budgetMillis() * EXCERPT_ERROR / SPIKINESS))) {
            cannotBeLowered = true;
            return;
        }
        // Sampled now, so that the JIT compiler has done as much for these settings as for those that follow.
        Audit before = auditor.sample(excerpt.get(), entrant());
        double present = typicalMillis(before);
        RunResult.Millis cost = Objects.requireNonNull(shown.run().measured()).cost();
        double target = limits.budgetMillis() * (sampled ? 1 / SPIKINESS : present / cost.p99());
        boolean repairs =
                !repaired.label().equals(entrant().label()) && saves(auditor.sample(excerpt.get(), repaired), before);
        List<Entrant> options = new ArrayList<>(repairs ? List.of(repaired) : List.of());
        options.addAll(knobs.reductions(repairs ? repaired : entrant()));
        double jointLimit = Math.max(limits.overlapPx(), finding.worst().jointError());
        Optional<Tuner.Finding> lowered = options.stream()
                .filter(option -> !auditor.ranOut() && isWithin(option, target))
                .flatMap(option -> tuner.passing(option).stream())
                .filter(found -> found.worst().jointError() <= jointLimit)
                .findFirst();
        cannotBeLowered = lowered.isEmpty();
        lowered.ifPresent(found -> {
            accept(found);
            basis = Candidate.Basis.LOWERED_FOR_THE_BUDGET;
        });
    }

    /** A repair that leaves the run exactly as it was did not apply to this scene, and only seems quicker by chance. */
    private static boolean saves(Audit repaired, Audit before) {
        RunResult.Measured with = repaired.run().measured();
        RunResult.Measured without = before.run().measured();
        return with != null
                && without != null
                && !with.stateHash().equals(without.stateHash())
                && with.cost().p50() < WORTH_REPAIRING * without.cost().p50();
    }

    private boolean isWithin(Entrant option, double targetMillis) {
        return excerptMillis(option) <= targetMillis;
    }

    private double excerptMillis(Entrant entrant) {
        return typicalMillis(auditor.sample(excerpt.get(), entrant));
    }

    private void accept(Tuner.Finding found) {
        finding = found;
        shown = auditor.whole(plan, found.entrant());
        sampled = false;
        timed = false;
    }

    /** The fastest of a few runs of the excerpt. One is enough if it meets the target, or misses it by far. */
    private Audit sample(Entrant entrant, double targetMillis) {
        Audit best = auditor.sample(excerpt.get(), entrant);
        for (int runs = 1;
                runs < MOST_SAMPLES && typicalMillis(best) > targetMillis && typicalMillis(best) < COLD * targetMillis;
                runs++) {
            Audit again = auditor.sample(excerpt.get(), entrant);
            boolean stillWarmingUp = typicalMillis(again) < WORTH_REPAIRING * typicalMillis(best);
            best = typicalMillis(again) < typicalMillis(best) ? again : best;
            if (!stillWarmingUp) {
                break;
            }
        }
        return best;
    }

    private static double typicalMillis(Audit audit) {
        RunResult.Measured measured = audit.run().measured();
        return measured == null ? Double.POSITIVE_INFINITY : measured.cost().p50();
    }

    boolean wasCutShort() {
        return auditor.ranOut() && !fits();
    }

    /** The runs that were made are kept, so a new search goes on from where the last one stopped. */
    void allow(Duration time) {
        auditor.allow(time);
        cannotBeLowered = false;
    }

    boolean fits() {
        return finding.passes() && limits.acceptCost(shown.run());
    }

    /** {@code relevant} maps each trial's name to what the scene has that it tests. */
    void runTrials(Map<String, String> relevant, boolean seeksRemedies) {
        trials = relevant.entrySet().stream()
                .map(trial -> TrialResult.of(
                        Scenes.load(trial.getKey()),
                        trial.getValue(),
                        entrant(),
                        knobs.remedies(entrant()),
                        seeksRemedies))
                .toList();
    }

    Candidate candidate() {
        return new Candidate(
                shown,
                finding.passes() ? shown : finding.worst(),
                finding.seeds(),
                fits(),
                basis,
                sampled,
                wasCutShort(),
                auditor.log(),
                trials,
                null);
    }
}
