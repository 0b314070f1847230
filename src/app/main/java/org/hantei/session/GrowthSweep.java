package org.hantei.session;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.sim.Setup;

/** Runs a scene at more and more enemies, to show how each engine's cost grows. The engines take turns at each size. */
public final class GrowthSweep {
    public static final int SIZES = 10;
    /** The first pass is also the warm-up, so it takes two more to outvote it. */
    private static final int FEWEST_PASSES = 3;

    private static final int MOST_PASSES = 15;
    private static final Duration TIME_FOR_MORE_PASSES = Duration.ofSeconds(12);

    private GrowthSweep() {}

    /** Twice the scene's crowd, so that it lies in the middle of the curve. */
    public static int largestSize(Setup setup) {
        return Math.max(1_000, Math.min(20_000, 2 * setup.enemies()));
    }

    /** Reports every engine's curve after each size. It stops, quietly, when its thread is interrupted. */
    public static void run(Setup setup, List<Entrant> entrants, Consumer<List<List<GrowthCurve.Point>>> report) {
        List<GrowthCurve> curves = entrants.stream().map(GrowthCurve::new).toList();
        long end = System.nanoTime() + TIME_FOR_MORE_PASSES.toNanos();
        for (int pass = 0; pass < FEWEST_PASSES || (pass < MOST_PASSES && System.nanoTime() - end < 0); pass++) {
            for (int place = 0; place < SIZES; place++) {
                Optional<Setup> sized = resized(setup, largestSize(setup) * (place + 1) / SIZES);
                for (int lane = 0; lane < curves.size() && sized.isPresent(); lane++) {
                    if (Thread.currentThread().isInterrupted()) {
                        return;
                    }
                    curves.get(lane).measure(place, sized.get());
                }
                report.accept(curves.stream().map(GrowthCurve::points).toList());
            }
        }
    }

    private static Optional<Setup> resized(Setup setup, int enemies) {
        try {
            return Optional.of(Setup.of(setup.scene(), enemies, setup.seed()));
        } catch (BadInputException noRoom) {
            return Optional.empty();
        }
    }
}
