package org.hantei.engine.aabb;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.hantei.broadphase.Pairs;

/**
 * Every contact, kept from step to step: in a crowd only a few in a hundred begin or end on any one. They are filed in
 * one region per block, and one more, the seam, for those that join two blocks. The seam runs first and alone, and the
 * rest side by side. Blocks do not depend on the number of threads, so neither does the result.
 */
final class ContactGraph {
    private static final int BLOCKS_IN_CACHE = 8;

    private final Bodies bodies;
    private final Crew crew;
    private final Candidates candidates;
    private final IntConsumer runBlock = this::runBlock;
    private final IntConsumer dealShare = this::dealShare;

    /** The seam is number 0, and block i is number i + 1. */
    private List<Region> regions = new ArrayList<>();
    /** What the contacts move into when bodies change slots. */
    private List<Region> spares = new ArrayList<>();

    private Consumer<Region> work = region -> {};
    private int edition = -1;
    private int dealt;
    private int shares;

    ContactGraph(Bodies bodies, Candidates candidates, Crew crew) {
        this.candidates = candidates;
        this.bodies = bodies;
        this.crew = crew;
    }

    int regionCount() {
        return bodies.blockCount() + 1;
    }

    Region region(int number) {
        return regions.get(number);
    }

    Region seam() {
        return region(0);
    }

    int contactCount() {
        int contacts = 0;
        for (int number = 0; number < regionCount(); number++) {
            contacts += region(number).contactCount();
        }
        return contacts;
    }

    /** Catches up with bodies that have changed slots, and with new candidates. */
    void update() {
        if (bodies.shuffled()) {
            refile();
        }
        addRegions();
        if (edition != candidates.edition) {
            edition = candidates.edition;
            dealt = 0;
            for (int number = 0; number < regionCount(); number++) {
                region(number).watchlist.startAfresh();
            }
        }
        shares = dealt == 0 ? Math.max(1, Math.min(crew.size(), bodies.blockCount())) : 1;
        crew.forEach(shares, dealShare);
        dealt = candidates.pairs.count();
    }

    /** Every thread reads all the new pairs, and keeps those of its own run of regions. */
    private void dealShare(int share) {
        int first = regionCount() * share / shares;
        int end = regionCount() * (share + 1) / shares;
        Pairs pairs = candidates.pairs;
        for (int pair = dealt; pair < pairs.count(); pair++) {
            int a = pairs.lower(pair);
            int b = pairs.higher(pair);
            int number = numberOf(a, b);
            if (number >= first && number < end && bodies.collide(a, b)) {
                region(number).watchlist.add(a, b);
            }
        }
    }

    /** Leaves active the regions that were shaken since the last call, and returns whether there are any. */
    boolean activateShaken() {
        boolean seamShaken = seam().shaken;
        boolean any = false;
        for (int number = 0; number < regionCount(); number++) {
            Region region = region(number);
            region.active = region.shaken || seamShaken;
            region.shaken = false;
            any |= region.active;
        }
        seam().active = any;
        return any;
    }

    void activateAll() {
        for (int number = 0; number < regionCount(); number++) {
            region(number).active = true;
        }
    }

    void forEachActive(Consumer<Region> newWork) {
        work = newWork;
        runBlock(-1);
        crew.forEach(bodies.blockCount(), runBlock);
    }

    private void runBlock(int block) {
        Region region = region(block + 1);
        if (region.active) {
            region.prefetched = block >= 0 && bodies.blockCount() > BLOCKS_IN_CACHE ? bodies.prefetch(block) : 0;
            work.accept(region);
        }
    }

    Region holding(int slot) {
        return region(1 + slot / Bodies.BLOCK);
    }

    private Region regionOf(int a, int b) {
        return region(numberOf(a, b));
    }

    /** An immovable body is never changed, so its contacts go wherever the other body is. */
    private int numberOf(int a, int b) {
        if (a / Bodies.BLOCK == b / Bodies.BLOCK || bodies.has(b, Bodies.IMMOVABLE)) {
            return 1 + a / Bodies.BLOCK;
        }
        return bodies.has(a, Bodies.IMMOVABLE) ? 1 + b / Bodies.BLOCK : 0;
    }

    private void addRegions() {
        while (regions.size() < regionCount()) {
            regions.add(new Region(bodies));
        }
    }

    /** Follows the bodies to their new slots, and forgets the contacts of those that were removed. */
    private void refile() {
        int[] newSlot = bodies.takeMoves();
        List<Region> old = regions;
        regions = spares;
        spares = old;
        addRegions();

        for (int number = 0; number < old.size(); number++) {
            refile(old.get(number).boxes, newSlot);
            refile(old.get(number).others, newSlot);
            refile(old.get(number).walls, newSlot);
        }
    }

    private void refile(BoxContacts boxes, int[] newSlot) {
        for (int i = 0; i < boxes.count; i++) {
            int back = newSlot[boxes.behind[i] / 2];
            int front = newSlot[boxes.ahead[i] / 2];
            int axis = boxes.behind[i] % 2;
            if (back != Bodies.GONE && front != Bodies.GONE) {
                regionOf(back, front).boxes.add(2 * back + axis, 2 * front + axis, boxes.push[i], 0);
            }
        }
        boxes.count = 0;
    }

    private void refile(Contacts contacts, int[] newSlot) {
        for (int i = 0; i < contacts.count; i++) {
            Contact contact = contacts.get(i);
            contact.a = newSlot[contact.a];
            contact.b = newSlot[contact.b];
            if (contact.a != Bodies.GONE && contact.b != Bodies.GONE) {
                contacts.hand(i, regionOf(contact.a, contact.b).listFor(contact.a, contact.b));
            }
        }
        contacts.count = 0;
    }
}
