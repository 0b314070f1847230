package org.hantei.broadphase;

import java.util.Arrays;
import org.hantei.platform.Platform;

/** A growing list of pairs of box numbers. It has a limit, because n boxes on one spot make n * n / 2 pairs. */
public final class Pairs {
    private static final int MOST_EVER = 16_000_000;

    private final int limit;
    private long[] packed = new long[64];
    int count;

    /** A list that holds at most one pair for every {@code heapBytesPerPair} of the JVM's largest heap. */
    public Pairs(int heapBytesPerPair) {
        limit = (int) Math.min(MOST_EVER, Platform.CURRENT.heapBytes() / heapBytesPerPair);
    }

    public int count() {
        return count;
    }

    public int lower(int pair) {
        return Math.min((int) (packed[pair] >>> 32), (int) packed[pair]);
    }

    public int higher(int pair) {
        return Math.max((int) (packed[pair] >>> 32), (int) packed[pair]);
    }

    public void clear() {
        count = 0;
    }

    public void add(int a, int b) {
        reserve(1)[count++] = pack(a, b);
    }

    static long pack(int a, int b) {
        return (long) a << 32 | b;
    }

    /** The storage, with room for {@code extra} more pairs. */
    long[] reserve(int extra) {
        if (count + extra > packed.length) {
            grow(extra);
        }
        return packed;
    }

    private void grow(int extra) {
        if (count + extra > limit) {
            throw new IllegalStateException("more than " + limit + " pairs of bodies are on top of one another;"
                    + " spread the bodies out" + (limit < MOST_EVER ? ", or give Java more memory with -Xmx" : ""));
        }
        packed = Arrays.copyOf(packed, extra + Math.min(limit, count + count / 2));
    }
}
