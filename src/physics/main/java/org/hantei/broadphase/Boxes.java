package org.hantei.broadphase;

import java.util.Arrays;

/** Finite boxes numbered from 0, as four flat arrays so that a scan reads memory in order. */
public final class Boxes {
    double[] minX = new double[0];
    double[] minY = new double[0];
    double[] maxX = new double[0];
    double[] maxY = new double[0];
    int count;

    public int count() {
        return count;
    }

    public double left(int box) {
        return minX[box];
    }

    public double top(int box) {
        return minY[box];
    }

    public double right(int box) {
        return maxX[box];
    }

    public double bottom(int box) {
        return maxY[box];
    }

    /** Changes how many boxes there are, keeping those that remain. */
    public void resize(int newCount) {
        if (newCount > minX.length) {
            int capacity = newCount + newCount / 4 + 16;
            minX = Arrays.copyOf(minX, capacity);
            minY = Arrays.copyOf(minY, capacity);
            maxX = Arrays.copyOf(maxX, capacity);
            maxY = Arrays.copyOf(maxY, capacity);
        }
        count = newCount;
    }

    public void set(int box, double left, double top, double right, double bottom) {
        minX[box] = left;
        minY[box] = top;
        // Adding zero turns -0.0 into 0.0, whose sign bit would otherwise read as a gap in hit().
        maxX[box] = right + 0.0;
        maxY[box] = bottom + 0.0;
    }

    boolean overlaps(int box, double left, double top, double right, double bottom) {
        return hit(box, left, top, right + 0.0, bottom + 0.0) != 0;
    }

    boolean contains(int box, double left, double top, double right, double bottom) {
        return minX[box] <= left && minY[box] <= top && right <= maxX[box] && bottom <= maxY[box];
    }

    /**
     * 1 if the boxes overlap, else 0. They overlap when none of four differences is negative, so their sign bits are
     * merged: each comparison alone is a coin toss, and a mispredicted branch costs more than the whole test.
     */
    int hit(int box, double left, double top, double right, double bottom) {
        long signs = Double.doubleToRawLongBits(maxX[box] - left)
                | Double.doubleToRawLongBits(right - minX[box])
                | Double.doubleToRawLongBits(maxY[box] - top)
                | Double.doubleToRawLongBits(bottom - minY[box]);
        return (int) (~signs >>> 63);
    }

    boolean sharesX(int box, double left, double right) {
        return (maxX[box] - left) * (right - minX[box]) >= 0;
    }

    public boolean overlap(int a, int b) {
        return overlap(a, this, b);
    }

    public boolean overlap(int box, Boxes others, int other) {
        return others.hit(other, minX[box], minY[box], maxX[box], maxY[box]) != 0;
    }

    public void copy(int to, Boxes source, int from) {
        minX[to] = source.minX[from];
        minY[to] = source.minY[from];
        maxX[to] = source.maxX[from];
        maxY[to] = source.maxY[from];
    }

    /** Grows a box until it holds one of {@code source}'s. */
    void include(int box, Boxes source, int other) {
        minX[box] = Math.min(minX[box], source.minX[other]);
        minY[box] = Math.min(minY[box], source.minY[other]);
        maxX[box] = Math.max(maxX[box], source.maxX[other]);
        maxY[box] = Math.max(maxY[box], source.maxY[other]);
    }

    void outline(int box, Broadphase.Outliner out) {
        out.rectangle(minX[box], minY[box], maxX[box], maxY[box]);
    }

    double longerSide(int box) {
        double width = maxX[box] - minX[box];
        double height = maxY[box] - minY[box];
        return 0.5 * (width + height + Math.abs(width - height));
    }
}
