package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Permutation;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.engine.aabb.collision.FatBounds;
import org.hantei.engine.aabb.collision.Response;
import org.hantei.engine.aabb.collision.Separation;

/**
 * Pairs of shapes whose fat bounds overlap, as flat arrays. Pairs stay in the order in which they were added, so what
 * happens in one part of the world never reorders another.
 */
class PairList {
    /** The size of a pair that has been dropped. It fails every test of nearness, until its gap in the list is closed. */
    private static final double DROPPED = -1e30;

    final Geometry geometry;
    final Material material;

    /** Whether the second of each pair is static or kinematic. */
    final boolean againstWalls;

    /** Which of the arrays below this list keeps. */
    final boolean hasImpulses;

    final boolean rough;
    final boolean hasCore;

    int count;

    /** Where each shape starts in an array of vectors. For two boxes that face each other along y, that plus 1. */
    int[] indexA = new int[0];

    int[] indexB = new int[0];

    /** In px/s: the change that an impulse makes to the two bodies' relative velocity, which saves dividing by masses. */
    double[] normalImpulse = new double[0];

    double[] tangentImpulse = new double[0];

    /** The half size of the core of the pair's Minkowski sum, along the axis that the indices name and across it. */
    double[] coreAlong = new double[0];

    double[] coreAcross = new double[0];

    /** The sum's radius, which boxes lack. For a general pair, how far the sum reaches along the normal. */
    double[] reach = new double[0];

    /** From the first to the second. For a general pair, the normal of the separating plane. */
    double[] normalX = new double[0];

    double[] normalY = new double[0];

    /** The stretch of that plane in which it is a flat side of the sum, as its middle and half its length. */
    double[] sideMiddle = new double[0];

    double[] sideHalf = new double[0];

    /** -1 for a pair that {@link ContactChanges} has reported as touching, else 0. */
    byte[] reported = new byte[0];

    /** The ids of such pairs that have been dropped since, two by two. */
    final IntList droppedWhileReported = new IntList();

    /** Whether a pair has been added since the last report. */
    boolean hasUnreported;

    /** Whether a one-way platform has been in any of the pairs. It only saves a search for them. */
    boolean mayHaveOneWay;

    private double[][] columns = new double[0][];
    private int dropped;

    PairList(Geometry geometry, Material material, boolean againstWalls, boolean hasImpulses) {
        this.geometry = geometry;
        this.material = material;
        this.againstWalls = againstWalls;
        this.hasImpulses = hasImpulses;
        rough = hasImpulses && material != Material.SMOOTH;
        hasCore = geometry != Geometry.CIRCLES && geometry != Geometry.GENERAL;
    }

    final int first(int i) {
        return indexA[i] >> 1;
    }

    final int second(int i) {
        return indexB[i] >> 1;
    }

    final double impulse(int i) {
        return hasImpulses ? normalImpulse[i] : 0;
    }

    /** Returns the pair's index. A general pair then needs {@link #keepPlane}. */
    final int add(int a, int b, Bodies bodies) {
        int i = append();
        double radius = bodies.radius[a] + bodies.radius[b];
        indexA[i] = 2 * a;
        indexB[i] = 2 * b;
        reported[i] = 0;
        if (geometry != Geometry.BOXES) {
            reach[i] = radius;
        }
        if (hasCore) {
            coreAlong[i] = bodies.half[2 * a] + bodies.half[2 * b] - radius;
            coreAcross[i] = bodies.half[2 * a + 1] + bodies.half[2 * b + 1] - radius;
        }
        mayHaveOneWay |= bodies.eitherHas(a, b, Bodies.ONE_WAY);
        complete(i, bodies);
        return i;
    }

    /** Adds a pair of another list of the same kind, with no impulse, and returns its index. */
    final int addFrom(PairList source, int from, Bodies bodies) {
        int i = append();
        copyShapes(i, source, from);
        mayHaveOneWay |= source.mayHaveOneWay;
        complete(i, bodies);
        return i;
    }

