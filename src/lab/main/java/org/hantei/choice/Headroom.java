package org.hantei.choice;

import org.hantei.engine.Entrant;
import org.hantei.referee.RunResult;
import org.jspecify.annotations.Nullable;

/**
 * About how many enemies an engine would fit in the budget.
 *
 * @param settings those that the figure is for. A larger crowd packs deeper, so they may be dearer than the candidate's
 * @param nearestRun the number of enemies in the run nearest to the figure, from which it is scaled
 * @param levelIsFull true if the level runs out of room before the engine runs out of time
 * @param degraded a run with no more enemies than would fit, in which these settings lost the quality asked for
 */
public record Headroom(
        int enemies,
        Entrant settings,
        int nearestRun,
        boolean levelIsFull,
        @Nullable Run degraded) {
    private static final double CONFIRMED_WITHIN = 1.5;

    /** A run at another size. */
    public record Run(int enemies, RunResult result) {}

    /** Whether it was run at about that size, and is not only scaled from another. */
    public boolean isConfirmed() {
        return HeadroomSearch.factorBetween(nearestRun, enemies) < CONFIRMED_WITHIN;
    }
}
