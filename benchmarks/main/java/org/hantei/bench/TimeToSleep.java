package org.hantei.bench;

import java.util.List;
import java.util.stream.LongStream;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Vec;
import org.hantei.results.MeasurementDetails;
import org.hantei.sim.Actors;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;

/** When a heap falls asleep. It is read from positions alone, so it means the same on every engine. */
final class TimeToSleep {
    static final int SEEDS = 3;

    private static final int MOST_TICKS = 1_200;

    private TimeToSleep() {}

    /** The engine with sleep on or off, if it has such a setting. */
    static Entrant withSleep(Entrant entrant, boolean sleep) {
        return entrant.settings().asMap().containsKey("sleep") ? entrant.with("sleep=" + sleep) : entrant;
    }

    static MeasurementDetails.Sleep measure(Setup setup, Entrant entrant) {
        List<Integer> ticks = LongStream.range(0, SEEDS)
                .mapToObj(seed -> Setup.of(setup.scene(), setup.enemies(), Setup.DEFAULT_SEED + seed))
                .map(seeded -> firstStillTick(seeded, withSleep(entrant, true)))
                .toList();
        return new MeasurementDetails.Sleep(ticks, MOST_TICKS);
    }

    /** The first tick in which no body moves at all, or the limit. */
    private static int firstStillTick(Setup setup, Entrant entrant) {
        try (Simulation simulation = new Simulation(setup, entrant)) {
            Actors actors = simulation.actors();
            Vec[] before = new Vec[setup.actors().size()];
            for (boolean moved = true; moved && simulation.ticks() < MOST_TICKS; ) {
                simulation.tick(Input.NOBODY);
                moved = false;
                for (int id = 0; id < before.length; id++) {
                    Vec now = actors.position(id);
                    moved |= !now.equals(before[id]);
                    before[id] = now;
                }
            }
            return simulation.ticks();
        }
    }
}
