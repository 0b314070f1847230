package org.hantei.engine.aabb.collision;

import java.util.Arrays;
import org.hantei.broadphase.Broadphase;
import org.hantei.broadphase.BroadphaseKind;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;

/**
 * A grid that lasts, so that a change costs only its own cells. A box is filed under every cell that it covers, and the
 * world wraps round a table of a few cells for each box. Boxes too long for that go in a tree.
 *
 * <p>An entry holds its box to 1/128 of the cell, as four bytes of a long. One addition then tests all four sides: the
 * top bit of a byte is set just where that side misses.
 */
final class HashGrid implements SpatialIndex {
    /** The most cells that a filed box, or one part of a search, spans. The table is over twice that each way. */
    private static final int SPAN = 30;

    private static final int MOST_CELLS = 128;
    private static final int SMALLEST_TABLE = 8192;
    private static final int UNIT_BITS = 7;
    private static final int LAST_UNIT = (1 << UNIT_BITS) - 1;
    private static final long SIDES = 0x80808080L;
    /** Set where a box is also in the cell to the left, or above. A search that has been there skips it. */
    private static final long FROM_LEFT = 1L << 32;

    private static final long FROM_ABOVE = 1L << 33;
    private static final int SLOT_SHIFT = 34;
    /** A cell is this many times the usual box. */
    private static final double CELL_FACTOR = 3;

    private static final byte ABSENT = 0;
    private static final byte FILED = 1;
    private static final byte OVERSIZE = 2;

    private final Bodies bodies;
    private final FatBounds bounds;
    private final double fixedCell;
    private final Buckets buckets = new Buckets();
    private final BroadphaseIndex oversize;
    private byte[] state = new byte[0];
    /** For a filed slot: the bucket of its first cell, and its columns and rows. */
    private int[] cells = new int[0];

    /** From {@code 4 * slot}: where its entries in up to two by two cells were last found. A hint saves a search. */
    private int[] hints = new int[0];

    private int count;
    /** How many boxes have been added since the cell and the table were sized, and how many there were then. */
    private int arrivals;

    private int countWhenSized;
    private double unitsPerPixel;
    private int tableMask;
    private int rowLength;

    HashGrid(Bodies bodies, FatBounds bounds, double cellSize) {
        this.bodies = bodies;
        this.bounds = bounds;
        fixedCell = cellSize;
        oversize = new BroadphaseIndex(bounds, BroadphaseKind.TREE.create(0));
        layOut(usualCell());
    }

    double cellSize() {
        return (LAST_UNIT + 1) / unitsPerPixel;
    }

    @Override
    public void put(int slot) {
        if (slot >= state.length) {
            state = Arrays.copyOf(state, bodies.capacity());
            cells = Arrays.copyOf(cells, 2 * state.length);
            hints = Arrays.copyOf(hints, 4 * state.length);
        }
        boolean isNew = state[slot] == ABSENT;
        count += isNew ? 1 : 0;
        file(slot);
        arrivals += isNew ? weightOfArrival(slot) : 0;
        if (arrivals > countWhenSized / 2 + SPAN) {
            resize();
        }
    }

    /** A moving body that the cell is far too large for counts as many, or a few among large walls would share one cell. */
    private int weightOfArrival(int slot) {
        boolean searches = fixedCell == 0 && !bodies.has(slot, Bodies.STATIC);
        int timesTooWide = searches ? (int) Math.min(SPAN, cellSize() / (CELL_FACTOR * sizeOf(slot))) : 1;
        return Math.max(1, timesTooWide * timesTooWide);
    }

    @Override
    public void putAgain(IntList slots) {
        for (int i = 0; i < slots.size; i++) {
            file(slots.items[i]);
        }
    }

    @Override
    public void remove(int slot) {
        unfile(slot);
        count--;
    }

