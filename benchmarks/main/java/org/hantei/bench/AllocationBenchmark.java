package org.hantei.bench;

import java.util.concurrent.TimeUnit;
import org.hantei.sim.Input;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * Whole ticks of one settled world, for the GC profiler, which counts a rebuild as part of its iteration. The world
 * drifts, so only the bytes are used, never the time.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class AllocationBenchmark extends SceneBenchmark {
    private @Nullable Simulation simulation;

    @Benchmark
    public void tick() {
        if (simulation == null) {
            // Now, in the warm-up: as a tear-down, the profiler would count its bytes in the last iteration.
            referee();
            simulation = new Simulation(plan.setup(), entrant);
            while (simulation.ticks() < plan.settle()) {
                simulation.tick(Input.NOBODY);
            }
        }
        simulation.tick(Input.NOBODY);
    }
}
