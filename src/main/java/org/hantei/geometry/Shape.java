package org.hantei.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A convex shape whose bounds are centred on the origin. Constructors refuse sizes that no engine could use. */
public sealed interface Shape {
    double MIN_SIZE = 0.01;
    double MAX_SIZE = 1e7;

    double width();

    double height();

    default Shape scaled(double factor) {
        if (this instanceof Polygon polygon) {
            return new Polygon(
                    polygon.points().stream().map(point -> point.times(factor)).toList());
        }
        if (this instanceof Circle circle) {
            return new Circle(circle.radius() * factor);
        }
        return this instanceof Box
                ? new Box(width() * factor, height() * factor)
                : new Capsule(width() * factor, height() * factor);
    }

    private static void checkSize(String what, double size) {
        if (!(size >= MIN_SIZE && size <= MAX_SIZE)) {
            throw new IllegalArgumentException(what + " is " + size + "; give a size from 0.01 to 10000000 px");
        }
    }

    record Box(double width, double height) implements Shape {
        public Box {
            checkSize("a box's width", width);
            checkSize("a box's height", height);
        }
    }

    record Circle(double radius) implements Shape {
        public Circle {
            checkSize("a circle's radius", radius);
        }

        @Override
        public double width() {
            return 2 * radius;
        }

        @Override
        public double height() {
            return 2 * radius;
        }
    }

    /** A box whose two short sides are half circles. */
    record Capsule(double width, double height) implements Shape {
        public Capsule {
            checkSize("a capsule's width", width);
            checkSize("a capsule's height", height);
        }

        public double radius() {
            return Math.min(width, height) / 2;
        }

        /** The centre of one round end; the other is opposite. */
        public Vec end() {
            return new Vec(width / 2 - radius(), height / 2 - radius());
        }
    }

    /** Takes points in either winding and at any offset, and keeps them clockwise on screen and centred. */
    record Polygon(List<Vec> points) implements Shape {
        /** The most that Box2D and its ports take. */
        public static final int MAX_POINTS = 8;

        public Polygon {
            if (points.size() < 3 || points.size() > MAX_POINTS) {
                throw new IllegalArgumentException("a polygon has " + points.size() + " points; give 3 to " + MAX_POINTS
                        + ", or split it into several bodies");
            }
            Bounds bounds = Bounds.around(points);
            checkSize("a polygon's width", bounds.width());
            checkSize("a polygon's height", bounds.height());
            List<Vec> centred = new ArrayList<>(points);
            centred.replaceAll(point -> point.minus(bounds.centre()));
            if (!isConvexAndClockwise(centred)) {
                Collections.reverse(centred);
            }
            if (!isConvexAndClockwise(centred)) {
                throw new IllegalArgumentException("the polygon is concave, crosses itself or has three points in a"
                        + " line; list only its corners, in order, and split a concave shape into several bodies");
            }
            points = List.copyOf(centred);
        }

        private static boolean isConvexAndClockwise(List<Vec> points) {
            int count = points.size();
            for (int i = 0; i < count; i++) {
                Vec edge = points.get((i + 1) % count).minus(points.get(i));
                for (int k = 2; k < count; k++) {
                    if (edge.cross(points.get((i + k) % count).minus(points.get(i))) <= 0) {
                        return false;
                    }
                }
            }
            return true;
        }

        @Override
        public double width() {
            return Bounds.around(points).width();
        }

        @Override
        public double height() {
            return Bounds.around(points).height();
        }
    }
}
