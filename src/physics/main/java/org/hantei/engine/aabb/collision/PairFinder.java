package org.hantei.engine.aabb.collision;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntConsumer;
import org.hantei.broadphase.Broadphase;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Permutation;
import org.hantei.platform.Platform;
import org.hantei.platform.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Announces each pair once, when its fat bounds begin to overlap. A pair is new just if the former boxes were apart, so
 * no table of pairs is needed. In return, a response must drop a pair in the same step in which its boxes part.
 */
public final class PairFinder {
    /** What one pair can cost here and in the solver, with room for the rest of the program. */
    static final int HEAP_BYTES_PER_PAIR = 320;

    private static final int MOST_PAIRS_EVER = 16_000_000;
    private static final double USUAL_SEARCH = 128;

    public final FatBounds bounds;
    /** The bodies that were added since the last step, and the search for their pairs. */
    private final IntList added = new IntList();

    private final Movers arrivals = new Movers(new IntList());

    private final List<Movers> onlyArrivals = List.of(arrivals);
    /** Removed bodies, whose marks are cleared once their pairs are gone. */
    private final IntList departures = new IntList();

    private final Bodies bodies;
    private final Workers pool;
    private final SpatialIndex index;
    private final int mostPairs = (int) Math.min(MOST_PAIRS_EVER, Platform.CURRENT.heapBytes() / HEAP_BYTES_PER_PAIR);
    private final IntConsumer searchShare = this::searchShare;
    private List<Movers> shares = onlyArrivals;
    private final double[] extent = {Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};
    private long boxTests;
    private long broadphaseNanos;

    /** With no broadphase, it uses a grid that lasts. Without reuse, every pair is found afresh on every step. */
    public PairFinder(Bodies bodies, Workers pool, @Nullable Broadphase broadphase, double cellSize, boolean reuse) {
        this.bodies = bodies;
        this.pool = pool;
        bounds = new FatBounds(bodies, reuse);
        index = broadphase == null ? new HashGrid(bodies, bounds, cellSize) : new AllPairsIndex(bounds, broadphase);
    }

    public long boxTests() {
        return boxTests;
    }

    public void resetBoxTests() {
        boxTests = 0;
        broadphaseNanos = 0;
    }

    /** How long the searches for all pairs took, since the tests were reset. The lasting grid makes no such search. */
    public OptionalDouble broadphaseMillis() {
        return index instanceof HashGrid ? OptionalDouble.empty() : OptionalDouble.of(broadphaseNanos / 1e6);
    }

    public void add(int slot) {
        bounds.add(slot);
        put(slot);
        added.add(slot);
    }

    public void remove(int slot) {
        index.remove(slot);
        bounds.empty(slot);
        departures.add(slot);
    }

    /** Whether a body has been added since the last step, and so is in no pair yet. */
    public boolean isNew(int slot) {
        return bounds.moved[slot] != 0;
    }

    /** Gives such a body a box where it now is. */
    public void replaceIfNew(int slot) {
        if (isNew(slot)) {
            bounds.add(slot);
            put(slot);
        }
    }

    private void put(int slot) {
        index.put(slot);
        widenExtent(slot);
    }

    /** A new extreme is rare, so the test predicts well. */
    private void widenExtent(int slot) {
        if (bounds.left(slot) < extent[0]
                || bounds.top(slot) < extent[1]
                || bounds.right(slot) > extent[2]
                || bounds.bottom(slot) > extent[3]) {
            extent[0] = Math.min(extent[0], bounds.left(slot));
            extent[1] = Math.min(extent[1], bounds.top(slot));
            extent[2] = Math.max(extent[2], bounds.right(slot));
            extent[3] = Math.max(extent[3], bounds.bottom(slot));
        }
    }

    /** The left, top, right and bottom of everywhere that a body has been. */
    public double[] extent() {
        return extent;
    }

    /** The side of an area that is about as cheap to search as a smaller one. */
    public double usualSearch() {
        return index instanceof HashGrid grid ? grid.cellSize() : USUAL_SEARCH;
    }

