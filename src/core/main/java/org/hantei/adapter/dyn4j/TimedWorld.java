package org.hantei.adapter.dyn4j;

import java.util.LinkedHashMap;
import java.util.Map;
import org.dyn4j.dynamics.ContinuousDetectionMode;

/** dyn4j keeps no times of its own, so this reads the clock around its phases, a few times a step. */
final class TimedWorld extends org.dyn4j.world.World<NumberedBody> {
    private long stepNanos;
    private long detectNanos;
    private long continuousNanos;

    void resetClock() {
        stepNanos = 0;
        detectNanos = 0;
        continuousNanos = 0;
    }

    Map<String, Double> phaseMillis() {
        Map<String, Double> millis = new LinkedHashMap<>();
        millis.put("detect", detectNanos / 1e6);
        millis.put("solve", (stepNanos - detectNanos - continuousNanos) / 1e6);
        millis.put("continuous", continuousNanos / 1e6);
        return millis;
    }

    @Override
    protected void step() {
        stepNanos -= System.nanoTime();
        super.step();
        stepNanos += System.nanoTime();
    }

    @Override
    protected void detect() {
        detectNanos -= System.nanoTime();
        super.detect();
        detectNanos += System.nanoTime();
    }

    @Override
    protected boolean solveTOI(ContinuousDetectionMode mode) {
        continuousNanos -= System.nanoTime();
        boolean moved = super.solveTOI(mode);
        continuousNanos += System.nanoTime();
        return moved;
    }
}
