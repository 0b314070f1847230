package org.hantei.broadphase;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** A copy of some boxes, laid out in the order in which an algorithm will scan them. */
final class SortedBoxes {
    final Boxes boxes = new Boxes();
    /** The number that the caller knows each box by. */
    int[] names = new int[0];

    void resize(int count) {
        boxes.resize(count);
        if (names.length < count) {
            names = Arrays.copyOf(names, boxes.minX.length);
        }
    }

    void put(int place, Boxes source, int name) {
        boxes.copy(place, source, name);
        names[place] = name;
    }

    /** Tests one of {@code source}'s boxes against a run of these, and returns how many tests that was. */
    int pairWithRun(Boxes source, int box, int name, int from, int to, Pairs pairs) {
        double left = source.minX[box];
        double top = source.minY[box];
        double right = source.maxX[box];
        double bottom = source.maxY[box];
        // Hits are collected as bits first, so that the tests neither branch nor wait for one another.
        for (int start = from; start < to; start += Long.SIZE) {
            long hits = 0;
            for (int i = Math.min(to, start + Long.SIZE) - 1; i >= start; i--) {
                hits = hits << 1 | boxes.hit(i, left, top, right, bottom);
            }
            for (; hits != 0; hits &= hits - 1) {
                pairs.add(name, names[start + Long.numberOfTrailingZeros(hits)]);
            }
        }
        return to - from;
    }

    int pairWithRun(int place, int from, int to, Pairs pairs) {
        return pairWithRun(boxes, place, names[place], from, to, pairs);
    }

    void queryRun(int from, int to, double left, double top, double right, double bottom, IntConsumer found) {
        for (int i = from; i < to; i++) {
            if (boxes.overlaps(i, left, top, right, bottom)) {
                found.accept(names[i]);
            }
        }
    }
}
