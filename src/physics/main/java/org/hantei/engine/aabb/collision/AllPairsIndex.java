package org.hantei.engine.aabb.collision;

import java.util.Arrays;
import org.hantei.broadphase.Broadphase;
import org.hantei.broadphase.Pairs;
import org.hantei.engine.aabb.body.IntList;

/** Asks a {@link Broadphase} for every pair whenever any box has changed, and keeps the few that are new. */
final class AllPairsIndex implements SpatialIndex {
    private static final int END = -1;

    private final FatBounds bounds;
    private final Broadphase broadphase;
    private final BroadphaseIndex boxes;
    private final Pairs pairs = new Pairs(PairFinder.HEAP_BYTES_PER_PAIR);
    /** The new pairs, two by two. The places that hold one slot are chained. */
    private final IntList fresh = new IntList();

    private final IntList nextPlace = new IntList();
    private int[] firstPlace = new int[0];
    /** Whether those are of the boxes as they are now. */
    private boolean paired;

    AllPairsIndex(FatBounds bounds, Broadphase broadphase) {
        this.bounds = bounds;
        this.broadphase = broadphase;
        boxes = new BroadphaseIndex(bounds, broadphase);
    }

    @Override
    public void put(int slot) {
        paired = false;
        boxes.put(slot);
    }

    /** {@link #prepare} takes in every box anyway. */
    @Override
    public void putAgain(IntList slots) {}

    @Override
    public void remove(int slot) {
        paired = false;
        boxes.remove(slot);
    }

    @Override
    public void clear() {
        paired = false;
        boxes.clear();
    }

    @Override
    public int query(double left, double top, double right, double bottom, IntList out) {
        return boxes.query(left, top, right, bottom, out);
    }

    /** A broadphase counts the tests of a search for all pairs, and not those of a query. */
    @Override
    public long prepare() {
        boxes.update();
        pairs.clear();
        long tests = broadphase.findPairs(pairs);
        forgetFresh();
        for (int pair = 0; pair < pairs.count(); pair++) {
            int a = boxes.slotOf(pairs.lower(pair));
            int b = boxes.slotOf(pairs.higher(pair));
            if (bounds.wereApart(a, b, bounds.moved[a] != 0) != 0) {
                chain(a);
                chain(b);
            }
        }
        paired = true;
        return tests;
    }

    private void forgetFresh() {
        if (firstPlace.length < bounds.moved.length) {
            firstPlace = new int[bounds.moved.length];
            Arrays.fill(firstPlace, END);
        }
        for (int place = 0; place < fresh.size; place++) {
            firstPlace[fresh.items[place]] = END;
        }
        fresh.clear();
        nextPlace.clear();
    }

    private void chain(int slot) {
        nextPlace.add(firstPlace[slot]);
        firstPlace[slot] = fresh.size;
        fresh.add(slot);
    }

    @Override
    public int neighbours(int slot, IntList out) {
        if (!paired) {
            return query(bounds.left(slot), bounds.top(slot), bounds.right(slot), bounds.bottom(slot), out);
        }
        for (int place = firstPlace[slot]; place != END; place = nextPlace.items[place]) {
            out.add(fresh.items[place ^ 1]);
        }
        return 0;
    }

    @Override
    public boolean outline(Broadphase.Outliner out) {
        return boxes.outline(out);
    }
}
