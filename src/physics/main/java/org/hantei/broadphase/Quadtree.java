package org.hantei.broadphase;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Splits space into four, and each crowded quarter again. The tree is loose: a box belongs to the quarter that holds
 * its centre, and a node's bounds stretch around its boxes. So no box is stored twice, and those on a dividing line do
 * not collect at the root.
 *
 * <p>Cost: rebuilt on every update, n log n. It adapts to clusters that would crowd a grid. One huge box stretches
 * every node above it.
 */
final class Quadtree implements Broadphase {
    private static final int LEAF_SIZE = 12;
    /** Boxes on one spot can never be parted. */
    private static final int MAX_DEPTH = 32;

    private static final int LEAF = -1;

    private final SortedBoxes sorted = new SortedBoxes();
    private final Boxes nodes = new Boxes();
    /** Each node's boxes are one run of {@link #sorted}, and its four children are consecutive nodes. */
    private int[] from = new int[0];

    private int[] to = new int[0];
    private int[] firstChild = new int[0];
    private Boxes source = new Boxes();

    @Override
    public void update(Boxes boxes) {
        source = boxes;
        sorted.resize(boxes.count);
        for (int box = 0; box < boxes.count; box++) {
            sorted.names[box] = box;
        }
        nodes.resize(0);
        build(addNodes(1), 0, boxes.count, 0);
    }

    @Override
    public long findPairs(Pairs pairs) {
        return pairWithin(0, pairs);
    }

    @Override
    public void query(double minX, double minY, double maxX, double maxY, IntConsumer found) {
        query(0, minX, minY, maxX, maxY, found);
    }

    @Override
    public boolean outline(Outliner out) {
        IntStream.range(0, nodes.count).filter(node -> from[node] < to[node]).forEach(node -> nodes.outline(node, out));
        return true;
    }

    private void query(int node, double minX, double minY, double maxX, double maxY, IntConsumer found) {
        if (!nodes.overlaps(node, minX, minY, maxX, maxY)) {
            return;
        }
        if (firstChild[node] == LEAF) {
            sorted.queryRun(from[node], to[node], minX, minY, maxX, maxY, found);
            return;
        }
        for (int child = firstChild[node]; child < firstChild[node] + 4; child++) {
            query(child, minX, minY, maxX, maxY, found);
        }
    }

    private long pairWithin(int node, Pairs pairs) {
        long tests = 0;
        if (firstChild[node] == LEAF) {
            for (int place = from[node]; place < to[node]; place++) {
                tests += sorted.pairWithRun(place, place + 1, to[node], pairs);
            }
            return tests;
        }
        int end = firstChild[node] + 4;
        for (int child = firstChild[node]; child < end; child++) {
            tests += pairWithin(child, pairs);
            for (int sibling = child + 1; sibling < end; sibling++) {
                tests += pairBetween(child, sibling, pairs);
            }
        }
        return tests;
    }

    private long pairBetween(int a, int b, Pairs pairs) {
        long tests = 1;
        if (!nodes.overlap(a, b)) {
            return tests;
        }
        if (firstChild[a] == LEAF && firstChild[b] == LEAF) {
            for (int place = from[a]; place < to[a]; place++) {
                tests++;
                if (sorted.boxes.hit(place, nodes.minX[b], nodes.minY[b], nodes.maxX[b], nodes.maxY[b]) != 0) {
                    tests += sorted.pairWithRun(place, from[b], to[b], pairs);
                }
            }
            return tests;
        }
        boolean openA = firstChild[b] == LEAF || (firstChild[a] != LEAF && to[a] - from[a] > to[b] - from[b]);
        int first = firstChild[openA ? a : b];
        for (int child = first; child < first + 4; child++) {
            tests += pairBetween(child, openA ? b : a, pairs);
        }
        return tests;
    }

    private void build(int node, int start, int end, int depth) {
        from[node] = start;
        to[node] = end;
        nodes.set(node, Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE);
        if (end - start <= LEAF_SIZE || depth == MAX_DEPTH) {
            firstChild[node] = LEAF;
            for (int place = start; place < end; place++) {
                sorted.put(place, source, sorted.names[place]);
                nodes.include(node, sorted.boxes, place);
            }
            return;
        }
        double middleX = middle(start, end, source.minX, source.maxX);
        int lowerHalf = split(start, end, source.minY, source.maxY, middle(start, end, source.minY, source.maxY));
        int upperRight = split(start, lowerHalf, source.minX, source.maxX, middleX);
        int lowerRight = split(lowerHalf, end, source.minX, source.maxX, middleX);
        int first = addNodes(4);
        firstChild[node] = first;
        build(first, start, upperRight, depth + 1);
        build(first + 1, upperRight, lowerHalf, depth + 1);
        build(first + 2, lowerHalf, lowerRight, depth + 1);
        build(first + 3, lowerRight, end, depth + 1);
        for (int child = first; child < first + 4; child++) {
            nodes.include(node, nodes, child);
        }
    }

    /** Halfway between the outermost centres, so that empty space costs no levels. */
    private double middle(int start, int end, double[] min, double[] max) {
        double lowest = Double.MAX_VALUE;
        double highest = -Double.MAX_VALUE;
        for (int place = start; place < end; place++) {
            double centre = (min[sorted.names[place]] + max[sorted.names[place]]) / 2;
            lowest = centre < lowest ? centre : lowest;
            highest = centre > highest ? centre : highest;
        }
        return (lowest + highest) / 2;
    }

    /** Moves the boxes centred before a line to the front of a run, and returns where the others begin. */
    private int split(int start, int end, double[] min, double[] max, double line) {
        int[] names = sorted.names;
        int boundary = start;
        for (int place = start; place < end; place++) {
            int name = names[place];
            names[place] = names[boundary];
            names[boundary] = name;
            boundary += (int) (Double.doubleToRawLongBits((min[name] + max[name]) / 2 - line) >>> 63);
        }
        return boundary;
    }

    private int addNodes(int count) {
        int first = nodes.count;
        nodes.resize(first + count);
        if (from.length < nodes.count) {
            from = Arrays.copyOf(from, nodes.minX.length);
            to = Arrays.copyOf(to, nodes.minX.length);
            firstChild = Arrays.copyOf(firstChild, nodes.minX.length);
        }
        return first;
    }
}
