package org.hantei.engine.aabb;

import org.hantei.broadphase.Broadphase;
import org.hantei.engine.ContactList;
import java.util.function.IntConsumer;
import org.hantei.broadphase.Pairs;
/** The pairs that might touch during this step. They are found again only when some body needs a new leash. */
final class Candidates {
    /** What one pair can cost here and in the solver, with room for the rest of the program. */
    private static final int HEAP_BYTES_PER_PAIR = 320;

    final Leashes leashes;
    PairTable pairs = new PairTable();
    /** Goes up whenever {@link #pairs} is replaced. */
    int edition;

    private final Bodies bodies;
    private final Broadphase broadphase;
    private final Crew crew;
    private final boolean reuse;
    private final Pairs found = new Pairs(HEAP_BYTES_PER_PAIR);
    private final IntConsumer finishBlock = this::finishBlock;
    private final Gap gap;
    /** The ids, two by two, of bodies that met during this step and may have parted again. */
    private final Ints met = new Ints();

    private PairTable former = new PairTable();
    private long boxTests;

    Candidates(Bodies bodies, Broadphase broadphase, Crew crew, boolean reuse) {
        this.bodies = bodies;
        this.broadphase = broadphase;
        this.crew = crew;
        this.reuse = reuse;
        leashes = new Leashes(bodies, crew, reuse);
        gap = new Gap(bodies);
    }

    int count() {
        return pairs.count;
    }

    long boxTests() {
        return boxTests;
    }

    void beginStep() {
        boxTests = 0;
        met.clear();
    }

    /** Makes sure of every pair that could meet within {@code dt} at today's velocities. */
    void refresh(double dt) {
        if (!reuse || bodies.rearranged || !leashes.haveRoom(dt)) {
            leashes.pegAll(dt);
            findAgain();
        }
    }

    /** Adds the pairs that bodies knocked beyond their leashes could meet. */
    void widen(double dt) {
        leashes.lengthen(dt);
        findAgain();
    }

    private void findAgain() {
        found.clear();
        broadphase.update(leashes.boxes);
        boxTests += broadphase.findPairs(found);
        PairTable recycled = former;
        former = pairs;
        pairs = recycled;
        pairs.fill(found, bodies);
        crew.forEach(bodies.blockCount(), finishBlock);
        for (int slot = 0; slot < bodies.count; slot++) {
            bodies.formerSlot[slot] = slot;
        }
        bodies.rearranged = false;
        edition++;
    }

    private void finishBlock(int block) {
        for (int slot = block * Bodies.BLOCK, end = bodies.blockEnd(block); slot < end; slot++) {
            pairs.sortRun(slot);
            for (int pair = pairs.start[slot]; pair < pairs.start[slot + 1]; pair++) {
                inheritPush(pair, bodies.formerSlot[slot], bodies.formerSlot[pairs.second[pair]]);
            }
        }
    }

    private void inheritPush(int pair, int formerA, int formerB) {
        int old = formerA == Bodies.GONE || formerB == Bodies.GONE ? -1 : former.find(formerA, formerB);
        float direction = formerA < formerB ? 1 : -1;
        pairs.push[2 * pair] = old < 0 ? 0 : direction * former.push[2 * old];
        pairs.push[2 * pair + 1] = old < 0 ? 0 : direction * former.push[2 * old + 1];
    }

    void noteMeeting(int a, int b) {
        met.add(bodies.id[a]);
        met.add(bodies.id[b]);
    }

    void readTouching(ContactList out) {
        for (int i = 0; i < met.size; i += 2) {
            out.add(met.items[i], met.items[i + 1]);
        }
        for (int pair = 0; pair < pairs.count; pair++) {
            int a = pairs.first[pair];
            int b = pairs.second[pair];
            
            if (bodies.id[a] != Bodies.GONE && bodies.id[b] != Bodies.GONE && (pairs.wasPressed(pair) || gap.touching(a, b))) {
                out.add(bodies.id[a], bodies.id[b]);
            }
        }
    }
}
