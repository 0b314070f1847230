package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Permutation;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.PairFinder;
import org.hantei.engine.aabb.collision.Separation;

/**
 * Sets sleeping islands aside, with their pairs, so that they cost a step nothing. An island wakes as one, and its
 * contacts come back with the impulses that they had, so it does not sag.
 */
final class Sleep {
    private final SolverState state;
    private final Bodies bodies;
    private final ContactGraph graph;
    private final Islands islands;
    private final PairFinder finder;
    private final Narrowphase narrowphase;
    private final IntList neighbours = new IntList();

    /** A sleeping island is a ring. */
    private int[] nextInIsland = new int[0];

    private int sleeperCount;

    Sleep(SolverState state, ContactGraph graph, Islands islands, PairFinder finder) {
        this.state = state;
        bodies = state.bodies;
        this.graph = graph;
        this.islands = islands;
        this.finder = finder;
        narrowphase = new Narrowphase(bodies);
    }

    void added(int slot, boolean asleep) {
        reserve();
        nextInIsland[slot] = slot;
        if (asleep) {
            bodies.traits[slot] |= Bodies.ASLEEP;
            sleeperCount++;
            joinRings(slot, bodies.owner[slot]);
        }
    }

    /**
     * Takes the first look at a sleeper and a new neighbour. Bodies that start asleep and touch are one island. Anything
     * else that is put against a sleeper wakes it, except the walls that came with it.
     */
    void meet(int sleeper, int other, boolean sleeperIsNew) {
        Separation gap = narrowphase.load(sleeper, other).measure();
        if (gap.distance > Tolerances.MAX_CORRECTION || !narrowphase.isSolid(sleeper, other)) {
            return;
        }
        if (bodies.has(other, Bodies.ASLEEP)) {
            if (islands.join(sleeper, other)) {
                joinRings(sleeper, other);
            }
        } else if (sleeperIsNew
                ? !bodies.has(other, Bodies.IMMOVABLE)
                : gap.distance < -Tolerances.LINEAR_SLOP && !gap.atCorner) {
            wake(sleeper);
        }
    }

    private void joinRings(int a, int b) {
        int afterA = nextInIsland[a];
        nextInIsland[a] = nextInIsland[b];
        nextInIsland[b] = afterA;
    }

    /** Takes whole islands, and empties the list. */
    void putToSleep(IntList slots) {
        for (int i = 0; i < slots.size; i++) {
            int slot = slots.items[i];
            nextInIsland[slot] = slot;
            bodies.traits[slot] |= Bodies.ASLEEP;
            state.stop(slot);
            graph.regionOf(slot).hasLostBodies = true;
            disturb(slot);
        }
        for (int i = 0; i < slots.size; i++) {
            joinRings(slots.items[i], islands.root(slots.items[i]));
        }
        sleeperCount += slots.size;
        graph.dropBodiesThatAreNotAwake();
        for (int number = 0; slots.size > 0 && number < graph.count(); number++) {
            Region region = graph.region(number);
            for (int kind = 0; region.disturbed && kind < Region.KINDS; kind++) {
                graph.refile(region.solid[kind].contacts());
                graph.refile(region.solid[kind].candidates());
            }
        }
        slots.clear();
        restoreWoken();
    }

    /** Wakes a body's island, if it sleeps. Its pairs follow at {@link #restoreWoken}. */
    void wake(int slot) {
        int member = slot;
        while (bodies.has(member, Bodies.ASLEEP)) {
            bodies.traits[member] &= ~Bodies.ASLEEP;
            graph.regionOf(member).awake.add(member);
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
            if (bodies.has(other, Bodies.ASLEEP) && bodies.meet(slot, other)) {
                disturb(other);
                if (!bodies.eitherHas(slot, other, Bodies.SENSOR)
                        && narrowphase.load(slot, other).measure().distance <= 2 * Tolerances.MAX_CORRECTION) {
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
        for (int number = graph.count() - 1; graph.boundary().disturbed && number >= 0; number--) {
            Region region = graph.region(number);
            if (region.disturbed) {
                graph.refile(region.sleeping);
                graph.refile(region.passive);
                region.sleeping.compact();
                region.disturbed = false;
            }
        }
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
