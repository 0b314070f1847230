package org.hantei.choice;

import org.hantei.engine.Range;
import org.hantei.referee.RunResult;

/**
 * What a game can afford.
 *
 * @param budgetMillis what 99% of ticks may cost in commands, step, read-out and contacts together
 * @param overlapPx the overlap that 99% of bodies must keep within
 */
public record Limits(double budgetMillis, double overlapPx) {
    public static final Range BUDGET = new Range(0.001, 1000);
    public static final Range OVERLAP = new Range(0.001, 1000);
    public static final Limits USUAL = new Limits(4, 2);

    public Limits {
        BUDGET.check("the budget", budgetMillis);
        OVERLAP.check("the overlap", overlapPx);
    }

    public boolean acceptCost(RunResult run) {
        RunResult.Measured measured = run.measured();
        return measured != null && measured.cost().p99() <= budgetMillis;
    }
}
