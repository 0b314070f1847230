package org.hantei.bench;

import org.hantei.choice.Cheapest;
import org.hantei.plugin.EngineRegistry;
import org.hantei.plugin.Request;
import org.hantei.referee.RunPlan;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;

/** Asks a child JVM for an engine's cheapest settings on one workload. Public because it is sent as JSON. */
public record TuningRequest(String workload, String sceneText, int enemies, String engine, String engineVersion)
        implements Request<TuningRequest.Answer> {
    /** The overlap, in px at the 99th percentile, that every engine must keep within. */
    static final double OVERLAP = 1;

    /**
     * The settings to time.
     *
     * @param settings as {@code -e} takes them; null if the search hung or crashed
     * @param faults why even the closest settings do not meet the limits; null if they do
     * @param runMillis the CPU time of a refereed run at these settings; null if it is not known
     */
    public record Answer(
            @Nullable String settings,
            @Nullable String faults,
            @Nullable Long runMillis) {}

    String name() {
        return workload + " " + enemies + ", " + engine + " " + engineVersion;
    }

    @Override
    public Answer answer(EngineRegistry engines) {
        Setup setup = Setup.of(Scenes.parse(workload, sceneText), enemies, Setup.DEFAULT_SEED);
        Cheapest found = Cheapest.find(RunPlan.of(setup), engines.entrant(engine), OVERLAP);
        return new Answer(
                found.settings().label(),
                found.passes() ? null : String.join("; ", found.faults()),
                found.spent().toMillis());
    }

    @Override
    public Class<Answer> answerType() {
        return Answer.class;
    }

    @Override
    public Answer failure(String cause) {
        return new Answer(null, cause, null);
    }
}
