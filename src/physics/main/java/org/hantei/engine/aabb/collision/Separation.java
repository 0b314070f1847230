package org.hantei.engine.aabb.collision;

/** What the last test of two shapes found. */
public final class Separation {
    /** Along the normal. Negative is an overlap. */
    public double distance;
    /** The unit normal, from the first shape to the second. */
    public double normalX;

    public double normalY;
    /** Whether a corner is nearest and is no deeper than the slop, so that the two may well slide past. */
    public boolean atCorner;
    /** How far the nearest point is from the ends of the flat side that it is on. Negative if it is on none. */
    public double inset;

    /** Whether either shape has a radius. */
    public boolean rounded;

    void set(double newDistance, double x, double y) {
        distance = newDistance;
        normalX = x;
        normalY = y;
    }
}
