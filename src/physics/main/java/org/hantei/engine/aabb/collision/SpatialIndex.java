package org.hantei.engine.aabb.collision;

import org.hantei.broadphase.Broadphase;
import org.hantei.engine.aabb.body.IntList;

/** Finds slots by their fat bounds. Each search adds every slot that it finds once, in no particular order. */
interface SpatialIndex {
    /** Takes in a slot's box as it is now, whether or not the slot was here before. */
    void put(int slot);

    /** The same for slots that are here, just before a {@link #prepare}. */
    void putAgain(IntList slots);

    void remove(int slot);

    void clear();

    /** Returns the box tests that it took. */
    int query(double left, double top, double right, double bottom, IntList out);

    /** Lets several threads call {@link #neighbours} at once, until the next change. Returns the box tests that it took. */
    long prepare();

    /**
     * The slots whose boxes have just come to overlap this one's, and perhaps others that are near. Returns the box tests
     * that it took.
     */
    int neighbours(int slot, IntList out);

    boolean outline(Broadphase.Outliner out);
}
