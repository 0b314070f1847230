package org.hantei.geometry;

import java.util.ArrayList;
import java.util.List;

/**
 * A shape placed in the world, as every point within {@code radius} of a convex core. The core is one point for a
 * circle, two for a capsule and the corners, clockwise, for the rest, so one overlap test serves any two shapes.
 */
public record Hull(List<Vec> core, double radius) {
    private static final int STEPS_PER_HALF_TURN = 12;

    /** A chain is not convex, so it gives the box around it; {@link #partsOf} gives its edges. */
    public static Hull of(Shape shape, Vec centre, double angle) {
        Shape convex = shape.isConvex() ? shape : new Shape.Box(shape.width(), shape.height());
        return placed(convex.points(), convex.radius(), centre, angle);
    }

    /** The convex parts of any shape: each edge of a chain, or else the whole. */
    public static List<Hull> partsOf(Shape shape, Vec centre, double angle) {
        return shape.convexParts().stream()
                .map(part -> placed(part, shape.radius(), centre, angle))
                .toList();
    }

    private static Hull placed(List<Vec> core, double radius, Vec centre, double angle) {
        return new Hull(
                core.stream().map(point -> point.rotated(angle).plus(centre)).toList(), radius);
    }

    public Bounds bounds() {
        return Bounds.around(core).grown(radius);
    }

    /** How far it reaches from the origin in a direction of length 1. */
    public double extent(Vec direction) {
        return core.stream().mapToDouble(direction::dot).max().orElseThrow() + radius;
    }

    /** The edge as a clockwise polygon. Curves become short chords. */
    public List<Vec> outline() {
        if (radius == 0) {
            return core;
        }
        Vec first = core.get(0);
        Vec last = core.get(core.size() - 1);
        Vec spoke = (core.size() == 1 ? new Vec(0, 1) : outwardNormal(first, last)).times(radius);
        int pointsPerEnd = STEPS_PER_HALF_TURN + core.size() - 1;
        List<Vec> points = new ArrayList<>();
        for (int end = 0; end < 2; end++) {
            for (int i = 0; i < pointsPerEnd; i++) {
                double angle = Math.PI * (end + (double) i / STEPS_PER_HALF_TURN);
                points.add((end == 0 ? last : first).plus(spoke.rotated(angle)));
            }
        }
        return points;
    }

    /** The shortest move that would part the two hulls. When they are apart, it is minus the distance between them. */
    public double depth(Hull other) {
        double separation = Math.max(separationFrom(other), other.separationFrom(this));
        // A point has no edges, so only a polygon can hold one.
        boolean coresCross = separation < 0 && core.size() + other.core.size() > 3;
        double coreGap = coresCross ? separation : Math.min(distanceTo(other), other.distanceTo(this));
        return radius + other.radius - coreGap;
    }

    /** {@link #depth} for two level boxes whose centres are {@code apart}, without making their hulls. */
    public static double depthOfBoxes(Shape first, Shape second, Vec apart) {
        double x = (first.width() + second.width()) / 2 - Math.abs(apart.x());
        double y = (first.height() + second.height()) / 2 - Math.abs(apart.y());
        return x < 0 && y < 0 ? -Math.sqrt(x * x + y * y) : Math.min(x, y);
    }

    /** The unit normal on the outside of a clockwise edge. */
    public static Vec outwardNormal(Vec from, Vec to) {
        Vec edge = to.minus(from);
        return new Vec(edge.y(), -edge.x()).times(1 / edge.length());
    }

    /** The separating axis test: how far the other core stays outside the edge that keeps it farthest. */
    private double separationFrom(Hull other) {
        double widest = Double.NEGATIVE_INFINITY;
        for (int i = 0; core.size() > 1 && i < core.size(); i++) {
            Vec normal = outwardNormal(core.get(i), core.get((i + 1) % core.size()));
            double nearest = Double.POSITIVE_INFINITY;
            for (Vec point : other.core) {
                nearest = Math.min(nearest, normal.dot(point.minus(core.get(i))));
            }
            widest = Math.max(widest, nearest);
        }
        return widest;
    }

    /** From this core's edges to the nearest of the other core's points. */
    private double distanceTo(Hull other) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < core.size(); i++) {
            Vec edge = core.get((i + 1) % core.size()).minus(core.get(i));
            for (Vec point : other.core) {
                Vec offset = point.minus(core.get(i));
                double along = core.size() == 1 ? 0 : Math.max(0, Math.min(1, offset.dot(edge) / edge.dot(edge)));
                nearest = Math.min(nearest, offset.minus(edge.times(along)).length());
            }
        }
        return nearest;
    }
}
