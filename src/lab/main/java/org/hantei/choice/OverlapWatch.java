package org.hantei.choice;

import org.hantei.engine.BodyType;
import org.hantei.referee.Referee;
import org.hantei.referee.RunPlan;
import org.hantei.scene.Actor;
import org.hantei.sim.Actors;
import org.hantei.sim.Simulation;

/** Tells when a run's 99th percentile of overlap must end above a limit, whatever its remaining ticks hold. */
final class OverlapWatch {
    /** In px. The referee rounds each overlap, so one that is this close to the limit may count as within it. */
    private static final double ROUNDING = 1e-3;

    private final int settle;
    private final double limit;
    /** A hundredth of the most overlaps that the run can record, which is one for each body and measured tick. */
    private final long allowed;

    private long tooDeep;

    OverlapWatch(RunPlan plan, double overlapPx) {
        settle = plan.settle();
        limit = overlapPx + ROUNDING * Math.max(1, overlapPx);
        long bodies = plan.setup().actors().size();
        // Where bodies can appear, enough shallow ones could still bring the percentile down.
        boolean spawns = plan.setup().everyActor().count() > bodies;
        allowed = spawns ? Long.MAX_VALUE : bodies * (plan.ticks() - settle) / 100 + 1;
    }

    void afterTick(Simulation simulation, Referee referee) {
        if (simulation.ticks() <= settle) {
            return;
        }
        Actors actors = simulation.actors();
        for (int id = 0; id < actors.idLimit(); id++) {
            Actor actor = actors.actor(id);
            if (actor != null
                    && actor.body().type() == BodyType.DYNAMIC
                    && !actor.body().sensor()
                    && referee.overlapOf(id) > limit) {
                tooDeep++;
            }
        }
    }

    boolean hasFailed() {
        return tooDeep > allowed;
    }
}
