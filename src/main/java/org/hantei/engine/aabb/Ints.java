package org.hantei.engine.aabb;

import java.util.Arrays;

/** A growing list of ints that keeps its storage, so that a settled step allocates nothing. */
final class Ints {
    int[] items = new int[16];
    int size;

    void add(int item) {
        reserve(1);
        items[size++] = item;
    }

    void addAll(Ints others) {
        reserve(others.size);
        System.arraycopy(others.items, 0, items, size, others.size);
        size += others.size;
    }

    void reserve(int extra) {
        if (size + extra > items.length) {
            items = Arrays.copyOf(items, roomFor(size + extra));
        }
    }

    void clear() {
        size = 0;
    }

    /** The capacity that every array in the engine grows to, when it must hold {@code count}. */
    static int roomFor(int count) {
        return count + count / 4 + 16;
    }
}
