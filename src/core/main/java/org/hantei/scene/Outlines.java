package org.hantei.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.decompose.SweepLine;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Turns any simple outline into convex polygons that every engine takes. */
public final class Outlines {
    public static final int MOST_POINTS = 2_000;

    /** A corner is straight if its triangle has less than half this area, in px^2. */
    private static final double STRAIGHT = 1e-3;

    private Outlines() {}

    /**
     * The shapes that fill an outline, each with the offset that leaves it where the points say. The result is empty if
     * the outline crosses itself or has no area.
     */
    public static List<ShapeDef> fill(List<Vec> outline, ShapeDef material) {
        List<Vec> corners = withoutStraightCorners(outline);
        if (corners.size() < 3 || crossesItself(corners)) {
            return List.of();
        }
        if (area(corners) < 0) {
            Collections.reverse(corners);
        }
        boolean convex = IntStream.range(0, corners.size()).allMatch(corner -> turn(corners, corner) > 0);
        return (convex ? List.of(corners) : Decomposition.of(corners))
                .stream()
                        .map(Outlines::withoutStraightCorners)
                        .flatMap(Outlines::withFewCorners)
                        .filter(part -> part.size() >= 3 && isLargeEnough(Bounds.around(part)))
                        .map(part -> material.withShape(new Shape.Polygon(part))
                                .withOffset(Bounds.around(part).centre()))
                        .toList();
    }

    /** A class of its own, so that convex outlines need no dyn4j on the class path. */
    private static final class Decomposition {
        private Decomposition() {}

        /** Empty where dyn4j fails, which it may do on an outline that touches itself. */
        static List<List<Vec>> of(List<Vec> corners) {
            Vector2[] points = corners.stream()
                    .map(point -> new Vector2(point.x(), point.y()))
                    .toArray(Vector2[]::new);
            List<List<Vec>> parts;
            try {
                parts = new SweepLine()
                        .decompose(points).stream()
                                .map(part -> Stream.of(((Polygon) part).getVertices())
                                        .map(point -> new Vec(point.x, point.y))
                                        .toList())
                                .toList();
            } catch (RuntimeException notSimple) {
                return List.of();
            }
            double covered = parts.stream().map(Outlines::area).reduce(0.0, Double::sum);
            return Math.abs(covered - area(corners)) <= 1e-6 * covered ? parts : List.of();
        }
    }

    /** Halves a convex polygon until no part has more corners than Box2D takes. */
    private static Stream<List<Vec>> withFewCorners(List<Vec> convex) {
        if (convex.size() <= Shape.Polygon.MAX_POINTS) {
            return Stream.of(convex);
        }
        int middle = convex.size() / 2;
        List<Vec> rest = new ArrayList<>(convex.subList(middle, convex.size()));
        rest.add(convex.get(0));
        return Stream.of(convex.subList(0, middle + 1), rest).flatMap(Outlines::withFewCorners);
    }

    private static boolean isLargeEnough(Bounds bounds) {
        return Math.min(bounds.width(), bounds.height()) >= 2 * Shape.MIN_SIZE;
    }

    /** Positive for an outline that runs clockwise on screen. */
    public static double area(List<Vec> points) {
        double doubled = 0;
        for (int i = 1; i < points.size() - 1; i++) {
            doubled += side(points.get(0), points.get(i), points.get(i + 1));
        }
        return doubled / 2;
    }

    private static boolean crossesItself(List<Vec> points) {
        for (int i = 0; i < points.size(); i++) {
            for (int k = 0; k < i; k++) {
                if (straddles(points, i, k) && straddles(points, k, i)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean straddles(List<Vec> points, int edge, int line) {
        Vec from = at(points, line);
        Vec to = at(points, line + 1);
        return side(from, to, at(points, edge)) * side(from, to, at(points, edge + 1)) < 0;
    }

    private static List<Vec> withoutStraightCorners(List<Vec> outline) {
        List<Vec> points = new ArrayList<>(outline);
        for (int before = 0; before != points.size(); ) {
            before = points.size();
            for (int corner = points.size() - 1; corner >= 0 && points.size() >= 3; corner--) {
                if (Math.abs(turn(points, corner)) < STRAIGHT) {
                    points.remove(corner);
                }
            }
        }
        return points;
    }

    private static double turn(List<Vec> points, int corner) {
        return side(at(points, corner - 1), at(points, corner), at(points, corner + 1));
    }

    private static double side(Vec from, Vec to, Vec point) {
        return to.minus(from).cross(point.minus(from));
    }

    private static Vec at(List<Vec> points, int index) {
        return points.get(Math.floorMod(index, points.size()));
    }
}
