package org.hantei.engine.aabb.body;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** A growing list of ints that keeps its storage, so that a settled step allocates nothing. */
public final class IntList implements IntConsumer {
    private static final int SHORT = 24;

    public int[] items = new int[64];
    public int size;

    /** The capacity that every array in the engine grows to, when it must hold {@code count}. */
    public static int roomFor(int count) {
        return count + count / 4 + 16;
    }

    public void add(int item) {
        reserve(1)[size++] = item;
    }

    /** A list of pairs holds them two by two. */
    public void add(int a, int b) {
        reserve(2)[size] = a;
        items[size + 1] = b;
        size += 2;
    }

    public void addAll(IntList others) {
        System.arraycopy(others.items, 0, reserve(others.size), size, others.size);
        size += others.size;
    }

    @Override
    public void accept(int item) {
        add(item);
    }

    /** Puts the last pair in the place of the one that starts at {@code index}. */
    public void removePair(int index) {
        size -= 2;
        items[index] = items[size];
        items[index + 1] = items[size + 1];
    }

    /** The storage, with room for {@code extra} more. */
    public int[] reserve(int extra) {
        if (size + extra > items.length) {
            items = Arrays.copyOf(items, 2 * (size + extra));
        }
        return items;
    }

    public void clear() {
        size = 0;
    }

    /** Keeps one of each run of equal items. */
    public void dropRepeats() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (kept == 0 || items[kept - 1] != items[i]) {
                items[kept++] = items[i];
            }
        }
        size = kept;
    }

    /** Puts the items in the order of their keys. A Shell sort, which allocates nothing. */
    public void sortBy(int[] keys) {
        int gap = 1;
        while (gap < size / 3) {
            gap = 3 * gap + 1;
        }
        for (; gap > 0; gap /= 3) {
            for (int i = gap; i < size; i++) {
                int item = items[i];
                int place = i;
                for (; place >= gap && keys[items[place - gap]] > keys[item]; place -= gap) {
                    items[place] = items[place - gap];
                }
                items[place] = item;
            }
        }
    }

    /** The JDK's sort may allocate, so a short list is sorted by insertion. */
    public void sort() {
        if (size > SHORT) {
            Arrays.sort(items, 0, size);
            return;
        }
        for (int i = 1; i < size; i++) {
            int item = items[i];
            int place = i;
            for (; place > 0 && items[place - 1] > item; place--) {
                items[place] = items[place - 1];
            }
            items[place] = item;
        }
    }

    public void transfer(Archive archive) {
        size = archive.transfer(size);
        items = archive.transfer(items, size);
    }
}
