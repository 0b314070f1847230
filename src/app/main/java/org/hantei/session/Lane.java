package org.hantei.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hantei.draw.Frame;
import org.hantei.draw.Layer;
import org.hantei.engine.Entrant;
import org.hantei.engine.Readouts;
import org.hantei.exercise.host.Marks;
import org.hantei.loader.Recording;
import org.hantei.plugin.WatchedCalls;
import org.hantei.referee.Check;
import org.hantei.referee.EngineCalls;
import org.hantei.referee.Referee;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.referee.Tally;
import org.hantei.results.TickSample;
import org.hantei.scene.yaml.SceneSaver;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;

/** One engine in a session. If it throws or hangs, that stops this lane alone. Only the session's thread uses it. */
public final class Lane implements AutoCloseable {
    public static final int CHARTED_TICKS = 600;
    private static final int TRAIL_FRAMES = 12;
    private static final int TICKS_PER_TRAIL_FRAME = 5;

    /**
     * What the window shows of a lane.
     *
     * @param timed the ticks of the last two seconds that the live times are taken from
     * @param failure why it has stopped, if it has
     * @param missed the expectations that it missed; null until the scene's last tick
     * @param marking null unless it is a student's broadphase
     */
    public record Picture(
            Frame frame,
            List<Frame> trail,
            List<TickSample> recent,
            List<TickSample> timed,
            long score,
            @Nullable String failure,
            @Nullable List<Check> missed,
            @Nullable Marking marking) {
        /** A measure on each of the last ticks that has it. A lane that has failed has none. */
        public DoubleStream last(int ticks, Function<TickSample, @Nullable Number> measure) {
            return recent
                    .subList(failure != null ? recent.size() : Math.max(0, recent.size() - ticks), recent.size())
                    .stream()
                    .flatMap(sample -> Stream.ofNullable(measure.apply(sample)))
                    .mapToDouble(Number::doubleValue);
        }
    }

    final Entrant entrant;
    final List<TickSample> samples = new ArrayList<>();
    private final StringBuilder tickHashes = new StringBuilder();
    private final Deque<Frame> trail = new ArrayDeque<>();
    private final UndisturbedTicks undisturbed = new UndisturbedTicks();
    private final Setup setup;
    private final EngineCalls engine;
    private @Nullable Simulation simulation;
    private @Nullable Referee referee;
    private @Nullable Tally tally;
    private @Nullable String failure;
    private @Nullable List<Check> missed;
    private @Nullable Marking marking;
    private Frame frame;
    private String stateHash = "";

    Lane(Setup setup, Entrant entrant) {
        this.setup = setup;
        this.entrant = entrant;
        engine = WatchedCalls.into(entrant, setup.actors().size(), 1);
        frame = new Frame(setup);
        failure = Runner.obstacle(setup, entrant)
                .map(reason -> "It cannot run this scene: " + reason + ".")
                .orElse(null);
        guarded(() -> {
            Simulation started = engine.call(() -> new Simulation(setup, entrant));
            simulation = started;
            referee = new Referee(started.actors());
            tally = setup.scene().expectations().isEmpty() ? null : new Tally(RunPlan.of(setup), started);
        });
    }

    void tick(Input input, boolean keepTrail) {
        guarded(() -> {
            Simulation running = Objects.requireNonNull(simulation);
            Referee judge = Objects.requireNonNull(referee);
            engine.run(() -> undisturbed.watch(samples.size(), () -> running.tick(input)));
            judge.observe(false);
            stateHash = running.actors().stateHash();
            tickHashes.append(stateHash, 0, Recording.DIGITS);
            Map<String, Long> counters =
                    engine.call(() -> running.readouts().map(Readouts::counters).orElse(Map.of()));
            Map<String, Double> phases = engine.call(
                    () -> running.readouts().map(Readouts::phaseMillis).orElse(Map.of()));
            samples.add(new TickSample(
                    running.ticks() - 1,
                    running.stepNanos() / 1e6,
                    judge.overlapP99Now(),
                    counters.get(Readouts.CANDIDATES),
                    counters.get(Readouts.BOX_TESTS),
                    phases.get(Readouts.BROADPHASE)));
            if (running.readouts().orElse(null) instanceof Marks.Source exercise) {
                marking = Objects.requireNonNullElse(marking, Marking.CLEAN).after(running.ticks(), exercise.marks());
            }
            if (!keepTrail) {
                trail.clear();
            } else if (running.ticks() % TICKS_PER_TRAIL_FRAME == 0) {
                trail.add(new Frame(running, judge, Set.of()));
            }
            if (trail.size() > TRAIL_FRAMES) {
                trail.remove();
            }
            checkExpectations(running);
        });
    }

    private void checkExpectations(Simulation running) {
        if (tally != null) {
            tally.observe();
            if (running.ticks() == setup.scene().ticks()) {
                missed = tally.finish().checks().stream()
                        .filter(check -> !check.passed())
                        .toList();
                tally = null;
            }
        }
    }

    Picture picture(Set<Layer> layers) {
        guarded(() -> frame = engine.call(
                () -> new Frame(Objects.requireNonNull(simulation), Objects.requireNonNull(referee), layers)));
        return new Picture(
                frame,
                List.copyOf(trail),
                List.copyOf(samples.subList(Math.max(0, samples.size() - CHARTED_TICKS), samples.size())),
                failure == null ? undisturbed.amongLast(Readings.STEP_TICKS, samples) : List.of(),
                simulation == null ? 0 : simulation.score(),
                failure,
                missed,
                marking);
    }

    /** The scene that goes on from this tick. An engine that has failed is run again up to its last good tick. */
    String sceneText(String name, List<Input> log) {
        if (failure == null && simulation != null) {
            return SceneSaver.text(setup.scene(), name, simulation.actors());
        }
        try (EngineCalls afresh = WatchedCalls.into(entrant, setup.actors().size(), samples.size())) {
            return afresh.call(() -> sceneTextAfterReplay(name, log));
        }
    }

    private String sceneTextAfterReplay(String name, List<Input> log) {
        try (Simulation again = new Simulation(setup, entrant)) {
            log.stream().limit(samples.size()).forEach(again::tick);
            return SceneSaver.text(setup.scene(), name, again.actors());
        }
    }

    boolean hasFailed() {
        return failure != null;
    }

    Recording.Take take() {
        return new Recording.Take(entrant.label(), entrant.engine().version(), stateHash, tickHashes.toString());
    }

    private void guarded(Runnable work) {
        try {
            if (failure == null) {
                work.run();
            }
        } catch (RuntimeException | AssertionError | LinkageError | VirtualMachineError thrown) {
            failure = "It failed at tick " + samples.size() + ": " + Runner.describe(thrown) + ".";
        }
    }

    @Override
    public void close() {
        Simulation running = simulation;
        try (engine) {
            if (running != null && !engine.hasHung()) {
                engine.run(running::close);
            }
        } catch (RuntimeException thrown) {
            failure = "It failed to close: " + Runner.describe(thrown) + ".";
        }
    }
}
