package org.hantei.lesson.exhibit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.hantei.draw.Frame;
import org.hantei.draw.Layer;
import org.hantei.engine.Entrant;
import org.hantei.engine.Readouts;
import org.hantei.referee.Check;
import org.hantei.referee.EngineCalls;
import org.hantei.referee.LiveRun;
import org.hantei.referee.Referee;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;

/** One engine's run of an exhibit's scene. If it throws or hangs, that stops this run alone. */
final class EngineRun {
    private static final int TICKS_TIMED = 120;

    final String name;
    private final Deque<Long> stepNanos = new ArrayDeque<>();
    private final Set<Layer> layers;
    private final LiveRun run;
    private double overlap;
    private @Nullable Long contacts;
    Frame frame;

    EngineRun(Setup setup, String name, Entrant entrant, Set<Layer> layers, EngineCalls engine) {
        this.name = name;
        this.layers = layers;
        frame = new Frame(setup);
        run = new LiveRun(setup, entrant, engine);
    }

    void tick(Input input) {
        run.tick(input);
        frame = run.read(this::observe).orElse(frame);
    }

    private Frame observe(Simulation running, Referee referee) {
        overlap = referee.overlapP99Now();
        contacts = running.readouts()
                .map(readouts -> readouts.counters().get(Readouts.CONTACTS))
                .orElse(null);
        stepNanos.add(running.stepNanos());
        if (stepNanos.size() > TICKS_TIMED) {
            stepNanos.remove();
        }
        return new Frame(running, referee, layers);
    }

    /** Empty until the scene's last tick. */
    List<Check> checks() {
        return run.checks().orElse(List.of());
    }

    Optional<String> failure() {
        return run.failure().map(LiveRun.Failure::cause);
    }

    boolean passed() {
        return failure().isEmpty() && checks().stream().allMatch(Check::passed);
    }

    double overlap() {
        return overlap;
    }

    Optional<Long> contacts() {
        return Optional.ofNullable(contacts);
    }

    /**
     * The lower quartile, because drawing often takes the processor or its caches away. A browser's clock may be coarser
     * than a step and give only a few different readings, and then only their mean says anything.
     */
    String cost() {
        double[] micros =
                stepNanos.stream().mapToDouble(nanos -> nanos / 1e3).sorted().toArray();
        boolean coarse = DoubleStream.of(micros).distinct().count() <= Math.max(3, micros.length / 4);
        return Text.figure(coarse ? DoubleStream.of(micros).average().orElse(0) : micros[micros.length / 4]) + " µs";
    }

    void close() {
        run.close();
    }
}
