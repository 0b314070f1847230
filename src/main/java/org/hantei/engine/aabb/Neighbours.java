package org.hantei.engine.aabb;

import java.util.Arrays;
import org.hantei.broadphase.Pairs;

/** The candidates that can collide, seen from each body and sorted, for the responses that take one body at a time. */
final class Neighbours {
    /** Slot a's neighbours run from {@code start[a]} to {@code start[a + 1]}, in slot order. */
    int[] start = new int[0];

    int[] slots = new int[0];

    private final Bodies bodies;
    private final Candidates candidates;
    private int edition = -1;
    private int known;

    Neighbours(Bodies bodies, Candidates candidates) {
        this.bodies = bodies;
        this.candidates = candidates;
    }

    void refresh() {
        if (edition == candidates.edition && known == candidates.pairs.count()) {
            return;
        }
        edition = candidates.edition;
        known = candidates.pairs.count();
        Pairs pairs = candidates.pairs;
        start = start.length > bodies.count ? start : new int[Ints.roomFor(bodies.count)];
        slots = slots.length >= 2 * pairs.count() ? slots : new int[Ints.roomFor(2 * pairs.count())];
        Arrays.fill(start, 0);
        for (int pair = 0; pair < pairs.count(); pair++) {
            if (bodies.collide(pairs.lower(pair), pairs.higher(pair))) {
                start[pairs.lower(pair)]++;
                start[pairs.higher(pair)]++;
            }
        }
        for (int slot = 1; slot <= bodies.count; slot++) {
            start[slot] += start[slot - 1];
        }
        for (int pair = 0; pair < pairs.count(); pair++) {
            if (bodies.collide(pairs.lower(pair), pairs.higher(pair))) {
                slots[--start[pairs.lower(pair)]] = pairs.higher(pair);
                slots[--start[pairs.higher(pair)]] = pairs.lower(pair);
            }
        }
        for (int slot = 0; slot < bodies.count; slot++) {
            Arrays.sort(slots, start[slot], start[slot + 1]);
        }
    }
}