    private void unfile(int slot) {
        if (state[slot] == OVERSIZE) {
            oversize.remove(slot);
        } else if (state[slot] == FILED) {
            int columns = cells[2 * slot + 1] >> Byte.SIZE;
            for (int row = cells[2 * slot + 1] & 0xFF; row >= 0; row--) {
                for (int column = 0; column <= columns; column++) {
                    int bucket = (cells[2 * slot] + row * rowLength + column) & tableMask;
                    buckets.removeAt(bucket, buckets.find(bucket, slot, SLOT_SHIFT, hints[hint(slot, row, column)]));
                }
            }
        }
        state[slot] = ABSENT;
    }

    @Override
    public void clear() {
        Arrays.fill(state, ABSENT);
        buckets.reset(tableMask + 1);
        oversize.clear();
        count = 0;
        arrivals = -countWhenSized;
    }

    private void file(int slot) {
        long left = units(bounds.left(slot));
        long top = units(bounds.top(slot));
        long right = units(bounds.right(slot));
        long bottom = units(bounds.bottom(slot));
        long columns = (right >> UNIT_BITS) - (left >> UNIT_BITS);
        long rows = (bottom >> UNIT_BITS) - (top >> UNIT_BITS);
        if (columns >= SPAN || rows >= SPAN || (columns + 1) * (rows + 1) > MOST_CELLS) {
            unfile(slot);
            state[slot] = OVERSIZE;
            oversize.put(slot);
            return;
        }
        int first = bucketAt(left >> UNIT_BITS, top >> UNIT_BITS);
        int span = (int) (columns << Byte.SIZE | rows);
        boolean sameCells = state[slot] == FILED && cells[2 * slot] == first && cells[2 * slot + 1] == span;
        if (!sameCells) {
            unfile(slot);
        }
        state[slot] = FILED;
        cells[2 * slot] = first;
        cells[2 * slot + 1] = span;
        for (int row = 0; row <= rows; row++) {
            long down =
                    (row == 0 ? (top & LAST_UNIT) << 8 : FROM_ABOVE) | (row == rows ? (~bottom & LAST_UNIT) << 24 : 0);
            for (int column = 0; column <= columns; column++) {
                long across = (column == 0 ? left & LAST_UNIT : FROM_LEFT)
                        | (column == columns ? (~right & LAST_UNIT) << 16 : 0);
                int bucket = (first + row * rowLength + column) & tableMask;
                long entry = (long) slot << SLOT_SHIFT | down | across;
                int hint = hint(slot, row, column);
                int place = sameCells ? buckets.find(bucket, slot, SLOT_SHIFT, hints[hint]) : buckets.append(bucket);
                buckets.entries[place] = entry;
                hints[hint] = place;
            }
        }
    }

    private static int hint(int slot, int row, int column) {
        return 4 * slot + 2 * (row & 1) + (column & 1);
    }

    @Override
    public int query(double left, double top, double right, double bottom, IntList out) {
        int first = out.size;
        int tests = collect(units(left), units(top), units(right), units(bottom), out);
        int kept = first;
        for (int i = first; i < out.size; i++) {
            if (bounds.misses(out.items[i], left, top, right, bottom) == 0) {
                out.items[kept++] = out.items[i];
            }
        }
        out.size = kept;
        return oversize.size() == 0 ? tests : tests + oversize.query(left, top, right, bottom, out);
    }

    /** Adds the filed slots that may overlap an area, and returns how many entries it tested. */
    private int collect(long left, long top, long right, long bottom, IntList out) {
        long columns = (right >> UNIT_BITS) - (left >> UNIT_BITS);
        long rows = (bottom >> UNIT_BITS) - (top >> UNIT_BITS);
        if (columns >= rowLength - SPAN || rows >= tableMask / rowLength - SPAN - 1) {
            return collectAll(out);
        }
        int first = bucketAt(left >> UNIT_BITS, top >> UNIT_BITS);
        int tests = 0;
        for (int row = 0; row <= rows; row++) {
            long down = (row == 0 ? (top & LAST_UNIT) << 24 : 0) | (row == rows ? (~bottom & LAST_UNIT) << 8 : 0);
            long seen = SIDES | (row == 0 ? 0 : FROM_ABOVE);
            for (int column = 0; column <= columns; column++) {
                long across =
                        (column == 0 ? (left & LAST_UNIT) << 16 : 0) | (column == columns ? ~right & LAST_UNIT : 0);
                int bucket = (first + row * rowLength + column) & tableMask;
                tests += scan(bucket, down | across, seen | (column == 0 ? 0 : FROM_LEFT), out);
            }
        }
        return tests;
    }

