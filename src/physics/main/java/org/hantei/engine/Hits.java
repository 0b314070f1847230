package org.hantei.engine;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * What one of the {@link Queries} found. The caller owns it and uses it again, so a query allocates nothing. A search of
 * an area gives only ids and shapes. A body is listed once. Of hits that are equally near, the lower id comes first.
 */
public final class Hits {
    private static final int FIELDS = 5;

    /** Chooses among the shapes of the bodies, for example to leave out sensors. */
    @FunctionalInterface
    public interface ShapeFilter {
        /** {@code shape} is an index in the body's {@link BodyDef#shapes}. */
        boolean accepts(int id, int shape);
    }

    private final ShapeFilter filter;

    /** For each hit, its body's id in the high half and its row of {@link #shapes} and {@link #values} in the low. */
    private long[] entries = new long[4];

    private int[] shapes = new int[4];
    private double[] values = new double[FIELDS];
    private int size;
    /** Null for a search of an area. */
    private @Nullable IntPredicate acceptsId;

    private boolean firstOnly;
    private double reach = 1;

    public Hits() {
        this((id, shape) -> true);
    }

    /** Every query that fills these hits passes over the shapes that the filter rejects. */
    public Hits(ShapeFilter filter) {
        this.filter = Objects.requireNonNull(filter);
    }

    public int size() {
        return size;
    }

    public int id(int index) {
        return (int) (entries[Objects.checkIndex(index, size)] >>> 32);
    }

    /** The index in {@link BodyDef#shapes} of the shape that a cast met first, or of the first that is in the area. */
    public int shape(int index) {
        return shapes[(int) entries[Objects.checkIndex(index, size)]];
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

    /** For engines: the same for one shape of a body. */
    public boolean accepts(int id, int shape) {
        return accepts(id) && filter.accepts(id, shape);
    }

    /** For engines: the fraction beyond which a hit is of no use. It shrinks when only the first is wanted. */
    public double reach() {
        return reach;
    }

    /** For engines whose library has a quicker call for that. */
    public boolean wantsOnlyTheFirst() {
        return firstOnly;
    }

    /** For engines: adds a body of one shape that was found in an area. */
    public void add(int id) {
        add(id, 0);
    }

    /** For engines: adds a shape that was found in an area, unless it is not accepted. */
    public void add(int id, int shape) {
        if (filter.accepts(id, shape)) {
            append(id, shape);
        }
    }

    private void append(int id, int shape) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
            shapes = Arrays.copyOf(shapes, 2 * size);
        }
        shapes[size] = shape;
        entries[size] = (long) id << 32 | size;
        size++;
    }

    /** For engines: adds a cast's hit on a body of one shape. */
    public void add(int id, double fraction, double pointX, double pointY, double normalX, double normalY) {
        add(id, 0, fraction, pointX, pointY, normalX, normalY);
    }

    /** For engines: adds a hit of a cast, unless it is out of reach or not accepted. */
    public void add(int id, int shape, double fraction, double pointX, double pointY, double normalX, double normalY) {
        boolean losesTie =
                firstOnly && size > 0 && fraction == reach && (id > id(0) || (id == id(0) && shape >= shape(0)));
        if (!(fraction <= reach) || losesTie || !accepts(id, shape)) {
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
        append(id, shape);
        values[row] = fraction;
        values[row + 1] = pointX;
        values[row + 2] = pointY;
        values[row + 3] = normalX;
        values[row + 4] = normalY;
    }

    /** For engines: divides every point that a cast has added, to give it in another unit of length. */
    public void divideLengths(double divisor) {
        for (int row = 0; row < FIELDS * size; row += FIELDS) {
            values[row + 1] /= divisor;
            values[row + 2] /= divisor;
        }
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
            } else if ((cast && fraction(i) != fraction(kept - 1))
                    ? fraction(i) < fraction(kept - 1)
                    : shape(i) < shape(kept - 1)) {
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
                shape(index),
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
        int row = FIELDS * (int) entry;
        int otherRow = FIELDS * (int) other;
        return (nearestFirst && values[row] != values[otherRow]) ? values[row] < values[otherRow] : entry < other;
    }

    private int row(int index) {
        if (acceptsId == null) {
            throw new IllegalStateException("a search of an area finds only ids; cast a ray or a shape for more");
        }
        return FIELDS * (int) entries[Objects.checkIndex(index, size)];
    }
}
