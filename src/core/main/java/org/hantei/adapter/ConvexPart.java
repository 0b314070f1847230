package org.hantei.adapter;

import org.hantei.engine.Hits;
import org.hantei.geometry.Shape;

/**
 * Every point within a radius of a point, a segment or a clockwise polygon, like a {@code Hull}, but filled again and
 * again with no allocation.
 */
final class ConvexPart {
    /** Nearer than this, in pixels, is touching. */
    private static final double TOUCH = 1e-4;

    private static final int MOST_ADVANCES = 30;

    private final double[] xs = new double[Shape.Polygon.MAX_POINTS];
    private final double[] ys = new double[Shape.Polygon.MAX_POINTS];
    private int count;
    private double radius;

    /** From the last {@link #gapTo}: the other core's nearest point, and the way from there to this core's. */
    private double nearestX;

    private double nearestY;
    private double apartX;
    private double apartY;
    private double apartSquared;

    void clear(double newRadius) {
        count = 0;
        radius = newRadius;
    }

    void add(double x, double y) {
        xs[count] = x;
        ys[count++] = y;
    }

    boolean reaches(ConvexPart other) {
        return gapTo(other, 0, 0) <= TOUCH;
    }

    /**
     * Moves this part by conservative advancement, and adds where it meets the other, unless they start overlapped. The
     * gap is a convex function of time, so no advance overshoots.
     */
    void castAgainst(ConvexPart other, int id, double moveX, double moveY, Hits out) {
        double gap = gapTo(other, 0, 0);
        if (gap < -TOUCH || apartSquared == 0) {
            return;
        }
        double fraction = 0;
        for (int advance = 0; advance < MOST_ADVANCES; advance++) {
            double distance = Math.sqrt(apartSquared);
            double normalX = apartX / distance;
            double normalY = apartY / distance;
            double closing = -(moveX * normalX + moveY * normalY);
            if (closing <= 0) {
                return;
            }
            if (gap <= 2 * TOUCH) {
                out.add(
                        id,
                        fraction,
                        nearestX + normalX * other.radius,
                        nearestY + normalY * other.radius,
                        normalX,
                        normalY);
                return;
            }
            // Stopping just short keeps the cores apart, so that there is a normal.
            fraction += (gap - TOUCH) / closing;
            if (fraction > out.reach()) {
                return;
            }
            gap = gapTo(other, moveX * fraction, moveY * fraction);
        }
    }

    /** The distance between the surfaces, with this part shifted. It is at most zero where they overlap. */
    private double gapTo(ConvexPart other, double shiftX, double shiftY) {
        apartSquared = 0;
        // A point has no edges, so only a polygon can hold one.
        if (count + other.count <= 3
                || hasAxisAgainst(other, -shiftX, -shiftY)
                || other.hasAxisAgainst(this, shiftX, shiftY)) {
            apartSquared = Double.POSITIVE_INFINITY;
            for (int i = 0; i < count; i++) {
                for (int k = 0; k < other.count; k++) {
                    approach(xs[i] + shiftX, ys[i] + shiftY, other, k, 0, 0, true);
                    approach(other.xs[k], other.ys[k], this, i, shiftX, shiftY, false);
                }
            }
        }
        return Math.sqrt(apartSquared) - radius - other.radius;
    }

    /** The separating axis test: whether the other core, shifted, lies wholly outside one of this core's edges. */
    private boolean hasAxisAgainst(ConvexPart other, double shiftX, double shiftY) {
        for (int i = 0; count > 1 && i < count; i++) {
            int next = i + 1 == count ? 0 : i + 1;
            boolean outside = true;
            for (int k = 0; outside && k < other.count; k++) {
                outside = (ys[next] - ys[i]) * (other.xs[k] + shiftX - xs[i])
                        >= (xs[next] - xs[i]) * (other.ys[k] + shiftY - ys[i]);
            }
            if (outside) {
                return true;
            }
        }
        return false;
    }

    /** Keeps a corner and an edge as the nearest features, if they are. */
    private void approach(
            double x, double y, ConvexPart owner, int edge, double shiftX, double shiftY, boolean cornerIsOurs) {
        int next = edge + 1 == owner.count ? 0 : edge + 1;
        double edgeX = owner.xs[next] - owner.xs[edge];
        double edgeY = owner.ys[next] - owner.ys[edge];
        double offsetX = x - owner.xs[edge] - shiftX;
        double offsetY = y - owner.ys[edge] - shiftY;
        double lengthSquared = edgeX * edgeX + edgeY * edgeY;
        double along =
                lengthSquared == 0 ? 0 : Math.max(0, Math.min(1, (offsetX * edgeX + offsetY * edgeY) / lengthSquared));
        offsetX -= along * edgeX;
        offsetY -= along * edgeY;
        if (offsetX * offsetX + offsetY * offsetY < apartSquared) {
            apartSquared = offsetX * offsetX + offsetY * offsetY;
            apartX = cornerIsOurs ? offsetX : -offsetX;
            apartY = cornerIsOurs ? offsetY : -offsetY;
            nearestX = cornerIsOurs ? x - offsetX : x;
            nearestY = cornerIsOurs ? y - offsetY : y;
        }
    }

    /** How far the part reaches in a direction of length 1. */
    double extent(double directionX, double directionY) {
        double farthest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            farthest = Math.max(farthest, xs[i] * directionX + ys[i] * directionY);
        }
        return farthest + radius;
    }
}
