package org.hantei.engine.aabb.collision;

import java.util.Arrays;

/**
 * Many short lists of longs in one array. A list's block doubles when it is full and is recycled when it is empty, so
 * bodies can roam over new cells for ever with no allocation.
 */
final class Buckets {
    private static final int SMALLEST = 4;
    private static final int NO_BLOCK = 0;

    /** A block's first element is its capacity. A free block's second is the next free one. */
    long[] entries = new long[1024];
    /** For each bucket, where its entries start and end. */
    int[] range = new int[0];

    private final int[] freeBySize = new int[Integer.SIZE];
    private int used;

    void reset(int bucketCount) {
        range = range.length == 2 * bucketCount ? range : new int[2 * bucketCount];
        Arrays.fill(range, NO_BLOCK);
        Arrays.fill(freeBySize, NO_BLOCK);
        used = 0;
    }

    /** Makes room for one more entry, and returns its place. */
    int append(int bucket) {
        int start = range[2 * bucket];
        int count = range[2 * bucket + 1] - start;
        if (count == 0 || count == entries[start - 1]) {
            int block = allocate(Math.max(SMALLEST, 2 * count));
            System.arraycopy(entries, start, entries, block, count);
            if (count > 0) {
                free(start);
            }
            range[2 * bucket] = block;
            range[2 * bucket + 1] = block + count;
        }
        return range[2 * bucket + 1]++;
    }

    /** The place of the bucket's entry that has these high bits. It must be there, though perhaps not at the hint. */
    int find(int bucket, int highBits, int shift, int hint) {
        int place = range[2 * bucket];
        if (hint >= place && hint < range[2 * bucket + 1] && (int) (entries[hint] >>> shift) == highBits) {
            return hint;
        }
        while ((int) (entries[place] >>> shift) != highBits) {
            place++;
        }
        return place;
    }

    void removeAt(int bucket, int place) {
        int end = --range[2 * bucket + 1];
        entries[place] = entries[end];
        if (end == range[2 * bucket]) {
            free(end);
        }
    }

    private int allocate(int capacity) {
        int size = Integer.numberOfTrailingZeros(capacity);
        int block = freeBySize[size];
        if (block != NO_BLOCK) {
            freeBySize[size] = (int) entries[block];
            return block;
        }
        if (used + 1 + capacity > entries.length) {
            entries = Arrays.copyOf(entries, 2 * (used + capacity));
        }
        entries[used] = capacity;
        block = used + 1;
        used = block + capacity;
        return block;
    }

    private void free(int block) {
        int size = Long.numberOfTrailingZeros(entries[block - 1]);
        entries[block] = freeBySize[size];
        freeBySize[size] = block;
    }
}
