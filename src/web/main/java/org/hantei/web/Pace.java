package org.hantei.web;

import org.hantei.scene.Scene;
import org.teavm.jso.browser.Performance;

/** Says how many ticks real time has made due, and notices when they are not being done fast enough. */
final class Pace {
    static final double TICK_MILLIS = 1000.0 / Scene.TICKS_PER_SECOND;

    /** A run that is further behind than this gives up the lost time, and does not race to make it up. */
    private static final int MOST_OWED = 5;

    private static final double WINDOW_MILLIS = 1500;
    private static final double NOTICEABLE = 0.9;

    private double interval = TICK_MILLIS;
    private double due;
    private double windowStart;
    private int windowTicks;
    private double share = 1;

    /** Starts from now, at so many times slower than real time. Call it after any time in which nothing was to run. */
    void restart(int slowness) {
        interval = TICK_MILLIS * slowness;
        due = Performance.now();
        windowStart = due;
        windowTicks = 0;
        share = 1;
    }

    int owed() {
        double now = Performance.now();
        due = Math.max(due, now - (MOST_OWED - 1) * interval);
        return now < due ? 0 : 1 + (int) ((now - due) / interval);
    }

    void done(int ticks) {
        due += ticks * interval;
        windowTicks += ticks;
        double elapsed = Performance.now() - windowStart;
        if (elapsed > Math.max(WINDOW_MILLIS, 20 * interval)) {
            share = windowTicks * interval / elapsed;
            windowStart += elapsed;
            windowTicks = 0;
        }
    }

    /** Empty while the run keeps up. */
    String warning() {
        return share >= NOTICEABLE
                ? ""
                : "Too heavy for real time: slowed to " + Math.max(1, (int) (100 * share)) + "%";
    }
}
