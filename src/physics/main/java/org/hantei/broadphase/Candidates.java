package org.hantei.broadphase;

/**
 * Pairs of places among some sorted boxes, listed first and then tested in one long loop. A loop of its own for each
 * box would end unpredictably, and a wrong guess costs more than the box's few tests.
 */
final class Candidates {
    /** Few enough to be tested while they are still in the nearest cache. */
    private static final int BATCH = 512;
    /** This many are written for any run, so that a short one needs no branch. */
    private static final int SHORT_RUN = 4;

    private final SortedBoxes sorted;
    private long[] places = new long[0];
    private int count;

    Candidates(SortedBoxes sorted) {
        this.sorted = sorted;
    }

    /** Makes room for a batch, and for one more box that has every other as a candidate. */
    void clear() {
        count = 0;
        if (places.length < BATCH + sorted.boxes.count + SHORT_RUN) {
            places = new long[BATCH + sorted.names.length + SHORT_RUN];
        }
    }

    void addRun(int place, int from, int to) {
        long first = Pairs.pack(place, from);
        places[count] = first;
        places[count + 1] = first + 1;
        places[count + 2] = first + 2;
        places[count + 3] = first + 3;
        for (int i = SHORT_RUN; i < to - from; i++) {
            places[count + i] = first + i;
        }
        count += to - from;
    }

    boolean isFull() {
        return count >= BATCH;
    }

    /** Adds those that overlap to the pairs, empties the list, and returns how many tests that was. */
    int test(Pairs pairs) {
        Boxes boxes = sorted.boxes;
        int tests = count;
        long[] packed = pairs.reserve(tests);
        int found = pairs.count;
        for (int i = 0; i < tests; i++) {
            int a = (int) (places[i] >>> 32);
            int b = (int) places[i];
            packed[found] = Pairs.pack(sorted.names[a], sorted.names[b]);
            found += boxes.hit(b, boxes.minX[a], boxes.minY[a], boxes.maxX[a], boxes.maxY[a]);
        }
        pairs.count = found;
        count = 0;
        return tests;
    }
}
