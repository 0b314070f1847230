package org.hantei.engine.aabb;

import java.util.Arrays;

/** A list of {@link Contact}s that recycles those that end. */
final class Contacts {
    int count;
    private Contact[] items = new Contact[0];

    Contact get(int index) {
        return items[index];
    }

    /** Adds a spare contact, to be filled in. */
    Contact next() {
        if (count == items.length) {
            items = Arrays.copyOf(items, Ints.roomFor(2 * count));
            for (int i = count; i < items.length; i++) {
                items[i] = new Contact();
            }
        }
        return items[count++];
    }

    /** Moves one of these to the end of another list, which gives a spare in return. */
    void hand(int index, Contacts other) {
        Contact spare = other.next();
        other.items[other.count - 1] = items[index];
        items[index] = spare;
    }

    void list(PairSet out) {
        for (int i = 0; i < count; i++) {
            out.add(items[i].a, items[i].b);
        }
    }

    void renew(Gap gap, double[] velocity, double dt, Watchlist watchlist) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            Contact contact = items[i];
            if (!contact.renew(gap, velocity, dt)) {
                watchlist.ended(contact.a, contact.b);
            } else if (kept++ < i) {
                items[i] = items[kept - 1];
                items[kept - 1] = contact;
            }
        }
        count = kept;
    }

    void solve(double[] velocity) {
        for (int i = 0; i < count; i++) {
            items[i].solve(velocity);
        }
    }

    boolean strained(double[] velocity, double speed) {
        for (int i = 0; i < count; i++) {
            if (items[i].excess(velocity) > speed || items[i].isSunk()) {
                return true;
            }
        }
        return false;
    }

    void prepareNudge(double[] velocity, double dt) {
        for (int i = 0; i < count; i++) {
            items[i].prepareNudge(velocity, dt);
        }
    }

    void solvePassing(double[] motion) {
        for (int i = 0; i < count; i++) {
            items[i].solvePassing(motion);
        }
    }
}
