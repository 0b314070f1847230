package org.hantei.engine;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Pairs of shapes that touch, each named by its body's id and its index on that body. The lower id comes first. A world
 * leaves them sorted by the two ids and then by the two shapes, without repeats. So bodies of one shape are listed once,
 * and bodies of several once for each pair of their shapes that touch.
 *
 * <p>After {@link World#enableContactDetails}, each also has a normal, a point and an impulse. A sensor pushes nothing,
 * so for its contacts they are all zero.
 */
public final class ContactList {
    private static final int DETAILS = 5;

    private final PairSort sorter = new PairSort();
    private long[] pairs = new long[16];
    /** For each pair, its row of shapes and details. Those stay where they were added while the pairs are sorted. */
    private int[] rows = new int[16];
    /** For each row, the first body's shape in the high half and the second's in the low. */
    private int[] shapePairs = new int[16];

    private double[] details = new double[0];
    private int size;
    private int rowsUsed;
    private boolean detailed;
    /** Whether any contact is of a shape other than a body's first. */
    private boolean compound;

    private boolean lastWasSwapped;

    public int size() {
        return size;
    }

    public int first(int index) {
        return (int) (pair(index) >>> 32);
    }

    public int second(int index) {
        return (int) pair(index);
    }

    /** The index of the shape that touches, in the first body's {@link BodyDef#shapes}. */
    public int firstShape(int index) {
        return shapePair(index) >>> 16;
    }

    public int secondShape(int index) {
        return shapePair(index) & 0xFFFF;
    }

    /** Whether the entry before this one is of the same two bodies. Skip such entries to visit each pair of bodies once. */
    public boolean repeatsBodies(int index) {
        return compound && index > 0 && pair(index) == pairs[index - 1];
    }

    /** Whether the list holds normals, points and impulses. */
    public boolean hasDetails() {
        return detailed;
    }

    /** The unit normal points from the first body to the second, which is the way that the second is pushed. */
    public double normalX(int index) {
        return details[row(index)];
    }

    public double normalY(int index) {
        return details[row(index) + 1];
    }

    /** Where they touch, in the world. Where they touch along an edge, it is somewhere on that edge. */
    public double pointX(int index) {
        return details[row(index) + 2];
    }

    public double pointY(int index) {
        return details[row(index) + 3];
    }

    /** The whole push along the normal during the last step, in mass * px/s. Bodies that sleep may give zero. */
    public double impulse(int index) {
        return details[row(index) + 4];
    }

    /** Adds a contact between bodies of one shape each. */
    public void add(int a, int b) {
        add(a, 0, b, 0);
    }

    /** Adds a contact between bodies of one shape each, with its {@linkplain #addDetails details}. */
    public void add(int a, int b, double normalX, double normalY, double pointX, double pointY, double impulse) {
        add(a, 0, b, 0);
        addDetails(normalX, normalY, pointX, pointY, impulse);
    }

    public void add(int a, int shapeOfA, int b, int shapeOfB) {
        if (rowsUsed == pairs.length) {
            pairs = Arrays.copyOf(pairs, 2 * rowsUsed);
            rows = Arrays.copyOf(rows, 2 * rowsUsed);
            shapePairs = Arrays.copyOf(shapePairs, 2 * rowsUsed);
        }
        lastWasSwapped = a >= b;
        shapePairs[rowsUsed] = lastWasSwapped ? shapeOfB << 16 | shapeOfA : shapeOfA << 16 | shapeOfB;
        compound |= (shapeOfA | shapeOfB) != 0;
        rows[size] = rowsUsed++;
        pairs[size++] = (long) Math.min(a, b) << 32 | Integer.toUnsignedLong(Math.max(a, b));
        addDetails(0, 0, 0, 0, 0);
    }

    /**
     * Describes the contact that was added last, if the list keeps details. The normal points from its {@code a} to its
     * {@code b}. A pair of shapes that is added several times gets the sum of the impulses, with the normal and the point
     * of the strongest that has a normal.
     */
    public void addDetails(double normalX, double normalY, double pointX, double pointY, double impulse) {
        if (detailed) {
            int start = row(size - 1);
            if (start == details.length) {
                details = Arrays.copyOf(details, DETAILS * pairs.length);
            }
            details[start] = lastWasSwapped ? 0 - normalX : normalX;
            details[start + 1] = lastWasSwapped ? 0 - normalY : normalY;
            details[start + 2] = pointX;
            details[start + 3] = pointY;
            details[start + 4] = impulse;
        }
    }

    /** Adds one contact of another list, with its details if both lists keep them. */
    public void add(ContactList source, int index) {
        add(source.first(index), source.firstShape(index), source.second(index), source.secondShape(index));
        if (source.detailed) {
            addDetails(
                    source.normalX(index),
                    source.normalY(index),
                    source.pointX(index),
                    source.pointY(index),
                    source.impulse(index));
        }
    }

    /** For engines: divides every point and impulse that has been added, to give them in another unit of length. */
    public void divideLengths(double divisor) {
        for (int start = 0; detailed && start < DETAILS * rowsUsed; start += DETAILS) {
            details[start + 2] /= divisor;
            details[start + 3] /= divisor;
            details[start + 4] /= divisor;
        }
    }

    /** Empties the list, and says whether it keeps the details of what is added next. */
    public void clear(boolean keepDetails) {
        size = 0;
        rowsUsed = 0;
        compound = false;
        detailed = keepDetails;
    }

    /** Compares one of this list's contacts with one of another's, in the order that a world leaves them in. */
    int compare(int index, ContactList other, int otherIndex) {
        int byBodies = Long.compare(pairs[index], other.pairs[otherIndex]);
        return byBodies != 0 ? byBodies : Integer.compare(shapePair(index), other.shapePair(otherIndex));
    }

    boolean isCompound() {
        return compound;
    }

    /** Both ids in one number, which sorts as the list does. */
    long pair(int index) {
        return pairs[Objects.checkIndex(index, size)];
    }

    private int shapePair(int index) {
        Objects.checkIndex(index, size);
        return compound ? shapePairs[rows[index]] : 0;
    }

    void keepThoseThatMeet(@Nullable BodyDef[] bodies) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            int a = (int) (pairs[i] >>> 32);
            int b = (int) pairs[i];
            if (a >= 0 && a != b && b < bodies.length) {
                boolean meet = meet(bodies[a], bodies[b], compound ? shapePairs[rows[i]] : 0);
                pairs[kept] = pairs[i];
                rows[kept] = rows[i];
                kept += meet ? 1 : 0;
            }
        }
        size = kept;
    }

    /** Since the step, a body may have been removed, or redefined with fewer shapes. */
    private static boolean meet(@Nullable BodyDef first, @Nullable BodyDef second, int shapePair) {
        int firstShape = shapePair >>> 16;
        int secondShape = shapePair & 0xFFFF;
        return first != null
                && second != null
                && (shapePair == 0
                        || (firstShape < first.shapes().size()
                                && secondShape < second.shapes().size()))
                && first.meets(firstShape, second, secondShape);
    }

    void sortAndMerge() {
        sorter.sort(pairs, detailed || compound ? rows : null, size);
        if (compound) {
            sortShapesOfEachPair();
        }
        int kept = 0;
        double strongest = 0;
        for (int i = 0; i < size; i++) {
            double strength = detailed ? strengthOf(row(i)) : 0;
            if (kept == 0 || compare(kept - 1, this, i) != 0) {
                pairs[kept] = pairs[i];
                rows[kept++] = rows[i];
                strongest = strength;
            } else if (detailed) {
                double total = impulse(kept - 1) + impulse(i);
                if (strength > strongest) {
                    rows[kept - 1] = rows[i];
                    strongest = strength;
                }
                details[row(kept - 1) + 4] = total;
            }
        }
        size = kept;
    }

    /** An insertion sort, because two bodies touch in few places. */
    private void sortShapesOfEachPair() {
        for (int i = 1; i < size; i++) {
            int row = rows[i];
            int place = i;
            while (place > 0 && pairs[place - 1] == pairs[i] && shapePairs[rows[place - 1]] > shapePairs[row]) {
                rows[place] = rows[place - 1];
                place--;
            }
            rows[place] = row;
        }
    }

    private double strengthOf(int start) {
        return details[start] == 0 && details[start + 1] == 0 ? -1 : details[start + 4];
    }

    /** Where a contact's details start. */
    private int row(int index) {
        if (!detailed) {
            throw new IllegalStateException("these contacts have no details; call World.enableContactDetails first");
        }
        return DETAILS * rows[Objects.checkIndex(index, size)];
    }
}
