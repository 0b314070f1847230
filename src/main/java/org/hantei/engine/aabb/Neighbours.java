package org.hantei.engine.aabb;

import java.util.Arrays;
/** The candidates seen from each body, for the responses that move one body at a time. Sensors are left out. */
final class Neighbours {
    /** Slot a's neighbours run from {@code start[a]} to {@code start[a + 1]}, in slot order. */
    int[] start = new int[0];

    int[] slots = new int[0];

    private final Bodies bodies;
    private final Candidates candidates;
    private int edition = -1;

    Neighbours(Bodies bodies, Candidates candidates) {
        this.bodies = bodies;
        this.candidates = candidates;
    }

    void refresh() {
        if (edition == candidates.edition) {
            return;
        }
        edition = candidates.edition;
        PairTable pairs = candidates.pairs;
        start = start.length > bodies.count ? start : new int[Ints.roomFor(bodies.count)];
        slots = slots.length >= 2 * pairs.count ? slots : new int[Ints.roomFor(2 * pairs.count)];
        Arrays.fill(start, 0);
        for (int pair = 0; pair < pairs.count; pair++) {
            if (isSolid(pairs, pair)) {
                start[pairs.first[pair]]++;
                start[pairs.second[pair]]++;
            }
        }
        for (int slot = 1; slot <= bodies.count; slot++) {
            start[slot] += start[slot - 1];
        }
        for (int pair = pairs.count - 1; pair >= 0; pair--) {
            if (isSolid(pairs, pair)) {
                slots[--start[pairs.first[pair]]] = pairs.second[pair];
                slots[--start[pairs.second[pair]]] = pairs.first[pair];
            }
        }
    }

    private boolean isSolid(PairTable pairs, int pair) {
        return !bodies.has(pairs.first[pair], Bodies.SENSOR) && !bodies.has(pairs.second[pair], Bodies.SENSOR);
    }
}