    /** Makes room for one more pair, and returns its index. */
    final int append() {
        if (count == indexA.length) {
            resize(IntList.roomFor(count + count / 8));
        }
        hasUnreported = true;
        return count++;
    }

    /** Fills in what does not depend on the shapes of a new pair. */
    void complete(int i, Bodies bodies) {
        if (hasImpulses) {
            normalImpulse[i] = 0;
        }
        if (rough) {
            tangentImpulse[i] = 0;
        }
    }

    final void copyShapes(int to, PairList source, int from) {
        indexA[to] = source.indexA[from];
        indexB[to] = source.indexB[from];
        reported[to] = source.reported[from];
        if (geometry != Geometry.BOXES) {
            reach[to] = source.reach[from];
        }
        if (hasCore) {
            coreAlong[to] = source.coreAlong[from];
            coreAcross[to] = source.coreAcross[from];
        } else if (geometry == Geometry.GENERAL) {
            normalX[to] = source.normalX[from];
            normalY[to] = source.normalY[from];
            sideMiddle[to] = source.sideMiddle[from];
            sideHalf[to] = source.sideHalf[from];
        }
    }

    final void copyImpulses(int to, PairList source, int from) {
        if (hasImpulses) {
            normalImpulse[to] = source.impulse(from);
        }
        if (rough && source.rough) {
            tangentImpulse[to] = source.tangentImpulse[from];
        }
    }

    /** Keeps what the narrowphase found for a general pair. */
    final void keepPlane(int i, Bodies bodies, Separation gap) {
        double x = bodies.position[indexB[i]] - bodies.position[indexA[i]];
        double y = bodies.position[indexB[i] + 1] - bodies.position[indexA[i] + 1];
        normalX[i] = gap.normalX;
        normalY[i] = gap.normalY;
        reach[i] = x * gap.normalX + y * gap.normalY - gap.distance;
        sideMiddle[i] = y * gap.normalX - x * gap.normalY;
        sideHalf[i] = gap.inset;
    }

    /** For a general pair, in px. The two shapes are at least this far apart. */
    final double gapToPlane(int i, Bodies bodies) {
        double x = bodies.position[indexB[i]] - bodies.position[indexA[i]];
        double y = bodies.position[indexB[i] + 1] - bodies.position[indexA[i] + 1];
        return x * normalX[i] + y * normalY[i] - reach[i];
    }

    /** The px by which a general pair is within the nearer end of its flat side. */
    final double insetOnSide(int i, Bodies bodies) {
        double x = bodies.position[indexB[i]] - bodies.position[indexA[i]];
        double y = bodies.position[indexB[i] + 1] - bodies.position[indexA[i] + 1];
        return sideHalf[i] - Math.abs(y * normalX[i] - x * normalY[i] - sideMiddle[i]);
    }

    /** Whether, given those two, the kept plane is still what the narrowphase would find. */
    static boolean isOnSide(double gap, double inset) {
        return inset > Tolerances.LINEAR_SLOP && inset > -gap && gap > -Tolerances.DEEP_OVERLAP;
    }

    /** How many pairs there are that have not been dropped. */
    final int size() {
        return count - dropped;
    }

    final boolean isDropped(int i) {
        return indexA[i] == indexB[i];
    }

    /** Leaves a gap, since closing each at once would move every later pair. */
    final void drop(int i, Bodies bodies) {
        if (reported[i] != 0) {
            droppedWhileReported.add(bodies.id[first(i)], bodies.id[second(i)]);
        }
        reported[i] = 0;
        indexA[i] = 0;
        indexB[i] = 0;
        if (hasImpulses) {
            normalImpulse[i] = 0;
        }
        (geometry == Geometry.BOXES ? coreAlong : reach)[i] = DROPPED;
        dropped++;
    }

