package org.hantei.engine.aabb;

import java.util.Arrays;
import org.hantei.broadphase.Pairs;
/** Pairs of slots, lower slot first, sorted. The order is the same whichever broadphase found them. */
final class PairTable {
    int count;
    /** Slot a's pairs with higher slots run from {@code start[a]} to {@code start[a + 1]}. */
    int[] start = new int[1];

    int[] first = new int[0];
    int[] second = new int[0];
    /** The x and y of the push that parted each pair on the last step, as a change in their relative velocity. */
    float[] push = new float[0];

    /** A counting sort by lower slot. {@link #sortRun} finishes the job. */
    void fill(Pairs found, Bodies bodies) {
        reserve(found.count(), bodies.count);
        Arrays.fill(start, 0, bodies.count + 1, 0);
        for (int pair = 0; pair < found.count(); pair++) {
            if (canMeet(bodies, found.lower(pair), found.higher(pair))) {
                start[found.lower(pair)]++;
            }
        }
        count = 0;
        for (int slot = 0; slot <= bodies.count; slot++) {
            count += start[slot];
            start[slot] = count;
        }
        for (int pair = 0; pair < found.count(); pair++) {
            if (canMeet(bodies, found.lower(pair), found.higher(pair))) {
                second[--start[found.lower(pair)]] = found.higher(pair);
            }
        }
    }

    private static boolean canMeet(Bodies bodies, int a, int b) {
        return ((bodies.traits[a] | bodies.traits[b]) & (Bodies.IMMOVABLE | Bodies.FILTERED)) == 0
                || bodies.definition[a].meets(bodies.definition[b]);
    }

    void sortRun(int slot) {
        Arrays.sort(second, start[slot], start[slot + 1]);
        Arrays.fill(first, start[slot], start[slot + 1], slot);
    }

    boolean wasPressed(int pair) {
        return push[2 * pair] != 0 || push[2 * pair + 1] != 0;
    }

    /** The pair's index, or a negative number. */
    int find(int a, int b) {
        int lower = Math.min(a, b);
        return Arrays.binarySearch(second, start[lower], start[lower + 1], Math.max(a, b));
    }

    private void reserve(int pairs, int slots) {
        if (second.length < pairs) {
            first = new int[Ints.roomFor(pairs)];
            second = new int[first.length];
            push = new float[2 * first.length];
        }
        if (start.length <= slots) {
            start = new int[Ints.roomFor(slots)];
        }
    }
}
