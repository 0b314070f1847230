package org.hantei.broadphase;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A binary tree of boxes around boxes, kept from tick to tick. Each leaf is a little larger than its box, and only a
 * box that leaves its leaf is taken out and put in again.
 *
 * <p>Cost: log n for each box that moved, then a walk of the tree against itself. Any mix of sizes suits it, and so
 * does a still world. In a crowd that all moves, the jumps through memory make it the slowest of the four.
 */
final class DynamicTree implements Broadphase {
    private static final int NONE = -1;
    private static final double LEAF_MARGIN = 0.15;

    /** How much taller one child may be. Tight bounds matter more than strict balance. */
    private static final int MAX_LEAN = 4;

    /** Box i's leaf is node 2i. Odd nodes are branches, handed out from {@link #spareBranches}. */
    private final Boxes nodes = new Boxes();

    private int[] parent = new int[0];
    private int[] left = new int[0];
    private int[] right = new int[0];
    private int[] height = new int[0];

    private int[] spareBranches = new int[0];
    private int spareCount;
    private int root = NONE;
    private int leafCount;
    private Boxes boxes = new Boxes();

    @Override
    public void update(Boxes newBoxes) {
        boxes = newBoxes;
        reserve(boxes.count);
        while (leafCount > boxes.count) {
            remove(2 * --leafCount);
        }
        for (int box = 0; box < leafCount; box++) {
            if (!nodes.contains(2 * box, boxes.minX[box], boxes.minY[box], boxes.maxX[box], boxes.maxY[box])
                    || nodes.longerSide(2 * box) > 4 * boxes.longerSide(box)) {
                remove(2 * box);
                insert(box);
            }
        }
        while (leafCount < boxes.count) {
            insert(leafCount++);
        }
    }

    @Override
    public long findPairs(Pairs pairs) {
        return root == NONE ? 0 : pairWithin(root, pairs);
    }

    @Override
    public void query(double minX, double minY, double maxX, double maxY, IntConsumer found) {
        if (root != NONE) {
            query(root, minX, minY, maxX, maxY, found);
        }
    }

    @Override
    public boolean outline(Outliner out) {
        for (int box = 0; box < leafCount; box++) {
            // Going up from left children only reaches each branch once.
            for (int node = 2 * box; node != root && left[parent[node]] == node; node = parent[node]) {
                nodes.outline(parent[node], out);
            }
        }
        return true;
    }

    private void query(int node, double minX, double minY, double maxX, double maxY, IntConsumer found) {
        if (isLeaf(node)) {
            if (boxes.overlaps(node / 2, minX, minY, maxX, maxY)) {
                found.accept(node / 2);
            }
        } else if (nodes.overlaps(node, minX, minY, maxX, maxY)) {
            query(left[node], minX, minY, maxX, maxY, found);
            query(right[node], minX, minY, maxX, maxY, found);
        }
    }

    private long pairWithin(int node, Pairs pairs) {
        if (isLeaf(node)) {
            return 0;
        }
        return pairWithin(left[node], pairs)
                + pairWithin(right[node], pairs)
                + pairBetween(left[node], right[node], pairs);
    }

    private long pairBetween(int a, int b, Pairs pairs) {
        if (isLeaf(a) && isLeaf(b)) {
            if (boxes.overlap(a / 2, b / 2)) {
                pairs.add(a / 2, b / 2);
            }
            return 1;
        }
        if (!nodes.overlap(a, b)) {
            return 1;
        }
        return isLeaf(b) || (!isLeaf(a) && perimeter(a, a) > perimeter(b, b))
                ? 1 + pairBetween(left[a], b, pairs) + pairBetween(right[a], b, pairs)
                : 1 + pairBetween(a, left[b], pairs) + pairBetween(a, right[b], pairs);
    }

