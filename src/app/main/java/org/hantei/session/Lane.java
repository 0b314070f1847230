package org.hantei.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
import org.hantei.referee.LiveRun;
import org.hantei.referee.Referee;
import org.hantei.results.TickSample;
import org.hantei.scene.yaml.SceneSaver;
import org.hantei.sim.Actors;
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
    private final LiveRun run;
    private long score;
    private @Nullable Marking marking;
    private Frame frame;
    private String stateHash = "";

    Lane(Setup setup, Entrant entrant) {
        this.setup = setup;
        this.entrant = entrant;
        frame = new Frame(setup);
        run = new LiveRun(
                setup, entrant, WatchedCalls.into(entrant, setup.actors().size(), 1));
    }

    void tick(Input input, boolean keepTrail) {
        run.tick(input, work -> undisturbed.watch(samples.size(), work));
        run.read(this::sample).ifPresent(sample -> {
            samples.add(sample);
            tickHashes.append(stateHash, 0, Recording.DIGITS);
            if (!keepTrail) {
                trail.clear();
            } else if (samples.size() % TICKS_PER_TRAIL_FRAME == 0) {
                run.read((running, judge) -> new Frame(running, judge, Set.of()))
                        .ifPresent(trail::add);
            }
            if (trail.size() > TRAIL_FRAMES) {
                trail.remove();
            }
        });
    }

    private TickSample sample(Simulation running, Referee judge) {
        Map<String, Long> counters = running.readouts().map(Readouts::counters).orElse(Map.of());
        Map<String, Double> phases =
                running.readouts().map(Readouts::phaseMillis).orElse(Map.of());
        if (running.readouts().orElse(null) instanceof Marks.Source exercise) {
            marking = Objects.requireNonNullElse(marking, Marking.CLEAN).after(running.ticks(), exercise.marks());
        }
        stateHash = running.actors().stateHash();
        score = running.score();
        return new TickSample(
                running.ticks() - 1,
                running.stepNanos() / 1e6,
                judge.overlapP99Now(),
                counters.get(Readouts.CANDIDATES),
                Marks.workIn(counters),
                phases.get(Readouts.BROADPHASE));
    }

    Picture picture(Set<Layer> layers) {
        frame = run.read((running, judge) -> new Frame(running, judge, layers)).orElse(frame);
        return new Picture(
                frame,
                List.copyOf(trail),
                List.copyOf(samples.subList(Math.max(0, samples.size() - CHARTED_TICKS), samples.size())),
                hasFailed() ? List.of() : undisturbed.amongLast(Readings.STEP_TICKS, samples),
                score,
                run.failure().map(LiveRun.Failure::sentence).orElse(null),
                run.checks()
                        .map(checks ->
                                checks.stream().filter(check -> !check.passed()).toList())
                        .orElse(null),
                marking);
    }

    /** The scene that goes on from this tick. An engine that has failed is run again up to its last good tick. */
    String sceneText(String name, List<Input> log) {
        Optional<Actors> now = run.read((running, judge) -> running.actors());
        if (now.isPresent()) {
            return SceneSaver.text(setup.scene(), name, now.get());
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
        return run.failure().isPresent();
    }

    Recording.Take take() {
        return new Recording.Take(entrant.label(), entrant.engine().version(), stateHash, tickHashes.toString());
    }

    @Override
    public void close() {
        run.close();
    }
}