    /** Drops the pairs whose fat bounds have parted. It tests only those with a body that has new bounds. */
    final void dropParted(FatBounds bounds, Bodies bodies) {
        for (int start = 0; start < count; start += Long.SIZE) {
            // The marks are collected as bits, because a branch on each would be mispredicted.
            long marked = 0;
            for (int i = Math.min(count, start + Long.SIZE) - 1; i >= start; i--) {
                marked = 2 * marked + bounds.eitherMoved(first(i), second(i));
            }
            long parted = 0;
            for (; marked != 0; marked &= marked - 1) {
                int i = start + Long.numberOfTrailingZeros(marked);
                parted |= (marked & -marked) * bounds.apart(first(i), second(i));
            }
            for (; parted != 0; parted &= parted - 1) {
                dropOnce(start + Long.numberOfTrailingZeros(parted), bodies);
            }
        }
    }

    final void dropOnce(int i, Bodies bodies) {
        if (!isDropped(i)) {
            drop(i, bodies);
        }
    }

    /** Closes the gaps that dropped pairs have left, if there are enough to be worth it. That changes no result. */
    final void compact() {
        if (dropped <= count / 8) {
            return;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int isKept = -(indexA[i] ^ indexB[i]) >>> 31;
            copyShapes(kept, this, i);
            copyImpulses(kept, this, i);
            kept += isKept;
        }
        count = kept;
        dropped = 0;
    }

    /** Takes out some pairs, which must include all that have been dropped. Their indices are in rising order. */
    final void remove(int[] indices, int size) {
        for (int k = 0; k < size; k++) {
            int from = indices[k] + 1;
            shift(from, from - k - 1, (k + 1 < size ? indices[k + 1] : count) - from);
        }
        count -= size;
        dropped = 0;
    }

    private void shift(int from, int to, int length) {
        System.arraycopy(indexA, from, indexA, to, length);
        System.arraycopy(indexB, from, indexB, to, length);
        System.arraycopy(reported, from, reported, to, length);
        for (double[] values : columns) {
            System.arraycopy(values, from, values, to, length);
        }
    }

    /** Follows the bodies to their new slots. */
    final void rename(Permutation order) {
        for (int i = 0; i < count; i++) {
            indexA[i] = 2 * order.newSlot(first(i)) + (indexA[i] & 1);
            indexB[i] = 2 * order.newSlot(second(i)) + (indexB[i] & 1);
        }
    }

    final void forEach(Response.PairVisitor visitor, Bodies bodies) {
        for (int i = 0; i < count; i++) {
            int a = first(i);
            int b = second(i);
            if (a != b) {
                double impulse = impulse(i);
                visitor.visit(a, b, impulse == 0 ? 0 : impulse / (bodies.inverseMass[a] + bodies.inverseMass[b]));
            }
        }
    }

    final void transfer(Archive archive) {
        count = archive.transfer(count);
        dropped = archive.transfer(dropped);
        mayHaveOneWay = archive.transfer(mayHaveOneWay);
        if (count > indexA.length) {
            resize(count);
        }
        if (count > 0) {
            archive.transfer(indexA, count);
            archive.transfer(indexB, count);
            for (double[] values : columns) {
                archive.transfer(values, count);
            }
        }
    }

    void resize(int capacity) {
        boolean general = geometry == Geometry.GENERAL;
        indexA = Arrays.copyOf(indexA, capacity);
        indexB = Arrays.copyOf(indexB, capacity);
        reported = Arrays.copyOf(reported, capacity);
        columns = new double[0][];
        normalImpulse = column(normalImpulse, hasImpulses);
        tangentImpulse = column(tangentImpulse, rough);
        reach = column(reach, geometry != Geometry.BOXES);
        coreAlong = column(coreAlong, hasCore);
        coreAcross = column(coreAcross, hasCore);
        normalX = column(normalX, general);
        normalY = column(normalY, general);
        sideMiddle = column(sideMiddle, general);
        sideHalf = column(sideHalf, general);
    }

    /** Grows an array, if this list uses it. Its values then move with their pairs. */
    final double[] column(double[] values, boolean used) {
        if (!used) {
            return values;
        }
        columns = Arrays.copyOf(columns, columns.length + 1);
        columns[columns.length - 1] = Arrays.copyOf(values, indexA.length);
        return columns[columns.length - 1];
    }
}
