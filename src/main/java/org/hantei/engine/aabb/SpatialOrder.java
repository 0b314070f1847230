package org.hantei.engine.aabb;

/**
 * Keeps each block of slots to one patch of the world, so that nearly every contact is between two bodies of one block.
 * It halves the bodies along their longer side, and each half again, until a part is one block.
 *
 * <p>Cost: n log(blocks), every couple of seconds. Inside a block the order is left as it falls: if neighbours in space
 * were neighbours in memory, each contact would wait for the result of the one before.
 */
final class SpatialOrder {
    private static final int STEPS_BETWEEN_SORTS = 128;

    private final Bodies bodies;
    private int steps;

    SpatialOrder(Bodies bodies) {
        this.bodies = bodies;
    }

    void maintain() {
        closeHoles();
        if (steps++ % STEPS_BETWEEN_SORTS == 0) {
            split(0, bodies.blockCount());
        }
    }

    private void closeHoles() {
        for (int slot = bodies.count - 1; bodies.removedCount > 0; slot--) {
            if (bodies.id[slot] == Bodies.GONE) {
                bodies.swap(slot, --bodies.count);
                bodies.removedCount--;
            }
        }
    }

    private void split(int firstBlock, int endBlock) {
        if (endBlock - firstBlock < 2) {
            return;
        }
        int from = firstBlock * Bodies.BLOCK;
        int to = bodies.blockEnd(endBlock - 1);
        int middleBlock = (firstBlock + endBlock) / 2;
        select(from, to - 1, middleBlock * Bodies.BLOCK, spread(from, to, 1) > spread(from, to, 0) ? 1 : 0);
        split(firstBlock, middleBlock);
        split(middleBlock, endBlock);
    }

    private double spread(int from, int to, int axis) {
        double lowest = Double.MAX_VALUE;
        double highest = -Double.MAX_VALUE;
        for (int slot = from; slot < to; slot++) {
            lowest = Math.min(lowest, bodies.position[2 * slot + axis]);
            highest = Math.max(highest, bodies.position[2 * slot + axis]);
        }
        return highest - lowest;
    }

    /** Quickselect: afterwards no body before slot {@code middle} lies further along the axis than any after it. */
    private void select(int first, int last, int middle, int axis) {
        double[] position = bodies.position;
        int low = first;
        int high = last;
        while (low < high) {
            double pivot = position[2 * middle + axis];
            int left = low;
            int right = high;
            while (left <= right) {
                while (position[2 * left + axis] < pivot) {
                    left++;
                }
                while (position[2 * right + axis] > pivot) {
                    right--;
                }
                if (left <= right) {
                    bodies.swap(left++, right--);
                }
            }
            low = right < middle ? left : low;
            high = middle < left ? right : high;
        }
    }
}
