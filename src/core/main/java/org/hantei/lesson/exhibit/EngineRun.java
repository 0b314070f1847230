package org.hantei.lesson.exhibit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.hantei.draw.Frame;
import org.hantei.draw.Layer;
import org.hantei.engine.Entrant;
import org.hantei.engine.Readouts;
import org.hantei.referee.Check;
import org.hantei.referee.EngineCalls;
import org.hantei.referee.Referee;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.referee.Tally;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;

/** One engine's run of an exhibit's scene. If it throws or hangs, that stops this run alone. */
final class EngineRun {
    private static final int TICKS_TIMED = 60;

    final String name;
    private final Deque<Long> stepNanos = new ArrayDeque<>();
    private final Set<Layer> layers;
    private final EngineCalls engine;
    private @Nullable Simulation simulation;
    private @Nullable Referee referee;
    private @Nullable Tally tally;
    private @Nullable Long contacts;
    Frame frame;
    /** Empty until the scene's last tick. */
    List<Check> checks = List.of();

    @Nullable
    String failure;

    EngineRun(Setup setup, String name, Entrant entrant, Set<Layer> layers, EngineCalls engine) {
        this.name = name;
        this.layers = layers;
        this.engine = engine;
        frame = new Frame(setup);
        failure = Runner.obstacle(setup, entrant).orElse(null);
        guarded(() -> {
            Simulation started = new Simulation(setup, entrant);
            simulation = started;
            referee = new Referee(started.actors());
            tally = setup.scene().expectations().isEmpty() ? null : new Tally(RunPlan.of(setup), started);
        });
    }

    void tick(Input input, int lastTick) {
        guarded(() -> {
            Simulation running = Objects.requireNonNull(simulation);
            running.tick(input);
            Objects.requireNonNull(referee).observe(false);
            frame = new Frame(running, referee, layers);
            contacts = running.readouts()
                    .map(readouts -> readouts.counters().get(Readouts.CONTACTS))
                    .orElse(null);
            stepNanos.add(running.stepNanos());
            if (stepNanos.size() > TICKS_TIMED) {
                stepNanos.remove();
            }
            if (tally != null && running.ticks() <= lastTick) {
                tally.observe();
                checks = running.ticks() == lastTick ? tally.finish().checks() : checks;
            }
        });
    }

    private void guarded(Runnable work) {
        try {
            if (failure == null) {
                engine.run(work);
            }
        } catch (RuntimeException | AssertionError | LinkageError | VirtualMachineError thrown) {
            failure = Runner.describe(thrown);
        }
    }

    boolean passed() {
        return failure == null && checks.stream().allMatch(Check::passed);
    }

    double overlap() {
        return referee == null ? 0 : referee.overlapP99Now();
    }

    Optional<Long> contacts() {
        return Optional.ofNullable(contacts);
    }

    /** The lower quartile, because drawing often takes the processor or its caches away. */
    String cost() {
        return Text.figure(stepNanos.stream()
                                .mapToLong(nanos -> nanos)
                                .sorted()
                                .skip(stepNanos.size() / 4)
                                .findFirst()
                                .orElse(0)
                        / 1e3)
                + " µs";
    }

    void close() {
        Simulation running = simulation;
        simulation = null;
        try (engine) {
            if (running != null && !engine.hasHung()) {
                engine.run(running::close);
            }
        } catch (RuntimeException thrown) {
            failure = Runner.describe(thrown);
        }
    }
}
