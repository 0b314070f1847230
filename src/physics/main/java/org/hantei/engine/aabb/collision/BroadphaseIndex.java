package org.hantei.engine.aabb.collision;

import java.util.Arrays;
import org.hantei.broadphase.Boxes;
import org.hantei.broadphase.Broadphase;
import org.hantei.engine.aabb.body.IntList;

/**
 * Answers queries from any {@link Broadphase}, which takes in all the boxes at once. The few that have changed since are
 * tested one by one, until there are enough to be worth an update.
 */
final class BroadphaseIndex {
    private static final int ABSENT = -1;
    private static final int FEW = 8;

    private final FatBounds bounds;
    private final Broadphase broadphase;

    private final IntList members = new IntList();
    private int[] placeOfSlot = new int[0];
    private final Boxes boxes = new Boxes();
    /** The slot of each box that the broadphase knows. */
    private final IntList known = new IntList();

    private final IntList changed = new IntList();
    private boolean[] hasChanged = new boolean[0];

    BroadphaseIndex(FatBounds bounds, Broadphase broadphase) {
        this.bounds = bounds;
        this.broadphase = broadphase;
    }

    int size() {
        return members.size;
    }

    void put(int slot) {
        if (slot >= placeOfSlot.length) {
            int before = placeOfSlot.length;
            placeOfSlot = Arrays.copyOf(placeOfSlot, bounds.moved.length);
            hasChanged = Arrays.copyOf(hasChanged, placeOfSlot.length);
            Arrays.fill(placeOfSlot, before, placeOfSlot.length, ABSENT);
        }
        if (placeOfSlot[slot] == ABSENT) {
            placeOfSlot[slot] = members.size;
            members.add(slot);
        }
        noteChange(slot);
    }

    void remove(int slot) {
        int last = members.items[--members.size];
        members.items[placeOfSlot[slot]] = last;
        placeOfSlot[last] = placeOfSlot[slot];
        placeOfSlot[slot] = ABSENT;
        noteChange(slot);
    }

    void clear() {
        while (members.size > 0) {
            remove(members.items[members.size - 1]);
        }
    }

    private void noteChange(int slot) {
        if (!hasChanged[slot]) {
            hasChanged[slot] = true;
            changed.add(slot);
        }
    }

    /** An update costs about a test for each box, and every search since the last has paid for the changed ones. */
    void catchUp() {
        if (changed.size > FEW && (long) changed.size * changed.size > members.size) {
            update();
        }
    }

    /** Gives the broadphase every box as it is now, whether or not it was put again. */
    void update() {
        boxes.resize(members.size);
        known.clear();
        known.addAll(members);
        for (int place = 0; place < members.size; place++) {
            int slot = members.items[place];
            boxes.set(place, bounds.left(slot), bounds.top(slot), bounds.right(slot), bounds.bottom(slot));
        }
        broadphase.update(boxes);
        for (int i = 0; i < changed.size; i++) {
            hasChanged[changed.items[i]] = false;
        }
        changed.clear();
    }

    int query(double left, double top, double right, double bottom, IntList out) {
        catchUp();
        int kept = out.size;
        if (known.size > 0) {
            broadphase.query(left, top, right, bottom, out);
        }
        for (int i = kept; i < out.size; i++) {
            int slot = known.items[out.items[i]];
            out.items[kept] = slot;
            kept += hasChanged[slot] ? 0 : 1;
        }
        out.size = kept;
        for (int i = 0; i < changed.size; i++) {
            int slot = changed.items[i];
            if (placeOfSlot[slot] != ABSENT && bounds.misses(slot, left, top, right, bottom) == 0) {
                out.add(slot);
            }
        }
        return changed.size;
    }

    /** The slot of a box, as the broadphase has numbered it since the last update. */
    int slotOf(int box) {
        return known.items[box];
    }

    boolean outline(Broadphase.Outliner out) {
        update();
        return broadphase.outline(out);
    }
}
