package org.hantei.broadphase;

import java.util.function.IntConsumer;
/** Finds which boxes overlap. Boxes that only touch count as overlapping. An instance serves one thread. */
public interface Broadphase {
    /** Takes in the boxes as they are now. They must not change until the next update. */
    void update(Boxes boxes);

    /**
     * Adds every overlapping pair exactly once, in no particular order.
     *
     * @return how many box-against-box tests that took
     */
    long findPairs(Pairs pairs);

    /** Reports every box that overlaps the given one exactly once, in no particular order. */
    void query(double minX, double minY, double maxX, double maxY, IntConsumer found);
}
