package org.hantei.lesson.collision;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;

/** The tests for shapes other than boxes. Shapes that only touch do not hit. */
public final class ShapeHits {
    /** The stretch of an axis that a shape covers. */
    public record Shadow(double start, double end) {}

    /** A point on each of two shapes' middles. */
    public record Closest(Vec first, Vec second) {
        public double distance() {
            return first.minus(second).length();
        }
    }

    private ShapeHits() {}

    public static boolean hit(Hull a, Hull b) {
        boolean middlesCross = a.core().size() + b.core().size() > 3 && byAxes(a, b);
        return middlesCross || byClosestPoints(a, b);
    }

    public static boolean byAxes(Hull a, Hull b) {
        for (Vec axis : axes(a, b)) {
            Shadow one = shadow(a, axis);
            Shadow two = shadow(b, axis);
            if (one.end() <= two.start() || two.end() <= one.start()) {
                return false; // One gap is enough.
            }
        }
        return true;
    }

    public static boolean byClosestPoints(Hull a, Hull b) {
        Closest points = closest(a, b);
        return points.distance() < a.radius() + b.radius();
    }

    /** One for each side, at right angles to it. */
    public static List<Vec> axes(Hull a, Hull b) {
        return Stream.concat(axesOf(a).stream(), axesOf(b).stream()).toList();
    }

    public static List<Vec> axesOf(Hull shape) {
        return shape.core().size() == 1
                ? List.of()
                : sides(shape)
                        .map(side -> Hull.outwardNormal(side.get(0), side.get(1)))
                        .toList();
    }

    public static Shadow shadow(Hull shape, Vec axis) {
        double start = Double.POSITIVE_INFINITY;
        double end = Double.NEGATIVE_INFINITY;
        for (Vec corner : shape.core()) {
            start = Math.min(start, corner.dot(axis));
            end = Math.max(end, corner.dot(axis));
        }
        return new Shadow(start, end);
    }

    public static Closest closest(Hull a, Hull b) {
        return Stream.concat(cornersToSides(a, b), cornersToSides(b, a))
                .reduce((best, next) -> next.distance() < best.distance() ? next : best)
                .orElseThrow();
    }

    private static Stream<Closest> cornersToSides(Hull from, Hull to) {
        return from.core().stream()
                .flatMap(corner -> sides(to).map(side -> {
                    Vec along = side.get(1).minus(side.get(0));
                    double part = along.length() == 0
                            ? 0
                            : Math.max(0, Math.min(1, corner.minus(side.get(0)).dot(along) / along.dot(along)));
                    return new Closest(corner, side.get(0).plus(along.times(part)));
                }));
    }

    private static Stream<List<Vec>> sides(Hull hull) {
        List<Vec> corners = hull.core();
        return IntStream.range(0, corners.size())
                .mapToObj(i -> List.of(corners.get(i), corners.get((i + 1) % corners.size())));
    }
}
