package org.hantei.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A radix sort of pairs of ids. Every tick of a game pays for it, so it is linear and keeps its buffers. */
final class PairSort {
    private long[] sparePairs = new long[0];
    private int[] spareRows = new int[0];
    private int[] starts = new int[0];

    /** Sorts the first {@code size} pairs, each two ids in one long, and moves their rows with them. It is stable. */
    void sort(long[] pairs, int @Nullable [] rows, int size) {
        if (size < 2) {
            return;
        }
        if (sparePairs.length < size) {
            sparePairs = new long[pairs.length];
            spareRows = new int[pairs.length];
        }
        int usedBits = 0;
        for (int i = 0; i < size; i++) {
            usedBits |= (int) pairs[i];
        }
        int idBits = Integer.SIZE - Integer.numberOfLeadingZeros(usedBits);
        // A bucket for every id is quickest, unless most would be empty.
        boolean wholeIds = usedBits < 4 * size;
        int bits = wholeIds ? idBits : (idBits + 1) / 2;
        int[] spare = rows == null ? null : spareRows;
        if (wholeIds) {
            distribute(pairs, rows, sparePairs, spare, size, 0, bits);
            distribute(sparePairs, spare, pairs, rows, size, Integer.SIZE, bits);
            return;
        }
        for (int shift = 0; shift < Long.SIZE; shift += Integer.SIZE) {
            distribute(pairs, rows, sparePairs, spare, size, shift, bits);
            distribute(sparePairs, spare, pairs, rows, size, shift + bits, bits);
        }
    }

    /** A counting sort on one digit. */
    private void distribute(
            long[] from, int @Nullable [] fromRows, long[] to, int @Nullable [] toRows, int size, int shift, int bits) {
        int buckets = 1 << bits;
        if (starts.length <= buckets) {
            starts = new int[buckets + 1];
        }
        Arrays.fill(starts, 0, buckets + 1, 0);
        for (int i = 0; i < size; i++) {
            starts[((int) (from[i] >>> shift) & (buckets - 1)) + 1]++;
        }
        for (int bucket = 1; bucket < buckets; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        for (int i = 0; i < size; i++) {
            int place = starts[(int) (from[i] >>> shift) & (buckets - 1)]++;
            to[place] = from[i];
            if (fromRows != null && toRows != null) {
                toRows[place] = fromRows[i];
            }
        }
    }
}
