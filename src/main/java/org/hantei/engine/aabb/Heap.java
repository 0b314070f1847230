package org.hantei.engine.aabb;

import java.util.Arrays;

/** A binary heap of longs. The JDK's would box them, and its sorts allocate. */
final class Heap {
    private long[] items = new long[16];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void add(long item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        int place = size++;
        for (; place > 0 && items[(place - 1) / 2] > item; place = (place - 1) / 2) {
            items[place] = items[(place - 1) / 2];
        }
        items[place] = item;
    }

    long removeSmallest() {
        long smallest = items[0];
        long last = items[--size];
        int place = 0;
        for (int child = 1; child < size; child = 2 * place + 1) {
            child += child + 1 < size ? (int) ((items[child + 1] - items[child]) >>> 63) : 0;
            if (items[child] >= last) {
                break;
            }
            items[place] = items[child];
            place = child;
        }
        items[place] = last;
        return smallest;
    }
}
