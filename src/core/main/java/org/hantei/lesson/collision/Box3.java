package org.hantei.lesson.collision;

/** A box in three dimensions, by its centre and its full sizes. Here y points up. */
public record Box3(double x, double y, double z, double w, double h, double d) {
    /** Far less than any step, and more than the rounding in a sum of steps. */
    private static final double TINY = 1e-9;

    public Box3 at(double newX, double newY, double newZ) {
        return new Box3(newX, newY, newZ, w, h, d);
    }

    public double top() {
        return y + h / 2;
    }

    public double bottom() {
        return y - h / 2;
    }

    public boolean hits(Box3 b) {
        boolean inX = Math.abs(x - b.x) + TINY < (w + b.w) / 2;
        boolean inY = Math.abs(y - b.y) + TINY < (h + b.h) / 2;
        boolean inZ = Math.abs(z - b.z) + TINY < (d + b.d) / 2;
        return inX && inY && inZ;
    }
}
