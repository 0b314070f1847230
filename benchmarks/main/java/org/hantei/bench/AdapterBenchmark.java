package org.hantei.bench;

import java.util.concurrent.TimeUnit;
import org.hantei.bench.direct.DirectCrowd;
import org.hantei.sim.Input;
import org.hantei.sim.Simulation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;

/** A whole tick of the crowd, steering and read-out included: through the adapter, or straight against the library. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class AdapterBenchmark extends SceneBenchmark {
    @Param("false")
    public boolean direct;

    private Playing world;

    @org.openjdk.jmh.annotations.Setup(Level.Iteration)
    public void rebuild(IterationParams iteration) {
        world = settled(iteration, () -> {
            if (direct) {
                DirectCrowd crowd = new DirectCrowd(plan.setup(), entrant);
                return new Playing(crowd::tick, crowd.world::close);
            }
            Simulation simulation = new Simulation(plan.setup(), entrant);
            return new Playing(() -> simulation.tick(Input.NOBODY), simulation::close);
        });
    }

    @org.openjdk.jmh.annotations.Setup(Level.Invocation)
    public void takeTurns() {
        turns.beforeCall();
    }

    @Benchmark
    public void tick() {
        world.tick().run();
    }

    @TearDown(Level.Iteration)
    public void close() {
        world.close().run();
    }
}
