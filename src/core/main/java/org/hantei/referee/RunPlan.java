package org.hantei.referee;

import java.util.List;
import org.hantei.engine.BadInputException;
import org.hantei.scene.Scene;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;

/**
 * A setup and how long to run it. The first {@code settle} of the ticks are left out of every measure.
 *
 * @param inputs what the player does on each of the first ticks. After them, nobody plays
 */
public record RunPlan(Setup setup, int ticks, int settle, List<Input> inputs) {
    public RunPlan {
        Scene.TICKS.check("the number of ticks", ticks);
        if (settle < 0 || settle >= ticks) {
            throw new BadInputException("settling for " + settle + " of " + ticks
                    + " ticks leaves nothing to measure; settle for 0 to " + (ticks - 1));
        }
    }

    public RunPlan(Setup setup, int ticks, int settle) {
        this(setup, ticks, settle, List.of());
    }

    public static RunPlan of(Setup setup) {
        return new RunPlan(setup, setup.scene().ticks(), setup.scene().settle());
    }

    public Input inputAt(int tick) {
        return tick < inputs.size() ? inputs.get(tick) : Input.NOBODY;
    }
}
