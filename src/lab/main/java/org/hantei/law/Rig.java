package org.hantei.law;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.hantei.scene.Expectation;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.SceneWriter;

/** Runs the scenes of one experiment on one engine, each at most once, and counts the work. */
final class Rig {
    /** What writing and reading a body's line costs, in ticks of that body. */
    private static final int TICKS_PER_LINE = 20;

    /** Ends the experiment, since a run that does not finish breaks any law. */
    static final class Unfinished extends RuntimeException {
        private static final long serialVersionUID = 1;

        final transient Scene scene;
        final transient Reading reading;

        Unfinished(Scene scene, Reading reading) {
            super(reading.problem(), null, false, false);
            this.scene = scene;
            this.reading = reading;
        }
    }

    private final String engine;
    private final Function<RunRequest, Reading> runner;
    private final Map<String, Reading> readings = new HashMap<>();
    private long work;

    Rig(String engine, Function<RunRequest, Reading> runner) {
        this.engine = engine;
        this.runner = runner;
    }

    Reading run(Scene scene) {
        Reading reading = readings.computeIfAbsent(SceneWriter.write(scene, Map.of()), text -> {
            long cost = (long) scene.bodies().size() * (scene.ticks() + TICKS_PER_LINE);
            work += cost;
            return runner.apply(new RunRequest(text, engine, cost));
        });
        if (reading.problem() != null) {
            throw new Unfinished(scene, reading);
        }
        return reading;
    }

    /** Empty if the engine meets the expectations. */
    Optional<Breach> check(Scene scene, List<Expectation> expectations, String basis) {
        Scene expecting = scene.withExpectations(expectations);
        Reading reading = run(expecting);
        return reading.missed().isEmpty()
                ? Optional.empty()
                : Optional.of(new Breach(expecting, basis, reading.severity()));
    }

    /** Bodies times ticks, over all runs so far. */
    long work() {
        return work;
    }
}
