package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Permutation;

/**
 * Cuts a large world into regions with a k-d tree. Each cut crosses the longer side, near the middle, where the bodies
 * are thinnest: a pair that a cut parts is solved out of cache and on one thread. It is done afresh only when the bodies
 * have mingled or their number has changed much.
 *
 * <p>Inside a region the bodies keep their order, so a game that commands and reads them by id goes through memory in order.
 */
final class SpatialOrder {
    private static final int LARGEST_REGION = 3072;
    private static final int FEWEST_STEPS_BETWEEN = 128;
    private static final int BINS = 96;
    private static final int UNKNOWN = -1;

    final Permutation order = new Permutation();

    private final Bodies bodies;
    private final ContactGraph graph;
    /** For each cut: its axis, and what lies before and after it. That is another cut, or minus a region's number. */
    private final IntList tree = new IntList();

    private double[] cutAt = new double[0];
    private final int[] histogram = new int[BINS];
    private int root = -1;
    private int regions = 1;
    private int movable;
    private int movableAtSort;
    private int sortedAt;
    /** The boundary's part of the pairs, just after the last sort. */
    private double boundaryShare = UNKNOWN;

    SpatialOrder(Bodies bodies, ContactGraph graph) {
        this.bodies = bodies;
        this.graph = graph;
    }

    void countMovable(int change) {
        movable += change;
    }

    /** How many regions there are, not counting the boundary. */
    int regions() {
        return regions;
    }

    int regionAt(int slot) {
        int node = root;
        while (node >= 0) {
            node = tree.items[3 * node + (bodies.position[2 * slot + tree.items[3 * node]] < cutAt[node] ? 1 : 2)];
        }
        return -node;
    }

    boolean isDue() {
        if (regions == 1 || movable > 2 * movableAtSort) {
            return movable > LARGEST_REGION;
        }
        double share = graph.boundary().pairCount() / (graph.pairCount() + movable + 1.0);
        boundaryShare = boundaryShare == UNKNOWN ? share : boundaryShare;
        boolean resized = Math.abs(movable - movableAtSort) > movableAtSort / 3;
        return bodies.step - sortedAt >= FEWEST_STEPS_BETWEEN && (resized || share > 1.5 * boundaryShare + 0.005);
    }

    /** Works out {@link #order}, with the movable bodies first, and places each new slot in its region. */
    void sort() {
        regions = 0;
        movableAtSort = movable;
        sortedAt = bodies.step;
        boundaryShare = UNKNOWN;
        tree.clear();
        order.oldSlots.clear();
        listSlots(true);
        listSlots(false);
        root = cut(0, movable);
        order.invert();
        for (int slot = movable; slot < bodies.limit; slot++) {
            graph.place(slot, 1);
        }
    }

    private void listSlots(boolean thoseThatMove) {
        for (int slot = 0; slot < bodies.limit; slot++) {
            if (bodies.has(slot, Bodies.STATIC | Bodies.REMOVED) != thoseThatMove) {
                order.oldSlots.add(slot);
            }
        }
    }

    private int cut(int from, int to) {
        if (to - from <= LARGEST_REGION) {
            regions++;
            Arrays.sort(order.oldSlots.items, from, to);
            for (int slot = from; slot < to; slot++) {
                graph.place(slot, regions);
            }
            return -regions;
        }
        int axis = spread(from, to, 1) > spread(from, to, 0) ? 1 : 0;
        int middle = thinnest(from, to, axis);
        int node = tree.size / 3;
        cutAt = node < cutAt.length ? cutAt : Arrays.copyOf(cutAt, IntList.roomFor(node));
        cutAt[node] = coordinate(middle, axis);
        tree.add(axis);
        tree.add(0, 0);
        int before = cut(from, middle);
        int after = cut(middle, to);
        tree.items[3 * node + 1] = before;
        tree.items[3 * node + 2] = after;
        return node;
    }

    /** Parts the bodies in their middle half, where a histogram is lowest, and returns the place of the parting. */
    private int thinnest(int from, int to, int axis) {
        int first = from + (to - from) / 4;
        int last = to - (to - from) / 4;
        select(from, to - 1, first, axis);
        double low = coordinate(first, axis);
        select(first, to - 1, last, axis);
        double binsPerPixel = BINS / (coordinate(last, axis) - low);
        Arrays.fill(histogram, 0);
        for (int place = first; place < last; place++) {
            histogram[Math.min(BINS - 1, (int) ((coordinate(place, axis) - low) * binsPerPixel))]++;
        }
        int best = (from + to) / 2;
        double least = Double.MAX_VALUE;
        for (int bin = 0, start = first; bin < BINS; start += histogram[bin++]) {
            int place = start + histogram[bin] / 2;
            double cost = (histogram[bin] + 1) * (1 + 2 * Math.abs(2.0 * place - from - to) / (to - from));
            if (cost < least) {
                least = cost;
                best = place;
            }
        }
        select(first, last, best, axis);
        return best;
    }

    private double coordinate(int place, int axis) {
        return bodies.position[2 * order.oldSlots.items[place] + axis];
    }

    private double spread(int from, int to, int axis) {
        double lowest = Double.MAX_VALUE;
        double highest = -Double.MAX_VALUE;
        for (int place = from; place < to; place++) {
            lowest = Math.min(lowest, coordinate(place, axis));
            highest = Math.max(highest, coordinate(place, axis));
        }
        return highest - lowest;
    }

    /** Quickselect: afterwards no body before place {@code middle} lies further along the axis than any after it. */
    private void select(int first, int last, int middle, int axis) {
        int[] slots = order.oldSlots.items;
        int low = first;
        int high = last;
        while (low < high) {
            double pivot = coordinate(middle, axis);
            int left = low;
            int right = high;
            while (left <= right) {
                while (coordinate(left, axis) < pivot) {
                    left++;
                }
                while (coordinate(right, axis) > pivot) {
                    right--;
                }
                if (left <= right) {
                    int held = slots[left];
                    slots[left++] = slots[right];
                    slots[right--] = held;
                }
            }
            low = right < middle ? left : low;
            high = middle < left ? right : high;
        }
    }

    void transfer(Archive archive) {
        root = archive.transfer(root);
        regions = archive.transfer(regions);
        movable = archive.transfer(movable);
        movableAtSort = archive.transfer(movableAtSort);
        sortedAt = archive.transfer(sortedAt);
        boundaryShare = archive.transfer(boundaryShare);
        tree.transfer(archive);
        cutAt = archive.transfer(cutAt, tree.size / 3);
    }
}
