package org.hantei.engine.aabb;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.hantei.broadphase.Broadphase;
import org.hantei.broadphase.Pairs;

/** Shares one search for pairs among the crew. Their order is no matter, because every response sorts them. */
final class SharedSearch {
    private final Broadphase broadphase;
    private final Crew crew;
    private final IntConsumer findShare = this::findShare;
    /** The first share goes straight into the caller's list. */
    private final Pairs[] found;

    private final long[] tests;
    private int shares;

    SharedSearch(Broadphase broadphase, Crew crew, int heapBytesPerPair) {
        this.broadphase = broadphase;
        this.crew = crew;
        found = new Pairs[crew.size()];
        tests = new long[crew.size()];
        Arrays.setAll(found, share -> new Pairs(heapBytesPerPair * Math.max(1, crew.size() / 4)));
    }

    /** Returns the box tests made. A world of few blocks is not worth many threads. */
    long findAll(int blocks, Pairs pairs) {
        shares = Math.max(1, Math.min(crew.size(), blocks));
        found[0] = pairs;
        crew.forEach(shares, findShare);
        long total = tests[0];
        for (int share = 1; share < shares; share++) {
            pairs.addAll(found[share]);
            total += tests[share];
        }
        return total;
    }

    private void findShare(int share) {
        found[share].clear();
        tests[share] = broadphase.findPairs(share, shares, found[share]);
    }
}
