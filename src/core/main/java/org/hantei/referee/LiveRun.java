package org.hantei.referee;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.hantei.engine.Entrant;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;

/**
 * One engine's run of a scene, refereed tick by tick while someone watches it. If the engine throws or hangs, this run
 * stops and keeps the cause, so that the runs beside it can go on.
 */
public final class LiveRun implements AutoCloseable {
    /**
     * Why a run has stopped.
     *
     * @param when such as {@code It failed at tick 12}
     */
    public record Failure(String when, String cause) {
        public String sentence() {
            return when + ": " + cause + ".";
        }
    }

    private final Setup setup;
    private final EngineCalls engine;
    private @Nullable Simulation simulation;
    private @Nullable Referee referee;
    private @Nullable Tally tally;
    private @Nullable List<Check> checks;
    private @Nullable Failure failure;
    private int ticks;

    public LiveRun(Setup setup, Entrant entrant, EngineCalls engine) {
        this.setup = setup;
        this.engine = engine;
        failure = Runner.obstacle(setup, entrant)
                .map(reason -> new Failure("It cannot run this scene", reason))
                .orElse(null);
        guarded(() -> {
            Simulation started = engine.call(() -> new Simulation(setup, entrant));
            simulation = started;
            referee = new Referee(started.actors());
            tally = setup.scene().expectations().isEmpty() ? null : new Tally(RunPlan.of(setup), started);
            return started;
        });
    }

    public void tick(Input input) {
        tick(input, Runnable::run);
    }

    /** {@code watcher} must run the simulation's tick, which it is given on the engine's own thread. */
    public void tick(Input input, Consumer<Runnable> watcher) {
        guarded(() -> {
            Simulation running = Objects.requireNonNull(simulation);
            engine.run(() -> watcher.accept(() -> running.tick(input)));
            Objects.requireNonNull(referee).observe(false);
            if (tally != null) {
                tally.observe();
                if (running.ticks() == setup.scene().ticks()) {
                    checks = tally.finish().checks();
                    tally = null;
                }
            }
            return ++ticks;
        });
    }

    /** Reads something from the run. It is empty if the run has stopped, or if the engine fails during the reading. */
    public <T> Optional<T> read(BiFunction<Simulation, Referee, T> reader) {
        return guarded(() ->
                engine.call(() -> reader.apply(Objects.requireNonNull(simulation), Objects.requireNonNull(referee))));
    }

    /** The scene's expectations, judged. It is empty before the scene's last tick, and if the scene expects nothing. */
    public Optional<List<Check>> checks() {
        return Optional.ofNullable(checks);
    }

    public Optional<Failure> failure() {
        return Optional.ofNullable(failure);
    }

    private <T> Optional<T> guarded(Supplier<T> work) {
        try {
            return failure == null ? Optional.of(work.get()) : Optional.empty();
        } catch (RuntimeException | AssertionError | LinkageError | VirtualMachineError thrown) {
            failure = new Failure("It failed at tick " + ticks, Runner.describe(thrown));
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        Simulation running = simulation;
        simulation = null;
        try (engine) {
            if (running != null && !engine.hasHung()) {
                engine.run(running::close);
            }
        } catch (RuntimeException thrown) {
            failure = new Failure("It failed to close", Runner.describe(thrown));
        }
    }
}
