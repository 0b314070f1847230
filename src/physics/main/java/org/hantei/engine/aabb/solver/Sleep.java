package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Permutation;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.PairFinder;

/**
 * Sets sleeping islands aside, with their pairs, so that they cost a step nothing. An island wakes as one, and its
 * contacts come back with the impulses that they had, so it does not sag.
 */
final class Sleep {
    private static final int INERT = Bodies.STATIC | Bodies.ASLEEP;

    private final Bodies bodies;
    private final ContactGraph graph;
    private final PairFinder finder;
    private final Narrowphase narrowphase;
    private final IntList neighbours = new IntList();
    /** A sleeping island is a ring. */
    private int[] nextInIsland = new int[0];

    private int sleeperCount;

    Sleep(Bodies bodies, ContactGraph graph, PairFinder finder) {
        this.bodies = bodies;
        this.graph = graph;
        this.finder = finder;
        narrowphase = new Narrowphase(bodies);
    }

    void added(int slot) {
        reserve();
        nextInIsland[slot] = Bodies.NONE;
    }

    /** Takes whole islands, and empties the list. */
    void putToSleep(IntList slots, UnionFind islands) {
        for (int i = 0; i < slots.size; i++) {
            int slot = slots.items[i];
            nextInIsland[slot] = slot;
            bodies.traits[slot] |= Bodies.ASLEEP;
            bodies.setVelocity(slot, 0, 0);
            graph.removeAwake(slot);
        }
        for (int i = 0; i < slots.size; i++) {
            int slot = slots.items[i];
            int root = islands.root(slot);
            if (root != slot) {
                nextInIsland[slot] = nextInIsland[root];
                nextInIsland[root] = slot;
            }
        }
        sleeperCount += slots.size;
        for (int number = 0; sleeperCount > 0 && number < graph.count(); number++) {
            setAside(graph.region(number), slots.size > 0);
        }
        slots.clear();
    }

    private void setAside(Region region, boolean contactsToo) {
        for (Contacts contacts : region.contacts) {
            for (int i = contactsToo ? contacts.count - 1 : -1; i >= 0; i--) {
                if (bodies.eitherHas(contacts.first[i], contacts.second[i], Bodies.ASLEEP)) {
                    region.sleepingContacts.addCopy(contacts, i);
                    contacts.remove(i);
                }
            }
        }
        for (IntList pairs : region.pairs) {
            setAside(pairs, region);
        }
    }

    private void setAside(IntList pairs, Region region) {
        for (int i = pairs.size - 2; i >= 0; i -= 2) {
            if (bodies.has(pairs.items[i], INERT) && bodies.has(pairs.items[i + 1], INERT)) {
                region.sleepingPairs.add(pairs.items[i], pairs.items[i + 1]);
                pairs.removePair(i);
            }
        }
    }

    /** Wakes a body's island, if it sleeps. Its pairs follow at {@link #restoreWoken}. */
    void wake(int slot) {
        int member = slot;
        while (bodies.has(member, Bodies.ASLEEP)) {
            bodies.traits[member] &= ~Bodies.ASLEEP;
            graph.addAwake(member);
            disturb(member);
            sleeperCount--;
            member = nextInIsland[member];
        }
    }

    /** Wakes whatever a body touches, and sees to it that its pairs with other sleepers are looked at. */
    void wakeNeighbours(int slot) {
        if (sleeperCount == 0) {
            return;
        }
        finder.neighbours(slot, neighbours);
        for (int i = 0; i < neighbours.size; i++) {
            int other = neighbours.items[i];
            if (other != slot && bodies.has(other, Bodies.ASLEEP) && bodies.meet(slot, other)) {
                disturb(other);
                if (!bodies.eitherHas(slot, other, Bodies.SENSOR)
                        && narrowphase.load(slot, other).measure().distance <= 2 * Tolerances.SPECULATIVE_DISTANCE) {
                    wake(other);
                }
            }
        }
    }

    private void disturb(int slot) {
        graph.regionOf(slot).disturbed = true;
        graph.boundary().disturbed = true;
    }

    /** Gives back the pairs of bodies that have woken or gone. Must come before their fat bounds are fitted again. */
    void restoreWoken() {
        for (int number = 0; graph.boundary().disturbed && number < graph.count(); number++) {
            Region region = graph.region(graph.count() - 1 - number);
            if (region.disturbed) {
                restore(region);
            }
        }
    }

    private void restore(Region region) {
        Contacts contacts = region.sleepingContacts;
        for (int i = contacts.count - 1; i >= 0; i--) {
            int a = contacts.first[i];
            int b = contacts.second[i];
            if (!bodies.eitherHas(a, b, Bodies.ASLEEP)) {
                region.listFor(a, b, bodies).addCopy(contacts, i);
                contacts.remove(i);
            } else if (bodies.eitherHas(a, b, Bodies.REMOVED)) {
                contacts.remove(i);
            }
        }
        IntList pairs = region.sleepingPairs;
        for (int i = pairs.size - 2; i >= 0; i -= 2) {
            int a = pairs.items[i];
            int b = pairs.items[i + 1];
            if (!bodies.has(a, INERT) || !bodies.has(b, INERT) || bodies.eitherHas(a, b, Bodies.REMOVED)) {
                region.addPair(a, b, bodies);
                pairs.removePair(i);
            }
        }
        region.disturbed = false;
    }

    void reorder(Permutation order) {
        order.apply(nextInIsland);
        order.rename(nextInIsland, bodies.limit);
    }

    void transfer(Archive archive) {
        reserve();
        sleeperCount = archive.transfer(sleeperCount);
        archive.transfer(nextInIsland, bodies.limit);
    }

    private void reserve() {
        if (nextInIsland.length < bodies.capacity()) {
            nextInIsland = Arrays.copyOf(nextInIsland, bodies.capacity());
        }
    }
}
