package org.hantei.engine.aabb.collision;

import org.hantei.engine.aabb.body.Polygon;
import org.hantei.engine.aabb.body.Tolerances;
import org.hantei.geometry.Shape;

/** The sum of any two convex shapes: a polygon whose corners may be round. */
final class RoundedPolygon implements MinkowskiSum {
    private static final int MOST = 2 * Shape.Polygon.MAX_POINTS;

    /** The first corner is repeated at the end. */
    private final double[] cornerX = new double[MOST + 1];

    private final double[] cornerY = new double[MOST + 1];
    private final double[] normalX = new double[MOST];
    private final double[] normalY = new double[MOST];
    private int count;
    private double radius;

    /** The sum's edges are those of both, in order of direction. Parallel ones become one. */
    RoundedPolygon set(Polygon a, Polygon b, double newRadius) {
        radius = newRadius;
        count = 0;
        for (int i = 0, k = 0; i < a.count || k < b.count; count++) {
            cornerX[count] = a.x[i == a.count ? 0 : i] + b.x[k == b.count ? 0 : k];
            cornerY[count] = a.y[i == a.count ? 0 : i] + b.y[k == b.count ? 0 : k];
            double lead = (i < a.count ? a.direction[i] : NEVER) - (k < b.count ? b.direction[k] : NEVER);
            normalX[count] = lead <= 0 ? a.normalX[i] : b.normalX[k];
            normalY[count] = lead <= 0 ? a.normalY[i] : b.normalY[k];
            i += lead < 1e-9 ? 1 : 0;
            k += lead > -1e-9 ? 1 : 0;
        }
        cornerX[count] = cornerX[0];
        cornerY[count] = cornerY[0];
        return this;
    }

    /** The separating axis test, and then the nearest corner if the point is beside no edge. */
    @Override
    public void measure(double x, double y, Separation out) {
        int edge = 0;
        double furthest = -NEVER;
        for (int i = 0; i < count; i++) {
            double outside = outside(i, x, y);
            if (outside > furthest) {
                furthest = outside;
                edge = i;
            }
        }
        out.set(furthest - radius, normalX[edge], normalY[edge]);
        double inset = inset(edge, x, y);
        // The sum of two parallel segments has no inside, though a point in line with it is outside neither edge.
        if ((furthest > 0 || count == 2) && inset < 0) {
            measureFromNearestCorner(x, y, out);
        }
        out.inset = inset;
        out.atCorner = inset < (radius > 0 ? 0 : Tolerances.LINEAR_SLOP) && out.distance > -Tolerances.LINEAR_SLOP;
    }

    private void measureFromNearestCorner(double x, double y, Separation out) {
        int nearest = 0;
        double least = NEVER;
        for (int i = 0; i < count; i++) {
            double squared = (x - cornerX[i]) * (x - cornerX[i]) + (y - cornerY[i]) * (y - cornerY[i]);
            if (squared < least) {
                least = squared;
                nearest = i;
            }
        }
        out.distance = Math.sqrt(least) - radius;
        MinkowskiSum.faceAwayFromOrigin(x - cornerX[nearest], y - cornerY[nearest], out);
    }

    @Override
    public double cast(double x, double y, double moveX, double moveY, double slop, Separation out) {
        return radius > slop
                ? castAtRound(x, y, moveX, moveY, radius - slop, out)
                : clip(x, y, moveX, moveY, radius - slop, out);
    }

    /** The slab test with any number of sides, each moved out by {@code offset}. */
    private double clip(double x, double y, double moveX, double moveY, double offset, Separation out) {
        double enter = -NEVER;
        double leave = NEVER;
        int entered = 0;
        for (int i = 0; i < count; i++) {
            double outside = outside(i, x, y) - offset;
            double rate = -(normalX[i] * moveX + normalY[i] * moveY);
            if (rate > 0 && outside / rate > enter) {
                enter = outside / rate;
                entered = i;
            } else if (rate < 0) {
                leave = Math.min(leave, outside / rate);
            } else if (rate == 0 && outside >= 0) {
                return NEVER;
            }
        }
        out.normalX = normalX[entered];
        out.normalY = normalY[entered];
        // A ray enters and leaves a chain's edge at one moment, give or take rounding.
        return enter < 0 || enter > 1 || enter > leave + 1e-12 ? NEVER : enter;
    }

    private double castAtRound(double x, double y, double moveX, double moveY, double reach, Separation out) {
        measure(x, y, out);
        if (out.distance + radius < reach) {
            return NEVER;
        }
        double first = NEVER;
        for (int i = 0; i < count; i++) {
            double rate = -(normalX[i] * moveX + normalY[i] * moveY);
            double time = (outside(i, x, y) - reach) / rate;
            if (rate > 0
                    && time >= 0
                    && time <= Math.min(1, first)
                    && inset(i, x + moveX * time, y + moveY * time) >= 0) {
                first = time;
                out.normalX = normalX[i];
                out.normalY = normalY[i];
            }
            time = MinkowskiSum.castAtCircle(x - cornerX[i], y - cornerY[i], moveX, moveY, reach);
            if (time < first) {
                first = time;
                MinkowskiSum.faceAwayFromOrigin(x + moveX * time - cornerX[i], y + moveY * time - cornerY[i], out);
            }
        }
        return first;
    }

    @Override
    public double support(double x, double y) {
        double furthest = -NEVER;
        for (int i = 0; i < count; i++) {
            furthest = Math.max(furthest, cornerX[i] * x + cornerY[i] * y);
        }
        return furthest + radius;
    }

    private double outside(int edge, double x, double y) {
        return (x - cornerX[edge]) * normalX[edge] + (y - cornerY[edge]) * normalY[edge];
    }

    /** How far a point is from the nearer end of an edge, along it. Negative is beyond that end. */
    private double inset(int edge, double x, double y) {
        double pastStart = (y - cornerY[edge]) * normalX[edge] - (x - cornerX[edge]) * normalY[edge];
        double beforeEnd = (cornerY[edge + 1] - y) * normalX[edge] - (cornerX[edge + 1] - x) * normalY[edge];
        return Math.min(pastStart, beforeEnd);
    }
}
