package org.hantei.choice;

import java.time.Duration;
import java.util.function.UnaryOperator;
import org.hantei.referee.RunPlan;

/**
 * How long each stage of a {@link Chooser} may take.
 *
 * @param search CPU time for each engine's search. Its starting settings are confirmed however long that takes
 * @param timing after one round of timing, more are begun until this has passed. With zero, the one round is
 *     taken as it comes, however busy the machine is
 * @param laws for testing the recommended engine on the laws
 * @param whole the search for capacities gets what is left of this wall time
 */
record Effort(Duration search, Duration timing, Duration laws, Duration whole) {
    private static final Effort SMALL =
            new Effort(Duration.ofSeconds(4), Duration.ofMillis(1500), Duration.ofSeconds(1), Duration.ofSeconds(14));

    /** In moving bodies. A larger scene gets more time in proportion, up to {@link #LARGEST_SCALE} times as much. */
    private static final double SMALL_SCENE = 150;

    private static final double LARGEST_SCALE = 3;

    static Effort of(RunPlan plan) {
        double scale = Math.max(1, Math.min(LARGEST_SCALE, Excerpt.movingBodies(plan) / SMALL_SCENE));
        UnaryOperator<Duration> scaled = time -> Duration.ofMillis((long) (time.toMillis() * scale));
        return new Effort(
                scaled.apply(SMALL.search),
                scaled.apply(SMALL.timing),
                scaled.apply(SMALL.laws),
                scaled.apply(SMALL.whole));
    }
}
