package org.hantei.scene.level;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Splits a polygon into convex parts that an engine will take: clips ears, then joins neighbours where it can. */
final class ConvexParts {
    /** A corner whose triangle has less than this area, doubled, is straight. */
    private static final double STRAIGHT = 1e-3;

    private ConvexParts() {}

    /** Empty if the outline crosses itself or has no area. */
    static List<List<Vec>> of(List<Vec> outline) {
        List<Vec> points = withoutStraightCorners(outline);
        if (points.size() < 3 || crossesItself(points)) {
            return List.of();
        }
        if (IntStream.range(0, points.size())
                        .mapToDouble(i -> at(points, i).cross(at(points, i + 1)))
                        .sum()
                < 0) {
            Collections.reverse(points);
        }
        List<List<Vec>> parts = new ArrayList<>();
        for (int corner = 0, tried = 0; points.size() >= 3; ) {
            if (tried++ > points.size()) {
                return List.of();
            }
            corner %= points.size();
            if (Math.abs(turn(points, corner)) < STRAIGHT || isEar(points, corner)) {
                addOrJoin(parts, List.of(at(points, corner - 1), at(points, corner), at(points, corner + 1)));
                points.remove(corner);
                tried = 0;
            } else {
                corner++;
            }
        }
        return parts.stream()
                .map(ConvexParts::withoutStraightCorners)
                .filter(part -> part.size() >= 3)
                .toList();
    }

    /** The triangle's first or second side may be one that an earlier part was cut off along. */
    private static void addOrJoin(List<List<Vec>> parts, List<Vec> triangle) {
        for (int side = 0; side < 2; side++) {
            for (int number = parts.size() - 1; number >= 0; number--) {
                List<Vec> joined = new ArrayList<>(parts.get(number));
                int from = joined.indexOf(triangle.get(side + 1));
                if (from >= 0
                        && joined.size() < Shape.Polygon.MAX_POINTS
                        && at(joined, from + 1).equals(triangle.get(side))) {
                    joined.add(from + 1, at(triangle, side + 2));
                    if (IntStream.range(0, joined.size()).allMatch(corner -> turn(joined, corner) > -STRAIGHT)) {
                        parts.set(number, joined);
                        return;
                    }
                }
            }
        }
        parts.add(triangle);
    }

    private static boolean isEar(List<Vec> points, int corner) {
        Vec a = at(points, corner - 1);
        Vec b = at(points, corner);
        Vec c = at(points, corner + 1);
        return side(a, b, c) > 0
                && points.stream()
                        .noneMatch(point -> side(a, b, point) >= 0
                                && side(b, c, point) >= 0
                                && side(c, a, point) >= 0
                                && !point.equals(a)
                                && !point.equals(b)
                                && !point.equals(c));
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
        return side(at(points, line), at(points, line + 1), at(points, edge))
                        * side(at(points, line), at(points, line + 1), at(points, edge + 1))
                < 0;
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
