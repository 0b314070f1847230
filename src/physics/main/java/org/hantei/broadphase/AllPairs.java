package org.hantei.broadphase;

import java.util.function.IntConsumer;

/**
 * Tests every box against every other.
 *
 * <p>Cost: n(n-1)/2 tests, with nothing to build or remember. It wins among a few dozen boxes, and ten times the boxes
 * take a hundred times as long.
 */
final class AllPairs implements Broadphase {
    private Boxes boxes = new Boxes();

    @Override
    public void update(Boxes newBoxes) {
        boxes = newBoxes;
    }

    @Override
    public long findPairs(Pairs pairs) {
        for (int a = 0; a < boxes.count; a++) {
            for (int b = nextHit(a, a + 1); b < boxes.count; b = nextHit(a, b + 1)) {
                pairs.add(a, b);
            }
        }
        return (long) boxes.count * (boxes.count - 1) / 2;
    }

    /** The hot loop stands alone, with no store or call in it, so that the JIT keeps everything in registers. */
    private int nextHit(int a, int from) {
        double left = boxes.minX[a];
        double top = boxes.minY[a];
        double right = boxes.maxX[a];
        double bottom = boxes.maxY[a];
        for (int b = from; b < boxes.count; b++) {
            // Few boxes share any x, so this branch predicts well and spares most of the tests on y.
            if (boxes.sharesX(b, left, right) && boxes.hit(b, left, top, right, bottom) != 0) {
                return b;
            }
        }
        return boxes.count;
    }

    @Override
    public void query(double minX, double minY, double maxX, double maxY, IntConsumer found) {
        for (int box = 0; box < boxes.count; box++) {
            if (boxes.overlaps(box, minX, minY, maxX, maxY)) {
                found.accept(box);
            }
        }
    }
}