    /** The pairs of the bodies that were added since the last call, two by two. */
    public IntList pairsOfArrivals() {
        IntList searchers = arrivals.slots;
        searchers.clear();
        listSearchers(searchers);
        // This search is part of adding the bodies, so its tests are not counted among the step's.
        long testsBefore = boxTests;
        search(onlyArrivals, searchers.size);
        boxTests = testsBefore;
        clearMarks(added);
        return arrivals.newPairs;
    }

    /**
     * Lists, oldest first, the bodies that may have a pair with a new one. A new wall does not search for itself, since
     * it would mostly find other walls. Either the bodies that it covers do, or all do if that is less work.
     */
    private void listSearchers(IntList out) {
        long walls = 0;
        for (int i = 0; i < added.size; i++) {
            walls += bodies.has(added.items[i], Bodies.STATIC) ? 1 : 0;
        }
        boolean all = walls * walls > bodies.limit;
        for (int slot = 0; all && slot < bodies.limit; slot++) {
            addIfMovable(slot, out);
        }
        for (int i = 0; !all && i < added.size; i++) {
            int slot = added.items[i];
            addIfMovable(slot, out);
            if (bodies.has(slot, Bodies.STATIC) && !bodies.has(slot, Bodies.REMOVED)) {
                query(
                        bounds.left(slot),
                        bounds.top(slot),
                        bounds.right(slot),
                        bounds.bottom(slot),
                        arrivals.neighbours);
                for (int k = 0; k < arrivals.neighbours.size; k++) {
                    addIfMovable(arrivals.neighbours.items[k], out);
                }
            }
        }
        out.sortBy(bodies.serial);
        out.dropRepeats();
    }

    private void addIfMovable(int slot, IntList out) {
        if (!bodies.has(slot, Bodies.STATIC | Bodies.REMOVED)) {
            out.add(slot);
        }
    }

    /** Finds the new pairs of bodies that {@link FatBounds#refit} has listed. */
    public void findPairs(List<Movers> movers) {
        int count = 0;
        for (int share = 0; share < movers.size(); share++) {
            IntList slots = movers.get(share).slots;
            for (int i = 0; i < slots.size; i++) {
                widenExtent(slots.items[i]);
            }
            index.putAgain(slots);
            count += slots.size;
        }
        search(movers, count);
    }

    /** Call once the pairs of these bodies that have parted are dropped. */
    public void clearMarks(IntList slots) {
        for (int i = 0; i < slots.size; i++) {
            bounds.moved[slots.items[i]] = 0;
        }
        slots.clear();
    }

    /** Call once no pair names a removed body. */
    public void forgetDepartures() {
        clearMarks(departures);
        bodies.freeRemovedSlots();
    }

    private void search(List<Movers> movers, int count) {
        shares = movers;
        if (count > 0) {
            long start = System.nanoTime();
            boxTests += index.prepare();
            broadphaseNanos += System.nanoTime() - start;
            pool.forEach(movers.size(), searchShare);
        } else {
            for (int share = 0; share < movers.size(); share++) {
                searchShare(share);
            }
        }
        for (int share = 0; share < movers.size(); share++) {
            boxTests += movers.get(share).boxTests;
        }
    }

    private void searchShare(int share) {
        Movers movers = shares.get(share);
        movers.newPairs.clear();
        movers.boxTests = 0;
        movers.prefetched = shares.size() > 1 && movers.slots.size > 0 ? bounds.prefetch(movers.region) : 0;
        for (int i = 0; i < movers.slots.size; i++) {
            int slot = movers.slots.items[i];
            movers.neighbours.clear();
            movers.boxTests += index.neighbours(slot, movers.neighbours);
            if (movers.neighbours.size > 0) {
                addNewPairs(slot, bounds.moved[slot] != 0, movers.neighbours, movers.newPairs);
                checkRoomFor(movers.newPairs.size / 2);
            }
        }
    }

