package org.hantei.loader;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.hantei.engine.Entrant;
import org.hantei.referee.RunResult;
import org.hantei.sim.Simulation;

/** Watches a replay, and notes for each engine the first tick at which it leaves its recording. */
public final class ReplayCheck implements BiConsumer<Entrant, Simulation> {
    private final Map<String, Recording.Take> takes = new HashMap<>();
    private final Map<String, Integer> firstDifference = new HashMap<>();
    private boolean unrepeatable;

    public ReplayCheck(List<Recording.Take> recorded) {
        recorded.forEach(take -> takes.put(take.engine(), take));
    }

    @Override
    public void accept(Entrant entrant, Simulation simulation) {
        Recording.Take take = takes.get(entrant.label());
        if (take != null && !firstDifference.containsKey(entrant.label()) && !take.agreesWith(simulation)) {
            firstDifference.put(entrant.label(), simulation.ticks() - 1);
            unrepeatable |= !take.predates(entrant.engine());
        }
    }

    /** Whether an engine left a recording that the same version of it made. */
    public boolean anyDiffered() {
        return unrepeatable;
    }

    public String verdict(RunResult run) {
        String engine = run.entrant().label();
        Integer tick = firstDifference.get(engine);
        Recording.Take take = takes.get(engine);
        if (take == null) {
            return engine + " is not in the recording, so there are no hashes to check";
        }
        if (run.measured() != null && take.predates(run.entrant().engine())) {
            return engine + " has changed since this was recorded, from version " + take.engineVersion() + " to "
                    + run.entrant().engine().version() + "; it played the whole recording, "
                    + (tick == null ? "to the recorded hashes" : "and parts from the recorded run at tick " + tick);
        }
        return tick != null
                ? engine + " first differs from the recording at tick " + tick
                : engine + (run.measured() == null ? " did not finish the replay" : " replays to the recorded hashes");
    }
}
