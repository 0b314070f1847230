package org.hantei.engine.aabb;

import java.util.Arrays;

/** A scratch set of pairs of slots: one array, probed in order from where a pair hashes to. */
final class PairSet {
    /** No pair packs to zero, because its two slots differ. */
    private static final long EMPTY = 0;

    private long[] table = new long[0];
    private int mask;

    /** Empties the set, and makes room for this many pairs. */
    void reset(int pairs) {
        mask = 4 * Integer.highestOneBit(pairs + 4) - 1;
        table = table.length > mask ? table : new long[mask + 1];
        Arrays.fill(table, 0, mask + 1, EMPTY);
    }

    void add(int a, int b) {
        long pair = pack(Math.min(a, b), Math.max(a, b));
        table[placeOf(pair)] = pair;
    }

    /** 1 if the pair is not in the set, else 0: a number, so that the caller need not branch on a coin toss. */
    int lacks(int lower, int higher) {
        return (int) ((table[placeOf(pack(lower, higher))] - 1) >>> 63);
    }

    private int placeOf(long pair) {
        int place = (int) ((pair * 0x9e3779b97f4a7c15L) >>> 36) & mask;
        // One test for "neither this pair nor empty", for the same reason.
        while ((-(table[place] ^ pair) & -table[place]) < 0) {
            place = (place + 1) & mask;
        }
        return place;
    }

    private static long pack(int lower, int higher) {
        return (long) lower << 32 | higher;
    }
}
