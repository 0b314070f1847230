package org.hantei.engine.aabb;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Adds up the time that one step spends in each phase. */
final class PhaseClock {
    enum Phase {
        ORDER,
        ACCELERATE,
        PAIRS,
        RESPOND
    }

    private final long[] nanos = new long[Phase.values().length];
    private long lapStart;

    void start() {
        Arrays.fill(nanos, 0);
        lapStart = System.nanoTime();
    }

    @SuppressWarnings("EnumOrdinal") // An EnumMap would box every time.
    void lap(Phase finished) {
        long now = System.nanoTime();
        nanos[finished.ordinal()] += now - lapStart;
        lapStart = now;
    }

    Map<String, Double> millis() {
        Map<String, Double> millis = new LinkedHashMap<>();
        for (int phase = 0; phase < nanos.length; phase++) {
            millis.put(Phase.values()[phase].name().toLowerCase(Locale.ROOT), nanos[phase] / 1e6);
        }
        return millis;
    }
}
