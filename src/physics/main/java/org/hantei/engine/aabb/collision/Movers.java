package org.hantei.engine.aabb.collision;

import org.hantei.engine.aabb.body.IntList;

/** Bodies whose fat bounds have changed, and the pairs that this has made. One thread's share of a search. */
public final class Movers {
    public final IntList slots = new IntList();
    /** Two by two, in an order that depends on no broadphase. */
    public final IntList newPairs = new IntList();

    /** The bodies that they are among, whose boxes a search in a large world fetches first. */
    final IntList region;

    /** Only written. Without it the JIT would drop the loop that prefetches. */
    double prefetched;

    final IntList neighbours = new IntList();
    long boxTests;

    public Movers(IntList region) {
        this.region = region;
    }
}
