package org.hantei.broadphase;

import java.util.function.IntConsumer;

/**
 * Keeps the boxes sorted by their left edges. A box can then only meet those that start before it ends.
 *
 * <p>Cost: boxes move little in a tick, so an insertion sort mends last tick's order in about n steps. The sweep tests
 * all that overlap on x, which is about n^1.5 for a crowd spread over a square, and n^2 for a column.
 */
final class SweepAndPrune implements Broadphase {
    /** Past this many swaps per box, the old order is no help. */
    private static final int SWAPS_PER_BOX = 32;

    private final SortedBoxes sorted = new SortedBoxes();

    @Override
    public void update(Boxes boxes) {
        keepOrderOf(boxes.count);
        for (int i = 0; i < boxes.count; i++) {
            sorted.boxes.minX[i] = boxes.minX[sorted.names[i]];
        }
        if (!insertionSort(1, (long) SWAPS_PER_BOX * boxes.count)) {
            shellSort();
        }
        for (int i = 0; i < boxes.count; i++) {
            sorted.put(i, boxes, sorted.names[i]);
        }
    }

    @Override
    public long findPairs(Pairs pairs) {
        long tests = 0;
        for (int i = 0; i < sorted.boxes.count; i++) {
            tests += sorted.pairWithRun(i, i + 1, firstStartingAfter(sorted.boxes.maxX[i], i + 1), pairs);
        }
        return tests;
    }

    @Override
    public void query(double minX, double minY, double maxX, double maxY, IntConsumer found) {
        sorted.queryRun(0, firstStartingAfter(maxX, 0), minX, minY, maxX, maxY, found);
    }

    /** Each box's interval on x, at the height of its top. */
    @Override
    public boolean outline(Outliner out) {
        Boxes boxes = sorted.boxes;
        for (int i = 0; i < boxes.count; i++) {
            out.rectangle(boxes.minX[i], boxes.minY[i], boxes.maxX[i], boxes.minY[i]);
        }
        return true;
    }

    private int firstStartingAfter(double x, int from) {
        int place = from;
        while (place < sorted.boxes.count && sorted.boxes.minX[place] <= x) {
            place++;
        }
        return place;
    }

    /** Drops the boxes that are gone and appends the new ones. */
    private void keepOrderOf(int count) {
        int kept = 0;
        for (int i = 0; i < sorted.boxes.count; i++) {
            if (sorted.names[i] < count) {
                sorted.names[kept++] = sorted.names[i];
            }
        }
        sorted.resize(count);
        for (int name = kept; name < count; name++) {
            sorted.names[name] = name;
        }
    }

    private void shellSort() {
        int stride = sorted.boxes.count;
        do {
            stride = Math.max(1, (int) (stride / 2.3)) | 1;
            insertionSort(stride, Long.MAX_VALUE);
        } while (stride > 1);
    }

    /** Returns false if it gave up. */
    private boolean insertionSort(int stride, long swapLimit) {
        double[] left = sorted.boxes.minX;
        int[] names = sorted.names;
        long swaps = 0;
        for (int i = stride; i < sorted.boxes.count && swaps <= swapLimit; i++) {
            double key = left[i];
            int name = names[i];
            int place = i;
            for (; place >= stride && left[place - stride] > key; place -= stride) {
                left[place] = left[place - stride];
                names[place] = names[place - stride];
                swaps++;
            }
            left[place] = key;
            names[place] = name;
        }
        return swaps <= swapLimit;
    }
}