    private int scan(int bucket, long area, long rejectingBits, IntList out) {
        int start = buckets.range[2 * bucket];
        int end = buckets.range[2 * bucket + 1];
        long[] entries = buckets.entries;
        int[] slots = out.reserve(end - start);
        int size = out.size;
        for (int place = start; place < end; place++) {
            long entry = entries[place];
            slots[size] = (int) (entry >>> SLOT_SHIFT);
            size += (int) ((((entry + area) & rejectingBits) - 1) >>> 63);
        }
        out.size = size;
        return end - start;
    }

    /** For an area that would wrap onto itself, and so covers much of the table anyway. */
    private int collectAll(IntList out) {
        for (int slot = Math.min(state.length, bodies.limit) - 1; slot >= 0; slot--) {
            if (state[slot] == FILED) {
                out.add(slot);
            }
        }
        return count;
    }

    @Override
    public long prepare() {
        oversize.catchUp();
        return 0;
    }

    @Override
    public int neighbours(int slot, IntList out) {
        double left = bounds.left(slot);
        double top = bounds.top(slot);
        double right = bounds.right(slot);
        double bottom = bounds.bottom(slot);
        int tests = collect(units(left), units(top), units(right), units(bottom), out);
        return oversize.size() == 0 ? tests : tests + oversize.query(left, top, right, bottom, out);
    }

    /** The cells that hold the middle of a box. */
    @Override
    public boolean outline(Broadphase.Outliner out) {
        double cell = cellSize();
        for (int slot = 0; slot < state.length; slot++) {
            if (state[slot] == FILED) {
                double left = cell * Math.floor((bounds.left(slot) + bounds.right(slot)) / 2 / cell);
                double top = cell * Math.floor((bounds.top(slot) + bounds.bottom(slot)) / 2 / cell);
                out.rectangle(left, top, left + cell, top + cell);
            }
        }
        return true;
    }

    /** Files everything again, if the boxes have outgrown the table or have become far larger or smaller. */
    private void resize() {
        double cell = usualCell();
        arrivals = 0;
        countWhenSized = count;
        if (count > tableMask || Math.abs(cell / cellSize() - 1) > 0.25) {
            layOut(cell);
            oversize.clear();
            for (int slot = 0; slot < state.length; slot++) {
                if (state[slot] != ABSENT) {
                    state[slot] = ABSENT;
                    file(slot);
                }
            }
        }
    }

    /** Fits the bodies that move, since it is they that search. A harmonic mean lets no giant sway it. */
    private double usualCell() {
        double boxes = 1e-3;
        double inverseSizes = boxes / 16;
        for (int slot = 0; slot < state.length; slot++) {
            if (state[slot] != ABSENT) {
                double weight = bodies.has(slot, Bodies.STATIC) ? 1e-3 : 1;
                boxes += weight;
                inverseSizes += weight / sizeOf(slot);
            }
        }
        return fixedCell > 0 ? fixedCell : CELL_FACTOR * boxes / inverseSizes;
    }

    /** With the room that fat bounds usually add. */
    private double sizeOf(int slot) {
        return bodies.half[2 * slot] + bodies.half[2 * slot + 1] + 6;
    }

    private void layOut(double cell) {
        int size = Math.max(SMALLEST_TABLE, 2 * Integer.highestOneBit(count));
        unitsPerPixel = (LAST_UNIT + 1) / Math.max(cell, 0.01);
        tableMask = size - 1;
        rowLength = (int) Math.sqrt(size) | 1;
        buckets.reset(size);
    }

    /** Which way this rounds is no matter, since it keeps any two edges in order. */
    private long units(double pixels) {
        return (long) (pixels * unitsPerPixel);
    }

    private int bucketAt(long column, long row) {
        return (int) (row * rowLength + column) & tableMask;
    }
}
