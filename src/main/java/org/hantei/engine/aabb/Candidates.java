package org.hantei.engine.aabb;

import java.util.BitSet;
import java.util.function.IntConsumer;
import org.hantei.broadphase.Boxes;
import org.hantei.broadphase.Broadphase;
import org.hantei.broadphase.Pairs;
import org.hantei.engine.ContactList;

/**
 * The pairs that might touch during this step. A few strays are looked up one by one, and all the pairs are found
 * again only when there have been many. Their order is the broadphase's own, so every response sorts what it takes from
 * here.
 */
final class Candidates {
    /** What one pair can cost here and in the solver, with room for the rest of the program. */
    private static final int HEAP_BYTES_PER_PAIR = 320;

    /** Past this share of strays, finding every pair again is cheaper than looking each one up. */
    private static final int BODIES_PER_STRAY = 48;

    private static final int MOST_STRAYS = 1024;

    final Leashes leashes;
    final Pairs pairs = new Pairs(HEAP_BYTES_PER_PAIR);
    /** Goes up whenever the pairs are found again. In between, pairs are only appended. */
    int edition;

    private final Bodies bodies;
    private final Broadphase broadphase;
    private final SharedSearch search;
    private final boolean reuse;
    private final Gap gap;
    /** The ids, two by two, of bodies that met during this step and may have parted again. */
    private final Ints met = new Ints();

    /** The bodies whose boxes have grown since the broadphase saw them. */
    private final Ints grown = new Ints();

    private final BitSet hasGrown = new BitSet();
    private final Boxes formerBox = new Boxes();
    private final IntConsumer pairIfUnchanged = this::pairIfUnchanged;
    private int stray;
    private long boxTests;

    Candidates(Bodies bodies, Broadphase broadphase, Crew crew, boolean reuse) {
        this.bodies = bodies;
        this.broadphase = broadphase;
        this.reuse = reuse;
        search = new SharedSearch(broadphase, crew, HEAP_BYTES_PER_PAIR);
        leashes = new Leashes(bodies, crew, reuse);
        gap = new Gap(bodies);
        formerBox.resize(1);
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
        if (reuse && !bodies.changed) {
            leashes.findStrays(dt, Leashes.SPARE);
            if (lookUpStrays()) {
                return;
            }
        }
        leashes.pegAll(dt);
        findAgain();
    }

    /** Adds the pairs that bodies knocked beyond their leashes could meet, and returns whether any had been. */
    boolean widen(double dt) {
        leashes.findStrays(dt, 0);
        if (!lookUpStrays()) {
            for (int i = 0; i < leashes.strays.size; i++) {
                leashes.lengthen(leashes.strays.items[i]);
            }
            findAgain();
        }
        return leashes.strays.size > 0;
    }

    private void findAgain() {
        pairs.clear();
        broadphase.update(leashes.boxes);
        boxTests += search.findAll(bodies.blockCount(), pairs);
        grown.clear();
        hasGrown.clear();
        bodies.changed = false;
        edition++;
    }

    /** Returns false, having done nothing, if there are too many. */
    private boolean lookUpStrays() {
        if (grown.size + leashes.strays.size > Math.min(MOST_STRAYS, bodies.count / BODIES_PER_STRAY)) {
            return false;
        }
        for (int i = 0; i < leashes.strays.size; i++) {
            stray = leashes.strays.items[i];
            formerBox.copy(0, leashes.boxes, stray);
            leashes.lengthen(stray);
            leashes.boxes.lookUp(stray, broadphase, pairIfUnchanged);
            for (int k = 0; k < grown.size; k++) {
                pairIfNew(grown.items[k]);
            }
            boxTests += grown.size;
            if (!hasGrown.get(stray)) {
                hasGrown.set(stray);
                grown.add(stray);
            }
        }
        return true;
    }

    private void pairIfUnchanged(int other) {
        if (!hasGrown.get(other)) {
            pairIfNew(other);
        }
    }

    private void pairIfNew(int other) {
        if (leashes.boxes.overlap(stray, other) && !formerBox.overlap(0, leashes.boxes, other)) {
            pairs.add(stray, other);
        }
    }

    void noteMeeting(int a, int b) {
        met.add(bodies.id[a]);
        met.add(bodies.id[b]);
    }

    void readTouching(ContactList out) {
        for (int i = 0; i < met.size; i += 2) {
            out.add(met.items[i], met.items[i + 1]);
        }
        for (int pair = 0; pair < pairs.count(); pair++) {
            int a = pairs.lower(pair);
            int b = pairs.higher(pair);
            if (bodies.id[a] != Bodies.GONE && bodies.id[b] != Bodies.GONE && bodies.meet(a, b) && gap.touching(a, b)) {
                out.add(bodies.id[a], bodies.id[b]);
            }
        }
    }
}
