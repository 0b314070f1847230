package org.hantei.engine;

import java.util.Arrays;
import java.util.Objects;

/** Pairs of body ids, lower id first. A world leaves them sorted and without repeats. */
public final class ContactList {
    private long[] pairs = new long[16];
    private int size;

    public int size() {
        return size;
    }

    public int first(int index) {
        return (int) (pairs[Objects.checkIndex(index, size)] >>> 32);
    }

    public int second(int index) {
        return (int) pairs[Objects.checkIndex(index, size)];
    }

    public void add(int a, int b) {
        if (size == pairs.length) {
            pairs = Arrays.copyOf(pairs, 2 * size);
        }
        pairs[size++] = (long) Math.min(a, b) << 32 | Math.max(a, b);
    }

    void clear() {
        size = 0;
    }

    void keepSortedAndDistinct(World world) {
        Arrays.sort(pairs, 0, size);
        int kept = 0;
        for (int i = 0; i < size; i++) {
            boolean repeat = kept > 0 && pairs[kept - 1] == pairs[i];
            boolean present = world.contains(first(i)) && world.contains(second(i));
            if (!repeat && present && world.definition(first(i)).meets(world.definition(second(i)))) {
                pairs[kept++] = pairs[i];
            }
        }
        size = kept;
    }
}
