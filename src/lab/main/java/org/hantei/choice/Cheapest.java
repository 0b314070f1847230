package org.hantei.choice;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.hantei.engine.Entrant;
import org.hantei.engine.Settings;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;

/**
 * The cheapest settings at which an engine runs one plan within an overlap, losing no body. They are for benchmarks: they
 * leave no margin, and hold only for the plan's own seed. No clock is consulted, so the search is repeatable.
 *
 * @param run the run at those settings, or at the closest if none pass
 * @param faults why the run does not pass, as clauses; empty if it does
 * @param spent the CPU time of that run, with its refereeing
 */
public record Cheapest(RunResult run, List<String> faults, Duration spent) {
    /**
     * Starts from the engine's {@code fast} preset, raises what it must, and lowers the rest. Named settings are kept.
     *
     * <p>By having that preset, an engine declares that its step is cheaper at lower settings. Without one it starts from
     * its defaults and nothing is lowered, because a solver that works until it converges can be slower with fewer passes.
     */
    public static Cheapest find(RunPlan plan, Entrant given, double overlapPx) {
        Knobs knobs = new Knobs(given);
        Auditor auditor = Auditor.forBenchmarks(overlapPx);
        Tuner tuner = new Tuner(knobs, auditor, overlapPx, List.of(plan), List.of());
        Tuner.Finding best =
                tuner.search(knobs.isNamed(Settings.PRESET) ? given : knobs.spelledOut(given.atItsFastest()));
        if (best.passes() && given.engine().presets().containsKey("fast")) {
            auditor.stopForOverlap();
            for (Knob knob : knobs.free()) {
                if (knob.kind() != Knob.Kind.REPAIR && knob.kind() != Knob.Kind.STIFFNESS) {
                    best = lower(best, knob, knobs, tuner, overlapPx);
                }
            }
        }
        Audit audit = best.worst();
        return new Cheapest(audit.run(), audit.faults(overlapPx), audit.spent());
    }

    public Entrant settings() {
        return run.entrant();
    }

    public boolean passes() {
        return faults.isEmpty();
    }

    /** Bisects, to within a quarter of the value. Joints may not part by more than bodies may overlap. */
    private static Tuner.Finding lower(Tuner.Finding from, Knob knob, Knobs knobs, Tuner tuner, double overlapPx) {
        Tuner.Finding best = from;
        double jointLimit = Math.max(overlapPx, from.worst().jointError());
        int enough = knob.valueIn(from.entrant());
        int tooLow = knob.lowest() - 1;
        while (enough - tooLow > Math.max(1, enough / 4)) {
            int middle = Math.floorDiv(enough + tooLow, 2);
            Optional<Tuner.Finding> next = knob.set(best.entrant(), middle)
                    .map(knobs::spelledOut)
                    .flatMap(tuner::passing)
                    .filter(finding -> finding.worst().jointError() <= jointLimit);
            if (next.isPresent()) {
                best = next.get();
                enough = middle;
            } else {
                tooLow = middle;
            }
        }
        return best;
    }
}