    /** Of two bodies with new boxes, the older announces the pair. One with its old box only looks for new walls. */
    private void addNewPairs(int slot, boolean isMover, IntList neighbours, IntList out) {
        int[] others = neighbours.items;
        int fresh = 0;
        for (int i = 0; i < neighbours.size; i++) {
            int other = others[i];
            others[fresh] = other;
            fresh += bounds.wereApart(slot, other, isMover);
        }
        int count = 0;
        for (int i = 0; i < fresh; i++) {
            int other = others[i];
            if (bounds.apart(slot, other) == 0
                    && (bodies.has(other, Bodies.STATIC)
                            || (isMover && (bounds.moved[other] == 0 || bodies.serial[other] > bodies.serial[slot])))) {
                others[count++] = other;
            }
        }
        neighbours.size = count;
        neighbours.sortBy(bodies.serial);
        for (int i = 0; i < count; i++) {
            if (bodies.meet(slot, others[i])) {
                out.add(slot, others[i]);
            }
        }
    }

    /** n bodies on one spot make n * n / 2 pairs, so there has to be a limit. */
    public void checkRoomFor(int pairs) {
        if (pairs > mostPairs) {
            throw new IllegalStateException(
                    "more than " + mostPairs + " pairs of bodies are on top of one another;" + " spread the bodies out"
                            + (mostPairs < MOST_PAIRS_EVER ? ", or give Java more memory with -Xmx" : ""));
        }
    }

    /** Makes sure that a body's box holds it centred here, and adds any pairs that this makes. No box may be marked. */
    public void stretch(int slot, double x, double y, IntList newPairs) {
        if (!bounds.holds(slot, x, y)) {
            bounds.stretch(slot, x, y);
            put(slot);
            arrivals.neighbours.clear();
            index.neighbours(slot, arrivals.neighbours);
            addNewPairs(slot, true, arrivals.neighbours, newPairs);
        }
    }

    /** Lists the slots whose fat bounds overlap an area, in no particular order. */
    public void query(double left, double top, double right, double bottom, IntList out) {
        out.clear();
        // Adding zero turns -0.0 into 0.0, whose sign bit would otherwise read as a gap.
        index.query(left, top, right + 0.0, bottom + 0.0, out);
    }

    /** Lists the slots whose fat bounds overlap this one's, in order. */
    public void neighbours(int slot, IntList out) {
        query(bounds.left(slot), bounds.top(slot), bounds.right(slot), bounds.bottom(slot), out);
        out.sortBy(bodies.serial);
    }

    /** Lists the slots whose fat bounds come within a distance of a shape at a time in the step, in order. */
    public void around(int slot, double time, double distance, IntList out) {
        int x = 2 * slot;
        double middleX = bodies.position[x] + bodies.velocity[x] * time;
        double middleY = bodies.position[x + 1] + bodies.velocity[x + 1] * time;
        double reachX = bodies.half[x] + distance;
        double reachY = bodies.half[x + 1] + distance;
        query(middleX - reachX, middleY - reachY, middleX + reachX, middleY + reachY, out);
        out.sortBy(bodies.serial);
    }

    /** Lists the slots whose fat bounds a body passes through between two times, in no particular order. */
    public void alongPath(int slot, double from, double to, IntList out) {
        int x = 2 * slot;
        double middleX = bodies.position[x] + bodies.velocity[x] * (from + to) / 2;
        double middleY = bodies.position[x + 1] + bodies.velocity[x + 1] * (from + to) / 2;
        double reachX = bodies.half[x] + Math.abs(bodies.velocity[x]) * (to - from) / 2;
        double reachY = bodies.half[x + 1] + Math.abs(bodies.velocity[x + 1]) * (to - from) / 2;
        query(middleX - reachX, middleY - reachY, middleX + reachX, middleY + reachY, out);
    }

    public boolean outline(Broadphase.Outliner out) {
        return index.outline(out);
    }

    /** Follows the bodies to their new slots. There may be no arrivals or departures waiting. */
    public void reorder(Permutation order) {
        bounds.reorder(order);
        indexAgain();
    }

    public void transfer(Archive archive) {
        bounds.transfer(archive);
        added.transfer(archive);
        departures.transfer(archive);
        if (archive.isRestoring()) {
            indexAgain();
        }
    }

    private void indexAgain() {
        index.clear();
        for (int slot = 0; slot < bodies.limit; slot++) {
            if (!bodies.has(slot, Bodies.REMOVED)) {
                put(slot);
            }
        }
    }
}
