package org.hantei.engine;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Pairs of body ids, lower id first. A world leaves them sorted and without repeats.
 *
 * <p>After {@link World#enableContactDetails}, each also has a normal, a point and an impulse. A sensor pushes nothing,
 * so for its contacts they are all zero.
 */
public final class ContactList {
    private static final int DETAILS = 5;

    private final PairSort sorter = new PairSort();
    private long[] pairs = new long[16];
    /** For each pair, where its details start. They stay where they were added while the pairs are sorted. */
    private int[] rows = new int[16];

    private double[] details = new double[0];
    private int size;
    private int detailsUsed;
    private boolean detailed;

    public int size() {
        return size;
    }

    public int first(int index) {
        return (int) (pair(index) >>> 32);
    }

    public int second(int index) {
        return (int) pair(index);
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

    public void add(int a, int b) {
        if (detailed) {
            add(a, b, 0, 0, 0, 0, 0);
        } else {
            addPair(a, b);
        }
    }

    /**
     * Adds a contact whose normal points from {@code a} to {@code b}. A pair that is added several times gets the sum of
     * the impulses, with the normal and the point of the strongest that has a normal.
     */
    public void add(int a, int b, double normalX, double normalY, double pointX, double pointY, double impulse) {
        addPair(a, b);
        if (detailed) {
            if (detailsUsed == details.length) {
                details = Arrays.copyOf(details, DETAILS * pairs.length);
            }
            rows[size - 1] = detailsUsed;
            details[detailsUsed++] = a < b ? normalX : -normalX;
            details[detailsUsed++] = a < b ? normalY : -normalY;
            details[detailsUsed++] = pointX;
            details[detailsUsed++] = pointY;
            details[detailsUsed++] = impulse;
        }
    }

    /** Adds one contact of another list, with its details if both lists keep them. */
    public void add(ContactList source, int index) {
        if (source.detailed) {
            add(
                    source.first(index),
                    source.second(index),
                    source.normalX(index),
                    source.normalY(index),
                    source.pointX(index),
                    source.pointY(index),
                    source.impulse(index));
        } else {
            add(source.first(index), source.second(index));
        }
    }

    /** Empties the list, and says whether it keeps the details of what is added next. */
    public void clear(boolean keepDetails) {
        size = 0;
        detailsUsed = 0;
        detailed = keepDetails;
    }

    /** Both ids in one number, which sorts as the list does. */
    long pair(int index) {
        return pairs[Objects.checkIndex(index, size)];
    }

    void keepThoseThatMeet(@Nullable BodyDef[] bodies) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            int a = (int) (pairs[i] >>> 32);
            int b = (int) pairs[i];
            if (a >= 0 && a != b && b < bodies.length) {
                BodyDef first = bodies[a];
                BodyDef second = bodies[b];
                pairs[kept] = pairs[i];
                rows[kept] = rows[i];
                kept += first != null && second != null && first.meets(second) ? 1 : 0;
            }
        }
        size = kept;
    }

    void sortAndMerge() {
        sorter.sort(pairs, detailed ? rows : null, size);
        int kept = 0;
        double strongest = 0;
        for (int i = 0; i < size; i++) {
            double strength = detailed ? strengthOf(rows[i]) : 0;
            if (kept == 0 || pairs[kept - 1] != pairs[i]) {
                pairs[kept] = pairs[i];
                rows[kept++] = rows[i];
                strongest = strength;
            } else if (detailed) {
                double total = details[rows[kept - 1] + 4] + details[rows[i] + 4];
                if (strength > strongest) {
                    rows[kept - 1] = rows[i];
                    strongest = strength;
                }
                details[rows[kept - 1] + 4] = total;
            }
        }
        size = kept;
    }

    private double strengthOf(int row) {
        return details[row] == 0 && details[row + 1] == 0 ? -1 : details[row + 4];
    }

    private void addPair(int a, int b) {
        if (size == pairs.length) {
            pairs = Arrays.copyOf(pairs, 2 * size);
            rows = Arrays.copyOf(rows, 2 * size);
        }
        pairs[size++] = (long) Math.min(a, b) << 32 | Integer.toUnsignedLong(Math.max(a, b));
    }

    private int row(int index) {
        if (!detailed) {
            throw new IllegalStateException("these contacts have no details; call World.enableContactDetails first");
        }
        return rows[Objects.checkIndex(index, size)];
    }
}