    private void insert(int box) {
        int leaf = 2 * box;
        // The longer side would make a strip's leaf overlap hundreds of the strips beside it.
        double margin = LEAF_MARGIN * Math.min(boxes.maxX[box] - boxes.minX[box], boxes.maxY[box] - boxes.minY[box]);
        nodes.set(
                leaf,
                boxes.minX[box] - margin,
                boxes.minY[box] - margin,
                boxes.maxX[box] + margin,
                boxes.maxY[box] + margin);
        height[leaf] = 0;
        if (root == NONE) {
            root = leaf;
            parent[leaf] = NONE;
            return;
        }
        int sibling = root;
        while (!isLeaf(sibling)) {
            sibling = costOfJoining(leaf, left[sibling]) <= costOfJoining(leaf, right[sibling])
                    ? left[sibling]
                    : right[sibling];
        }
        int branch = spareBranches[--spareCount];
        replace(sibling, branch);
        join(branch, sibling, leaf);
        mendFrom(parent[branch]);
    }

    /**
     * A longer perimeter is met by more boxes, so the cost is the perimeter added. Joining a leaf adds a branch as well,
     * which is priced by its shorter side: by its length, a strip would go anywhere rather than beside its like.
     */
    private double costOfJoining(int leaf, int node) {
        double shorterSide = perimeter(node, node) - nodes.longerSide(node);
        return perimeter(leaf, node) - perimeter(node, node) + (isLeaf(node) ? 2 * shorterSide : 0);
    }

    private void remove(int leaf) {
        if (leaf == root) {
            root = NONE;
            return;
        }
        int branch = parent[leaf];
        int sibling = left[branch] == leaf ? right[branch] : left[branch];
        replace(branch, sibling);
        spareBranches[spareCount++] = branch;
        mendFrom(parent[sibling]);
    }

    /** Refits and rebalances every branch from here to the root. */
    private void mendFrom(int start) {
        for (int node = start; node != NONE; node = parent[node]) {
            boolean leftIsTaller = height[left[node]] > height[right[node]];
            int tall = leftIsTaller ? left[node] : right[node];
            int low = leftIsTaller ? right[node] : left[node];
            if (isLeaf(tall)) {
                join(node, tall, low);
            } else {
                rotate(node, tall, low);
            }
        }
    }

    /** Swaps the low child with one of its nephews, if that evens the heights or tightens the bounds. */
    private void rotate(int node, int tall, int low) {
        int near = left[tall];
        int far = right[tall];
        boolean lopsided = height[tall] - height[low] > MAX_LEAN;
        if (lopsided ? height[near] > height[far] : perimeter(low, near) > perimeter(low, far)) {
            near = right[tall];
            far = left[tall];
        }
        if (lopsided || perimeter(low, near) < perimeter(tall, tall)) {
            join(tall, near, low);
            join(node, tall, far);
        } else {
            join(node, tall, low);
        }
    }

    private void join(int branch, int a, int b) {
        left[branch] = a;
        right[branch] = b;
        parent[a] = branch;
        parent[b] = branch;
        height[branch] = 1 + Math.max(height[a], height[b]);
        nodes.copy(branch, nodes, a);
        nodes.include(branch, nodes, b);
    }

    private void replace(int old, int node) {
        int above = parent[old];
        parent[node] = above;
        if (above == NONE) {
            root = node;
        } else if (left[above] == old) {
            left[above] = node;
        } else {
            right[above] = node;
        }
    }

    /** Half the perimeter of the box around two nodes. */
    private double perimeter(int a, int b) {
        double width = Math.max(nodes.maxX[a], nodes.maxX[b]) - Math.min(nodes.minX[a], nodes.minX[b]);
        return width + Math.max(nodes.maxY[a], nodes.maxY[b]) - Math.min(nodes.minY[a], nodes.minY[b]);
    }

    private static boolean isLeaf(int node) {
        return node % 2 == 0;
    }

    private void reserve(int boxCount) {
        int oldSize = nodes.count;
        if (2 * boxCount <= oldSize) {
            return;
        }
        nodes.resize(2 * (boxCount + boxCount / 4));
        parent = Arrays.copyOf(parent, nodes.count);
        left = Arrays.copyOf(left, nodes.count);
        right = Arrays.copyOf(right, nodes.count);
        height = Arrays.copyOf(height, nodes.count);
        spareBranches = Arrays.copyOf(spareBranches, nodes.count / 2);
        for (int branch = nodes.count - 1; branch > oldSize; branch -= 2) {
            spareBranches[spareCount++] = branch;
        }
    }
}
