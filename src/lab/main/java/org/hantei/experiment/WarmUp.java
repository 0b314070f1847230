package org.hantei.experiment;

import java.time.Duration;
import org.hantei.engine.Entrant;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.referee.Timings;
import org.hantei.sim.Simulation;

/** Runs a plan over and over, until the JIT compiler has all but stopped. */
final class WarmUp {
    private static final long WINDOW_MILLIS = 1000;

    /** By this many calls HotSpot has queued even a method with no loops for its best compiler. */
    private static final int ENOUGH_TICKS = 50_000;

    private WarmUp() {}

    /** Returns false if the compiler was still at work when the time ran out. */
    static boolean untilCompiled(RunPlan plan, Entrant entrant, Duration limit) {
        JitWatch jit = new JitWatch(WINDOW_MILLIS);
        for (long ticks = 0; ticks < ENOUGH_TICKS; ) {
            try (Simulation simulation = new Simulation(plan.setup(), entrant)) {
                Timings unused = new Timings();
                for (int tick = 0; tick < plan.ticks(); tick++, ticks++) {
                    Runner.tick(simulation, plan);
                    unused.add(simulation);
                    boolean quiet = jit.isQuiet();
                    if (quiet || jit.millisWatched() >= limit.toMillis()) {
                        return quiet;
                    }
                }
            }
        }
        return true;
    }
}
