package org.hantei.experiment;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.hantei.engine.Entrant;
import org.hantei.sim.Recording;
import org.hantei.sim.Simulation;

/** Watches a replay, and notes for each engine the first tick at which it leaves its recording. */
public final class ReplayCheck implements BiConsumer<Entrant, Simulation> {
    private final Map<String, Recording.Take> takes = new HashMap<>();
    private final Map<String, Integer> firstDifference = new HashMap<>();

    public ReplayCheck(List<Recording.Take> recorded) {
        recorded.forEach(take -> takes.put(take.engine(), take));
    }

    @Override
    public void accept(Entrant entrant, Simulation simulation) {
        Recording.Take take = takes.get(entrant.label());
        if (take != null && !firstDifference.containsKey(entrant.label()) && !take.agreesWith(simulation)) {
            firstDifference.put(entrant.label(), simulation.ticks() - 1);
        }
    }

    public boolean anyDiffered() {
        return !firstDifference.isEmpty();
    }

    public String verdict(RunResult run) {
        String engine = run.entrant().label();
        Integer tick = firstDifference.get(engine);
        if (!takes.containsKey(engine)) {
            return engine + " is not in the recording, so there are no hashes to check";
        }
        return tick != null
                ? engine + " first differs from the recording at tick " + tick
                : engine + (run.measured() == null ? " did not finish the replay" : " replays to the recorded hashes");
    }
}
