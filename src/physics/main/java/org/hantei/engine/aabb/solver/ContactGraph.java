package org.hantei.engine.aabb.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Permutation;
import org.hantei.engine.aabb.collision.Movers;
import org.hantei.engine.aabb.collision.Response;

/**
 * Every pair, filed by region. Number 0 is the boundary: it has no bodies, and holds the pairs that join two regions.
 * Regions do not depend on the number of threads, so neither does the result.
 */
final class ContactGraph {
    /** Each region's movers, for the search for pairs. */
    final List<Movers> movers = new ArrayList<>();

    private final Bodies bodies;
    /** Those past {@link #count} are empty, and are kept for their storage. */
    private final List<Region> regions = new ArrayList<>();

    private final List<Contacts> lists = new ArrayList<>();
    private int count;
    private int[] regionOfSlot = new int[0];
    private int[] placeInAwake = new int[0];

    ContactGraph(Bodies bodies) {
        this.bodies = bodies;
        setCount(2);
    }

    /** How many regions there are, the boundary included. */
    int count() {
        return count;
    }

    Region region(int number) {
        return regions.get(number);
    }

    Contacts list(int number) {
        return lists.get(number);
    }

    Region boundary() {
        return region(0);
    }

    Region regionOf(int slot) {
        return region(regionOfSlot[slot]);
    }

    /** An immovable body is never pushed, so its pairs go wherever the other body is. */
    Region regionOf(int a, int b) {
        if (bodies.has(a, Bodies.IMMOVABLE)) {
            return bodies.has(b, Bodies.IMMOVABLE) ? boundary() : regionOf(b);
        }
        return bodies.has(b, Bodies.IMMOVABLE) || regionOfSlot[a] == regionOfSlot[b] ? regionOf(a) : boundary();
    }

    void place(int slot, int region) {
        reserve();
        regionOfSlot[slot] = region;
    }

    void addAwake(int slot) {
        IntList awake = regionOf(slot).awake;
        placeInAwake[slot] = awake.size;
        awake.add(slot);
    }

    void removeAwake(int slot) {
        IntList awake = regionOf(slot).awake;
        int last = awake.items[--awake.size];
        awake.items[placeInAwake[slot]] = last;
        placeInAwake[last] = placeInAwake[slot];
    }

    /** Files new pairs, and empties the list. */
    void addPairs(IntList pairs) {
        for (int i = 0; i < pairs.size; i += 2) {
            regionOf(pairs.items[i], pairs.items[i + 1]).addPair(pairs.items[i], pairs.items[i + 1], bodies);
        }
        pairs.clear();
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
            for (Contacts contacts : region.contacts) {
                visit(contacts, visitor);
            }
            visit(region.sleepingContacts, visitor);
            for (IntList pairs : region.pairs) {
                visitor.visitAll(pairs);
            }
            visitor.visitAll(region.sleepingPairs);
        }
    }

    private void visit(Contacts contacts, Response.PairVisitor visitor) {
        for (int i = 0; i < contacts.count; i++) {
            visitor.visit(contacts.first[i], contacts.second[i], contacts.impulse(i, bodies));
        }
    }

    /** Follows the bodies to their new slots. They have already been {@linkplain #place placed} in the new regions. */
    void reorder(Permutation order, int newCount) {
        int oldCount = count;
        setCount(newCount);
        for (int number = 0; number < oldCount; number++) {
            Region region = region(number);
            region.awake.clear();
            for (Contacts contacts : region.contacts) {
                rename(contacts, order);
            }
            rename(region.sleepingContacts, order);
            for (IntList pairs : region.pairs) {
                order.rename(pairs.items, pairs.size);
            }
            order.rename(region.sleepingPairs.items, region.sleepingPairs.size);
        }
        for (int number = 0; number < oldCount; number++) {
            refile(region(number));
        }
        for (int slot = 0; slot < bodies.limit; slot++) {
            if (!bodies.has(slot, Bodies.STATIC | Bodies.ASLEEP | Bodies.REMOVED)) {
                addAwake(slot);
            }
        }
    }

    private static void rename(Contacts contacts, Permutation order) {
        order.rename(contacts.first, contacts.count);
        order.rename(contacts.second, contacts.count);
        for (int i = 0; contacts.betweenBoxes && i < contacts.count; i++) {
            contacts.setAxis(i, contacts.behind[i] & 1);
        }
    }

    private void refile(Region region) {
        for (Contacts contacts : region.contacts) {
            refile(region, contacts, false);
        }
        refile(region, region.sleepingContacts, true);
        for (IntList pairs : region.pairs) {
            refile(region, pairs, false);
        }
        refile(region, region.sleepingPairs, true);
    }

    private void refile(Region region, Contacts contacts, boolean asleep) {
        for (int i = contacts.count - 1; i >= 0; i--) {
            Region home = regionOf(contacts.first[i], contacts.second[i]);
            if (home != region) {
                (asleep ? home.sleepingContacts : home.listFor(contacts.first[i], contacts.second[i], bodies))
                        .addCopy(contacts, i);
                contacts.remove(i);
            }
        }
    }

    private void refile(Region region, IntList pairs, boolean asleep) {
        for (int i = pairs.size - 2; i >= 0; i -= 2) {
            int a = pairs.items[i];
            int b = pairs.items[i + 1];
            Region home = regionOf(a, b);
            if (home == region) {
                continue;
            }
            pairs.removePair(i);
            if (asleep) {
                home.sleepingPairs.add(a, b);
            } else {
                home.addPair(a, b, bodies);
            }
        }
    }

    void transfer(Archive archive) {
        reserve();
        int saved = archive.transfer(count);
        if (saved != count) {
            regions.clear();
            lists.clear();
            setCount(saved);
        }
        archive.transfer(regionOfSlot, bodies.limit);
        archive.transfer(placeInAwake, bodies.limit);
        for (int number = 0; number < count; number++) {
            region(number).transfer(archive);
        }
    }

    private void setCount(int newCount) {
        count = newCount;
        while (regions.size() < count) {
            Region region = new Region();
            regions.add(region);
            for (Contacts contacts : region.contacts) {
                contacts.number = lists.size();
                lists.add(contacts);
            }
        }
        movers.clear();
        for (int number = 1; number < count; number++) {
            movers.add(region(number).movers);
        }
    }

    private void reserve() {
        if (regionOfSlot.length < bodies.capacity()) {
            regionOfSlot = Arrays.copyOf(regionOfSlot, bodies.capacity());
            placeInAwake = Arrays.copyOf(placeInAwake, bodies.capacity());
        }
    }
}
