package org.hantei.experiment;

import org.hantei.engine.BadInputException;
import org.hantei.scene.Scene;
import org.hantei.sim.Setup;

/** A setup and how long to run it. The first {@code settle} of the ticks are left out of every measure. */
public record RunPlan(Setup setup, int ticks, int settle) {
    public RunPlan {
        Scene.TICKS.check("the number of ticks", ticks);
        if (settle < 0 || settle >= ticks) {
            throw new BadInputException("settling for " + settle + " of " + ticks
                    + " ticks leaves nothing to measure; settle for 0 to " + (ticks - 1));
        }
    }

    public static RunPlan of(Setup setup) {
        return new RunPlan(setup, setup.scene().ticks(), setup.scene().settle());
    }
}
