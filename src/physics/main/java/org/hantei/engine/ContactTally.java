package org.hantei.engine;

/**
 * For engines: counts the reasons that each pair of one-shape bodies has to be in contact. An engine that tells it only
 * what has changed saves {@link ContactEvents} a pass over everything that touches.
 */
public final class ContactTally {
    /** The contacts that count only until the next read, such as hits. They are checked as a world's contacts are. */
    public final ContactList passing = new ContactList();

    private final ContactList gained = new ContactList();
    private final ContactList lost = new ContactList();

    /** A hash table with linear probing. A count of zero marks a free place. */
    private int[] firsts = new int[16];

    private int[] seconds = new int[16];
    private int[] counts = new int[16];
    private int size;

    ContactTally() {}

    /** One more reason for two bodies to be in contact. */
    public void gain(int a, int b) {
        gained.add(a, b);
    }

    /** Takes back a {@link #gain} of an earlier read. */
    public void lose(int a, int b) {
        lost.add(a, b);
    }

    /** Takes back every earlier gain, for an engine that is about to list all its contacts afresh. */
    public void loseAll() {
        lost.clear(false);
        for (int place = 0; place < counts.length; place++) {
            for (int reason = 0; reason < counts[place]; reason++) {
                lose(firsts[place], seconds[place]);
            }
        }
    }

    /** Applies the gains and then the losses, and lists the pairs that have begun and ended, in order. */
    void settle(ContactList begun, ContactList ended) {
        begun.clear(false);
        ended.clear(false);
        count(gained, begun);
        count(passing, begun);
        for (int i = 0; i < lost.size(); i++) {
            int place = placeOf(lost.first(i), lost.second(i));
            if (--counts[place] == 0) {
                ended.add(lost, i);
                free(place);
            }
        }
        lost.clear(false);
        for (int i = 0; i < passing.size(); i++) {
            lost.add(passing, i);
        }
        passing.clear(false);
        gained.clear(false);
        begun.sortAndMerge();
        ended.sortAndMerge();
    }

    private void count(ContactList pairs, ContactList begun) {
        for (int i = 0; i < pairs.size(); i++) {
            if (2 * size >= counts.length) {
                grow();
            }
            if (put(pairs.first(i), pairs.second(i), 1)) {
                begun.add(pairs, i);
            }
        }
    }

    void list(ContactList out) {
        out.clear(false);
        for (int place = 0; place < counts.length; place++) {
            if (counts[place] > 0) {
                out.add(firsts[place], seconds[place]);
            }
        }
        out.sortAndMerge();
    }

    /** Returns whether the pair is new. */
    private boolean put(int a, int b, int reasons) {
        int place = placeOf(a, b);
        boolean isNew = counts[place] == 0;
        firsts[place] = a;
        seconds[place] = b;
        counts[place] += reasons;
        size += isNew ? 1 : 0;
        return isNew;
    }

    private int placeOf(int a, int b) {
        int place = home(a, b);
        while (counts[place] != 0 && (firsts[place] != a || seconds[place] != b)) {
            place = (place + 1) & (counts.length - 1);
        }
        return place;
    }

    private int home(int a, int b) {
        return ((a * 0x9E3779B1 + b) * 0x85EBCA6B) >>> (Integer.numberOfLeadingZeros(counts.length) + 1);
    }

    /** Moves later pairs back into the gap, so that no search stops short of them. */
    private void free(int place) {
        int mask = counts.length - 1;
        int gap = place;
        for (int next = (gap + 1) & mask; counts[next] != 0; next = (next + 1) & mask) {
            if (((next - home(firsts[next], seconds[next])) & mask) >= ((next - gap) & mask)) {
                firsts[gap] = firsts[next];
                seconds[gap] = seconds[next];
                counts[gap] = counts[next];
                counts[next] = 0;
                gap = next;
            }
        }
        size--;
    }

    private void grow() {
        int[] oldFirsts = firsts;
        int[] oldSeconds = seconds;
        int[] oldCounts = counts;
        firsts = new int[2 * oldCounts.length];
        seconds = new int[firsts.length];
        counts = new int[firsts.length];
        size = 0;
        for (int place = 0; place < oldCounts.length; place++) {
            if (oldCounts[place] > 0) {
                put(oldFirsts[place], oldSeconds[place], oldCounts[place]);
            }
        }
    }
}
