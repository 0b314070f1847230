package org.hantei.engine;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * What one of the {@link Queries} found. The caller owns it and uses it again, so a query allocates nothing. A search of
 * an area gives only ids. Of hits that are equally near, the lower id comes first.
 */
public final class Hits {
    private static final int FIELDS = 5;

    /** For each hit, its body's id in the high half and its row of {@link #values} in the low. */
    private long[] entries = new long[4];

    private double[] values = new double[FIELDS];
    private int size;
    /** Null for a search of an area. */
    private @Nullable IntPredicate acceptsId;

    private boolean firstOnly;
    private double reach = 1;

    public int size() {
        return size;
    }

    public int id(int index) {
        return (int) (entries[Objects.checkIndex(index, size)] >>> 32);
    }

    /** How far along its path the ray or shape had come, from 0 to 1. */
    public double fraction(int index) {
        return values[row(index)];
    }

    public double pointX(int index) {
        return values[row(index) + 1];
    }

    public double pointY(int index) {
        return values[row(index) + 2];
    }

    /** The unit normal points out of the body that was hit. */
    public double normalX(int index) {
        return values[row(index) + 3];
    }

    public double normalY(int index) {
        return values[row(index) + 4];
    }

    /** For engines: whether the caller wants this body. Asking first can save a test, but {@code add} asks anyway. */
    public boolean accepts(int id) {
        return acceptsId == null || acceptsId.test(id);
    }

    /** For engines: the fraction beyond which a hit is of no use. It shrinks when only the first is wanted. */
    public double reach() {
        return reach;
    }

    /** For engines whose library has a quicker call for that. */
    public boolean wantsOnlyTheFirst() {
        return firstOnly;
    }

    /** For engines: adds a body found in an area. */
    public void add(int id) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size] = (long) id << 32 | ((long) FIELDS * size);
        size++;
    }

    /** For engines: adds a hit of a cast, unless it is out of reach or not accepted. */
    public void add(int id, double fraction, double pointX, double pointY, double normalX, double normalY) {
        boolean losesTie = firstOnly && size > 0 && fraction == reach && id >= id(0);
        if (!(fraction <= reach) || losesTie || !accepts(id)) {
            return;
        }
        if (firstOnly) {
            size = 0;
            reach = fraction;
        }
        int row = FIELDS * size;
        if (row == values.length) {
            values = Arrays.copyOf(values, 2 * row);
        }
        add(id);
        values[row] = fraction;
        values[row + 1] = pointX;
        values[row + 2] = pointY;
        values[row + 3] = normalX;
        values[row + 4] = normalY;
    }

    void beginArea() {
        size = 0;
        acceptsId = null;
        firstOnly = false;
        reach = 1;
    }

    void beginCast(IntPredicate accepts, boolean onlyTheFirst) {
        beginArea();
        acceptsId = Objects.requireNonNull(accepts);
        firstOnly = onlyTheFirst;
    }

    /** Keeps each body once, at its nearest, and puts the hits in order. */
    void finish() {
        boolean cast = acceptsId != null;
        sort(false);
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (kept == 0 || id(kept - 1) != id(i)) {
                entries[kept++] = entries[i];
            } else if (cast && fraction(i) < fraction(kept - 1)) {
                entries[kept - 1] = entries[i];
            }
        }
        size = kept;
        if (cast) {
            sort(true);
        }
    }

    int[] ids() {
        return IntStream.range(0, size).map(this::id).toArray();
    }

    Queries.RayHit get(int index) {
        return new Queries.RayHit(
                id(index),
                fraction(index),
                new Vec(pointX(index), pointY(index)),
                new Vec(normalX(index), normalY(index)));
    }

    /** A Shell sort, because {@code Arrays.sort} may allocate and takes no order of ours for primitives. */
    private void sort(boolean nearestFirst) {
        int gap = 1;
        while (gap < size / 3) {
            gap = 3 * gap + 1;
        }
        for (; gap > 0; gap /= 3) {
            for (int i = gap; i < size; i++) {
                long entry = entries[i];
                int place = i;
                while (place >= gap && precedes(entry, entries[place - gap], nearestFirst)) {
                    entries[place] = entries[place - gap];
                    place -= gap;
                }
                entries[place] = entry;
            }
        }
    }

    private boolean precedes(long entry, long other, boolean nearestFirst) {
        return (nearestFirst && values[(int) entry] != values[(int) other])
                ? values[(int) entry] < values[(int) other]
                : entry < other;
    }

    private int row(int index) {
        if (acceptsId == null) {
            throw new IllegalStateException("a search of an area finds only ids; cast a ray or a shape for more");
        }
        return (int) entries[Objects.checkIndex(index, size)];
    }
}
