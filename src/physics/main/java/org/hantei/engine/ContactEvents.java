package org.hantei.engine;

import org.jspecify.annotations.Nullable;

/**
 * One begin and one end for each pair of shapes that touch, the same on every engine. Read it after every step; that allocates
 * nothing once the lists have grown. Removing a body ends its contacts at the next read.
 *
 * <pre>{@code
 * world.step(dt);
 * events.read(world);
 * ContactList hits = events.begun();
 * for (int i = 0; i < hits.size(); i++) {
 *     onHit(hits.first(i), hits.second(i));
 * }
 * }</pre>
 */
public final class ContactEvents {
    private final ContactList begun = new ContactList();
    private final ContactList ended = new ContactList();
    private final ContactList met = new ContactList();
    private ContactList touching = new ContactList();
    private ContactList previous = new ContactList();

    /** Null once a world has had to be read in full. Until then, {@link #touching} is listed only when it is asked for. */
    private @Nullable ContactTally tally = new ContactTally();

    private @Nullable World tallied;
    private boolean touchingIsStale;

    /** Compares the world's contacts with those of the last read. */
    public void read(World world) {
        world.checkOpen();
        if (tally != null && !world.contactDetails && world.onTallyContacts(tally, !world.equals(tallied))) {
            tally.passing.keepThoseThatMeet(world.bodies.definitions);
            tallied = world;
            tally.settle(begun, ended);
            touchingIsStale = true;
            return;
        }
        touching();
        tally = null;
        world.readContacts(previous);
        ContactList now = previous;
        previous = touching;
        touching = now;
        begun.clear(touching.hasDetails());
        ended.clear(previous.hasDetails());
        int old = 0;
        for (int i = 0; i < touching.size(); i++) {
            while (old < previous.size() && previous.compare(old, touching, i) < 0) {
                ended.add(previous, old++);
            }
            if (old < previous.size() && previous.compare(old, touching, i) == 0) {
                old++;
            } else {
                begun.add(touching, i);
            }
        }
        while (old < previous.size()) {
            ended.add(previous, old++);
        }
    }

    /** The pairs that touch now and did not at the read before. */
    public ContactList begun() {
        return begun;
    }

    /** One entry of {@link #begun} for each pair of bodies that did not touch at all at the read before. */
    public ContactList met() {
        if (!touching.isCompound() && !previous.isCompound()) {
            return begun;
        }
        met.clear(begun.hasDetails());
        int old = 0;
        for (int i = 0; i < begun.size(); i++) {
            while (old < previous.size() && previous.pair(old) < begun.pair(i)) {
                old++;
            }
            if (!begun.repeatsBodies(i) && (old == previous.size() || previous.pair(old) != begun.pair(i))) {
                met.add(begun, i);
            }
        }
        return met;
    }

    /** The pairs that have parted, as they last touched. Their bodies may be gone. */
    public ContactList ended() {
        return ended;
    }

    /** Every pair that touches. Ask again after each read. */
    public ContactList touching() {
        if (tally != null && touchingIsStale) {
            tally.list(touching);
            touchingIsStale = false;
        }
        return touching;
    }
}
