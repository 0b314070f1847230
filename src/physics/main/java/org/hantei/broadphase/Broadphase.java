package org.hantei.broadphase;

import java.util.function.IntConsumer;

/** Finds which boxes overlap. Boxes that only touch count as overlapping. An instance serves one caller. */
public interface Broadphase {
    /** Takes in the boxes as they are now. Whether one that grows before the next update is found is left open. */
    void update(Boxes boxes);

    /**
     * Adds every overlapping pair exactly once, in no particular order.
     *
     * @return how many box-against-box tests that took
     */
    long findPairs(Pairs pairs);

    /** Reports every box that overlaps the given one exactly once, in no particular order. */
    void query(double minX, double minY, double maxX, double maxY, IntConsumer found);

    /** Describes the cells, nodes or intervals of the last update, for drawing. Returns false if there is no such thing. */
    default boolean outline(Outliner out) {
        return false;
    }

    interface Outliner {
        void rectangle(double left, double top, double right, double bottom);
    }
}
