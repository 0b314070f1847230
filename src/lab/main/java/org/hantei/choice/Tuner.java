package org.hantei.choice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.hantei.engine.Entrant;
import org.hantei.referee.RunPlan;

/**
 * Raises one engine's settings until they pass on every seed. No measured time decides a step, so a search that stays
 * within its {@link Auditor}'s allowance always ends at the same settings.
 */
final class Tuner {
    /** A change that leaves more than this part of the shortfall has not helped. */
    private static final double HELPED = 0.97;

    /**
     * How some settings did.
     *
     * @param worst the run that failed, or the first run if none did
     * @param seeds how many seeds passed
     */
    record Finding(Audit worst, int seeds, boolean passes) {
        Entrant entrant() {
            return worst.entrant();
        }
    }

    private final Knobs knobs;
    private final Auditor auditor;
    private final double overlapPx;
    /** The plan on each seed. The seed that failed last comes first, so that bad settings are rejected in one run. */
    private final List<RunPlan> plans;

    private final List<RunPlan> reserve;
    private boolean sawUnsafe;

    /** A fault that shows on one seed can hide on a few others, so after one the {@code reserve} seeds must pass too. */
    Tuner(Knobs knobs, Auditor auditor, double overlapPx, List<RunPlan> plans, List<RunPlan> reserve) {
        this.knobs = knobs;
        this.auditor = auditor;
        this.overlapPx = overlapPx;
        this.plans = new ArrayList<>(plans);
        this.reserve = reserve;
    }

    /** Whether the settings that it had to raise were unsafe, and did not just overlap too much. */
    boolean sawUnsafe() {
        return sawUnsafe;
    }

    /** Returns the first settings that pass, or else those that came closest. */
    Finding search(Entrant start) {
        Finding best = confirm(start, false).orElseThrow();
        while (!best.passes() && best.worst().run().measured() != null) {
            if (!sawUnsafe && !isSafe(best)) {
                sawUnsafe = true;
                plans.addAll(reserve);
            }
            Optional<Finding> better = improve(best);
            if (better.isEmpty()) {
                break;
            }
            best = better.get();
        }
        return best;
    }

    /** Empty unless the settings pass on every seed. */
    Optional<Finding> passing(Entrant entrant) {
        return confirm(entrant, true).filter(Finding::passes);
    }

    /** Takes the first change that passes or ends a safety fault, or else the one that gains most for its cost. */
    private Optional<Finding> improve(Finding from) {
        record Step(Finding finding, double gainForCost) {}

        List<Step> helped = new ArrayList<>();
        for (Knobs.Move move : knobs.raises(from.worst(), overlapPx)) {
            Finding next = confirm(move.settings(), true).filter(this::isSafe).orElse(null);
            if (next == null || next.worst().run().measured() == null) {
                continue;
            }
            if (next.passes() || !isSafe(from)) {
                return Optional.of(next);
            }
            double left = next.worst().shortfall(overlapPx) / from.worst().shortfall(overlapPx);
            if (left < HELPED) {
                helped.add(new Step(next, -Math.log(left) / Math.log(move.cost())));
            }
        }
        return helped.stream()
                .max(Comparator.comparingDouble(Step::gainForCost))
                .map(Step::finding);
    }

    private boolean isSafe(Finding finding) {
        return finding.worst().safety().isWithin(overlapPx);
    }

    /** Runs the seeds until one fails. It is empty if a run was stopped. */
    private Optional<Finding> confirm(Entrant entrant, boolean mayStop) {
        List<Audit> passed = new ArrayList<>();
        for (RunPlan plan : List.copyOf(plans)) {
            Optional<Audit> audit =
                    mayStop ? auditor.whileSafe(plan, entrant) : Optional.of(auditor.whole(plan, entrant));
            if (audit.isEmpty() || !audit.get().passes(overlapPx)) {
                plans.add(0, plans.remove(passed.size()));
                return audit.map(failed -> new Finding(failed, passed.size(), false));
            }
            passed.add(audit.get());
        }
        return Optional.of(new Finding(passed.get(0), passed.size(), true));
    }
}
