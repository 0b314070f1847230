package org.hantei.experiment;

import java.util.Objects;
import java.util.Optional;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.Enemies;
import org.hantei.scene.Scene;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;

/**
 * The largest crowd that an engine steps within a budget, at the 99th percentile.
 *
 * @param enemies 0 if even the smallest crowd is over budget
 * @param result the run at that size, or the run that could not be made
 * @param limit what ended the search, if it was not the budget
 */
public record Capacity(
        int enemies, RunResult result, @Nullable String limit) {
    private static final int FIRST_GUESS = 200;
    /** The search ends when the sizes that fit and do not fit are within this ratio. */
    private static final double PRECISION = 1.05;

    public static Capacity search(Scene scene, long seed, Entrant entrant, double budgetMillis, Progress progress) {
        if (scene.enemies() == null) {
            throw new BadInputException(scene.source()
                    + ": this scene has no 'enemies' section, so there is no crowd to grow; add one, or use 'crowd'");
        }
        Capacity best = null;
        int tooMany = (int) Enemies.COUNT.max() + 1;
        String limit = "no scene holds more";
        for (int size = FIRST_GUESS; ; ) {
            Optional<Setup> setup = setUp(scene, size, seed);
            RunResult result =
                    setup.map(found -> measure(found, entrant, progress)).orElse(null);
            RunResult.Measured measured = result == null ? null : result.measured();
            if (result != null && measured != null && measured.step().p99() <= budgetMillis) {
                best = new Capacity(size, result, null);
            } else {
                tooMany = size;
                limit = result == null
                        ? "the level holds no more"
                        : Optional.ofNullable(result.problem())
                                .map(RunResult.Problem::cause)
                                .orElse(null);
                best = best == null && size == 1
                        ? new Capacity(
                                0,
                                Objects.requireNonNullElseGet(
                                        result, () -> measure(Setup.of(scene, 0, seed), entrant, progress)),
                                null)
                        : best;
            }
            int fits = best == null ? 0 : best.enemies();
            if (best != null && tooMany <= Math.max(fits + 1, fits * PRECISION)) {
                return new Capacity(fits, best.result(), limit);
            }
            size = nextSize(
                    size, measured == null ? 0 : budgetMillis / measured.step().p99(), fits, tooMany);
        }
    }

    /** Step time is roughly linear in the crowd, so it aims at the budget, but always cuts the open range. */
    private static int nextSize(int size, double headroom, int fits, int tooMany) {
        double aimed = size * Math.min(8, headroom);
        double lowest = Math.max(fits + 1, fits * PRECISION);
        double highest = Math.min(tooMany - 1, tooMany / PRECISION);
        boolean bracketed = fits > 0 && tooMany <= 2 * fits;
        return (int) Math.max(
                Math.max(1, fits + 1),
                bracketed || headroom == 0
                        ? Math.sqrt(Math.max(1.0, fits) * tooMany) - 0.5
                        : Math.min(highest, Math.max(lowest, aimed)));
    }

    private static Optional<Setup> setUp(Scene scene, int size, long seed) {
        try {
            return Optional.of(Setup.of(scene, size, seed));
        } catch (BadInputException full) {
            return Optional.empty();
        }
    }

    private static RunResult measure(Setup setup, Entrant entrant, Progress progress) {
        progress.begin(
                entrant.label() + " with " + setup.enemies(), setup.scene().ticks());
        return Runner.warmUpAndRun(RunPlan.of(setup), entrant, simulation -> progress.advance());
    }
}
