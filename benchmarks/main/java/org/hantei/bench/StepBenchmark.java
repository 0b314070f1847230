package org.hantei.bench;

import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.hantei.engine.SelfTimed;
import org.hantei.sim.Input;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;

/**
 * The engine's step and nothing else. One iteration is a new world's measured ticks, as one batch, so every engine is
 * timed on the same stretch of the same scene however fast it is.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class StepBenchmark extends SceneBenchmark {
    /** Null between iterations, so that two worlds never share the heap. */
    private @Nullable Simulation simulation;

    @org.openjdk.jmh.annotations.Setup(Level.Iteration)
    public void rebuild(IterationParams iteration) {
        settled(iteration, () -> {
            simulation = new Simulation(plan.setup(), entrant);
            return new Playing(this::untimedTick, this::close);
        });
    }

    /** By the same calls as a timed one, so that it warms the same code. */
    private void untimedTick() {
        Objects.requireNonNull(simulation).beforeStep(Input.NOBODY);
        step();
        Objects.requireNonNull(simulation).afterStep();
    }

    @org.openjdk.jmh.annotations.Setup(Level.Invocation)
    public void steer() {
        turns.beforeCall();
        Objects.requireNonNull(simulation).beforeStep(Input.NOBODY);
    }

    @Benchmark
    public void step() {
        Objects.requireNonNull(simulation).step();
    }

    @TearDown(Level.Invocation)
    public void read() {
        Simulation stepped = Objects.requireNonNull(simulation);
        stepped.afterStep();
        SelfTimed engine = stepped.selfTimed().orElse(null);
        if (engine == null) {
            TickProfiler.record(TickProfiler.AROUND_STEP, stepped.commandNanos() + stepped.readNanos());
        } else {
            TickProfiler.record(TickProfiler.OWN_STEP, engine.stepNanos());
        }
    }

    @TearDown(Level.Iteration)
    public void close() {
        Objects.requireNonNull(simulation).close();
        simulation = null;
    }
}
