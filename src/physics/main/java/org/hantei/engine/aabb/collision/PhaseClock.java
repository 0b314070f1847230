package org.hantei.engine.aabb.collision;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Adds up the time that one step spends in each phase. */
public final class PhaseClock {
    public enum Phase {
        /** Islands, sleep, and the order of bodies in memory. */
        ORDER,
        ACCELERATE,
        PAIRS,
        RESPOND,
        /** Sweeping the pairs, and taking their impacts in order. */
        IMPACTS
    }

    private final long[] nanos = new long[Phase.values().length];
    private long lapStart;

    public void start() {
        Arrays.fill(nanos, 0);
        lapStart = System.nanoTime();
    }

    @SuppressWarnings("EnumOrdinal") // An EnumMap would box every time.
    public void lap(Phase finished) {
        long now = System.nanoTime();
        nanos[finished.ordinal()] += now - lapStart;
        lapStart = now;
    }

    public Map<String, Double> millis() {
        Map<String, Double> millis = new LinkedHashMap<>();
        for (int phase = 0; phase < nanos.length; phase++) {
            millis.put(Phase.values()[phase].name().toLowerCase(Locale.ROOT), nanos[phase] / 1e6);
        }
        return millis;
    }
}
