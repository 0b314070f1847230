package org.hantei.engine.aabb.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Permutation;
import org.hantei.engine.aabb.collision.Movers;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.Response;

/**
 * Every pair, filed by region. Number 0 is the boundary: it has no bodies, and holds the pairs that join two regions.
 * Regions do not depend on the number of threads, so neither does the result.
 */
final class ContactGraph {
    /** Each region's movers, for the search for pairs. */
    final List<Movers> movers = new ArrayList<>();

    private final Bodies bodies;
    private final Narrowphase narrowphase;

    /** Those past {@link #count} are empty, and are kept for their storage. */
    private final List<Region> regions = new ArrayList<>();

    private int count;
    private int[] regionOfSlot = new int[0];

    ContactGraph(Bodies bodies) {
        this.bodies = bodies;
        narrowphase = new Narrowphase(bodies);
        setCount(2);
    }

    /** How many regions there are, the boundary included. */
    int count() {
        return count;
    }

    /** The same, with those that are no longer in use. */
    int storedCount() {
        return regions.size();
    }

    Region region(int number) {
        return regions.get(number);
    }

    Region boundary() {
        return region(0);
    }

    /** All the shapes of a body are in one region. */
    Region regionOf(int slot) {
        return region(regionOfSlot[bodies.owner[slot]]);
    }

    void place(int slot, int region) {
        reserve();
        regionOfSlot[slot] = region;
    }

    /** A wall is never pushed, so its pairs go wherever the other body is. */
    private PairList listFor(int a, int wallOrBody, boolean inContact) {
        Region region = regionOf(a);
        boolean shared = bodies.has(a, Bodies.IMMOVABLE)
                || (!bodies.has(wallOrBody, Bodies.IMMOVABLE) && regionOf(wallOrBody) != region);
        return (shared ? boundary() : region).listFor(a, wallOrBody, inContact, bodies);
    }

    /** Files new pairs, and empties the list. */
    void addPairs(IntList pairs) {
        for (int i = 0; i < pairs.size; i += 2) {
            int swap = bodies.has(pairs.items[i], Bodies.IMMOVABLE) ? 1 : 0;
            int a = pairs.items[i + swap];
            int b = pairs.items[i + 1 - swap];
            add(listFor(a, b, false), a, b);
        }
        pairs.clear();
    }

    private int add(PairList list, int a, int b) {
        int i = list.add(a, b, bodies);
        if (list.geometry == Geometry.GENERAL) {
            list.keepPlane(i, bodies, narrowphase.load(a, b).measure());
        }
        return i;
    }

    /** Moves each pair to the list in which it now belongs, and drops those of removed bodies. */
    void refile(PairList pairs) {
        for (int i = 0; i < pairs.count; i++) {
            int a = pairs.first(i);
            int b = pairs.second(i);
            if (a == b || bodies.eitherHas(a, b, Bodies.REMOVED)) {
                pairs.dropOnce(i, bodies);
                continue;
            }
            PairList home = listFor(a, b, pairs instanceof Contacts || pairs.impulse(i) != 0);
            if (home != pairs) {
                home.copyImpulses(add(home, a, b), pairs, i);
                pairs.drop(i, bodies);
            }
        }
    }

    /** Keeps the order of the rest, since that decides the order of their new pairs. */
    void dropBodiesThatAreNotAwake() {
        for (int number = 1; number < count; number++) {
            Region region = region(number);
            if (region.hasLostBodies) {
                int[] slots = region.awake.items;
                int kept = 0;
                for (int i = 0; i < region.awake.size; i++) {
                    slots[kept] = slots[i];
                    kept += bodies.has(slots[i], Bodies.ASLEEP | Bodies.REMOVED) ? 0 : 1;
                }
                region.awake.size = kept;
                region.hasLostBodies = false;
            }
        }
    }

    int contactCount() {
        int contacts = 0;
        for (int number = 0; number < count; number++) {
            contacts += region(number).contactCount();
        }
        return contacts;
    }

    /** Of the pairs that are awake. */
    int pairCount() {
        int pairs = 0;
        for (int number = 0; number < count; number++) {
            pairs += region(number).pairCount();
        }
        return pairs;
    }

    void forEachPair(Response.PairVisitor visitor) {
        for (int number = 0; number < count; number++) {
            Region region = region(number);
            for (PairKind kind : region.solid) {
                kind.contacts().forEach(visitor, bodies);
                kind.candidates().forEach(visitor, bodies);
            }
            region.passive.forEach(visitor, bodies);
            region.sleeping.forEach(visitor, bodies);
        }
    }

    /** Follows the bodies to their new slots. They have already been {@linkplain #place placed} in the new regions. */
    void reorder(Permutation order, int newCount) {
        int oldCount = count;
        setCount(newCount);
        for (int number = 0; number < oldCount; number++) {
            region(number).awake.clear();
            region(number).forEachList(pairs -> pairs.rename(order));
        }
        for (int number = 0; number < oldCount; number++) {
            region(number).forEachList(this::refile);
        }
        for (int number = 0; number < oldCount; number++) {
            region(number).passive.compact();
            region(number).sleeping.compact();
        }
        for (int slot = 0; slot < bodies.limit; slot++) {
            if (!bodies.has(slot, Bodies.STATIC | Bodies.ASLEEP | Bodies.REMOVED)) {
                regionOf(slot).awake.add(slot);
            }
        }
    }

    void transfer(Archive archive) {
        reserve();
        int saved = archive.transfer(count);
        if (saved != count) {
            regions.clear();
            setCount(saved);
        }
        archive.transfer(regionOfSlot, bodies.limit);
        for (int number = 0; number < count; number++) {
            region(number).transfer(archive);
        }
    }

    private void setCount(int newCount) {
        count = newCount;
        while (regions.size() < count) {
            regions.add(new Region());
        }
        movers.clear();
        for (int number = 1; number < count; number++) {
            movers.add(region(number).movers);
        }
    }

    private void reserve() {
        if (regionOfSlot.length < bodies.capacity()) {
            regionOfSlot = Arrays.copyOf(regionOfSlot, bodies.capacity());
        }
    }
}
