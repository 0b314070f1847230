package org.hantei.engine.aabb;

import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.List;
/**
 * Deals the pairs out to one region per block, and to one more, the seam, for pairs that join two blocks. The seam runs
 * first and alone, and the rest side by side. Blocks do not depend on the number of threads, so neither does the result.
 */
final class Regions {
    private final Bodies bodies;
    private final Candidates candidates;
    private final Crew crew;
    private final IntConsumer dealBlock = this::dealBlock;
    private final IntConsumer runBlock = this::runBlock;
    /** The seam is number 0, and block i is number i + 1. */
    private final List<Region> regions = new ArrayList<>();
    /** For each block, its pairs that belong elsewhere. */
    private final List<Ints> strays = new ArrayList<>();

    private Consumer<Region> work = region -> {};
    private int edition = -1;

    Regions(Bodies bodies, Candidates candidates, Crew crew) {
        this.bodies = bodies;
        this.candidates = candidates;
        this.crew = crew;
    }

    int count() {
        return bodies.blockCount() + 1;
    }

    Region get(int number) {
        return regions.get(number);
    }

    Region seam() {
        return get(0);
    }

    Region holding(int slot) {
        return get(1 + slot / Bodies.BLOCK);
    }

    /** An immovable body is never changed, so its pairs go wherever the other body is. */
    Region ofPair(int a, int b) {
        if (bodies.has(a, Bodies.IMMOVABLE)) {
            return holding(b);
        }
        return bodies.has(b, Bodies.IMMOVABLE) || a / Bodies.BLOCK == b / Bodies.BLOCK ? holding(a) : seam();
    }

    void begin(double dt) {
        if (edition != candidates.edition) {
            edition = candidates.edition;
            deal();
        }
        for (int number = 0; number < count(); number++) {
            get(number).begin(dt);
        }
    }

    int contactCount() {
        int contacts = 0;
        for (int number = 0; number < count(); number++) {
            contacts += get(number).contactCount();
        }
        return contacts;
    }

    void shake(int slot) {
        holding(slot).shaken = true;
        seam().shaken = true;
    }

    /** Leaves only the shaken regions active, and returns whether there are any. */
    boolean activateShaken() {
        for (int number = 0; number < count(); number++) {
            get(number).active = get(number).shaken;
            get(number).shaken = false;
        }
        return seam().active;
    }

    void setAllActive(boolean active) {
        for (int number = 0; number < count(); number++) {
            get(number).active = active;
        }
    }

    void forEachActive(Consumer<Region> newWork) {
        work = newWork;
        runBlock(-1);
        crew.forEach(bodies.blockCount(), runBlock);
    }

    private void runBlock(int block) {
        if (get(block + 1).active) {
            work.accept(get(block + 1));
        }
    }

    private void deal() {
        while (regions.size() < count()) {
            regions.add(new Region(bodies, candidates));
            strays.add(new Ints());
        }
        seam().plainPairs.clear();
        seam().otherPairs.clear();
        crew.forEach(bodies.blockCount(), dealBlock);
        PairTable pairs = candidates.pairs;
        for (int block = 0; block < bodies.blockCount(); block++) {
            Ints stray = strays.get(block);
            for (int i = 0; i < stray.size; i++) {
                int pair = stray.items[i];
                give(pair, ofPair(pairs.first[pair], pairs.second[pair]));
            }
        }
    }

    private void dealBlock(int block) {
        PairTable pairs = candidates.pairs;
        Region region = get(block + 1);
        Ints stray = strays.get(block);
        region.plainPairs.clear();
        region.otherPairs.clear();
        stray.clear();
        int end = bodies.blockEnd(block);
        for (int pair = pairs.start[block * Bodies.BLOCK]; pair < pairs.start[end]; pair++) {
            if (pairs.second[pair] < end) {
                give(pair, region);
            } else {
                stray.add(pair);
            }
        }
    }

    private void give(int pair, Region region) {
        int traits = bodies.traits[candidates.pairs.first[pair]] | bodies.traits[candidates.pairs.second[pair]];
        if ((traits & ~Bodies.FILTERED) == 0) {
            region.plainPairs.add(pair);
        } else if ((traits & Bodies.SENSOR) == 0) {
            region.otherPairs.add(pair);
        }
    }
}
