package org.hantei.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A shape whose bounds are centred on the origin. All but a {@link Chain} are convex. Constructors refuse sizes that no
 * engine could use.
 *
 * <p>Code that treats shapes alike uses {@link #points} and {@link #radius}. Code that must tell them apart uses a switch
 * expression on {@link #kind} with no default, so that a new kind of shape is a compile error there.
 */
public sealed interface Shape {
    double MIN_SIZE = 0.01;
    double MAX_SIZE = 1e7;

    enum Kind {
        BOX,
        CIRCLE,
        CAPSULE,
        POLYGON,
        CHAIN
    }

    Kind kind();

    double width();

    double height();

    /**
     * A convex shape is every point within {@link #radius} of these: the centre of a circle, the centres of a capsule's
     * ends, or the corners, clockwise. For a chain they are the ends of its edges.
     */
    List<Vec> points();

    /** Zero unless the shape is round. */
    double radius();

    /** At density 1, so the mass is the area. A chain has none. */
    MassData massData();

    Shape scaled(double factor);

    default boolean isConvex() {
        return switch (kind()) {
            case BOX, CIRCLE, CAPSULE, POLYGON -> true;
            case CHAIN -> false;
        };
    }

    /** The {@link #points} of each convex part: the edges of a chain, or else the whole shape. */
    default List<List<Vec>> convexParts() {
        return List.of(points());
    }

    /** Its bounds when it is turned by {@code angle} and centred on {@code centre}. */
    default Bounds boundsAt(Vec centre, double angle) {
        return angle == 0
                ? Bounds.centredOn(centre, width(), height())
                : Bounds.around(points().stream()
                                .map(point -> point.rotated(angle).plus(centre))
                                .toList())
                        .grown(radius());
    }

    private static List<Vec> times(List<Vec> points, double factor) {
        return points.stream().map(point -> point.times(factor)).toList();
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

        @Override
        public Kind kind() {
            return Kind.BOX;
        }

        @Override
        public List<Vec> points() {
            double x = width / 2;
            double y = height / 2;
            return List.of(new Vec(-x, -y), new Vec(x, -y), new Vec(x, y), new Vec(-x, y));
        }

        @Override
        public double radius() {
            return 0;
        }

        @Override
        public MassData massData() {
            return new MassData(width * height, Vec.ZERO, width * height * (width * width + height * height) / 12);
        }

        @Override
        public Shape scaled(double factor) {
            return new Box(width * factor, height * factor);
        }
    }

    record Circle(double radius) implements Shape {
        public Circle {
            checkSize("a circle's radius", radius);
        }

        @Override
        public Kind kind() {
            return Kind.CIRCLE;
        }

        @Override
        public List<Vec> points() {
            return List.of(Vec.ZERO);
        }

        @Override
        public MassData massData() {
            return MassData.ofCapsule(0, radius);
        }

        @Override
        public Shape scaled(double factor) {
            return new Circle(radius * factor);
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

        @Override
        public Kind kind() {
            return Kind.CAPSULE;
        }

        @Override
        public List<Vec> points() {
            return width == height ? List.of(Vec.ZERO) : List.of(Vec.ZERO.minus(end()), end());
        }

        @Override
        public MassData massData() {
            return MassData.ofCapsule(Math.abs(width - height), radius());
        }

        @Override
        public Shape scaled(double factor) {
            return new Capsule(width * factor, height * factor);
        }

        @Override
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
                        + ", or split it into several shapes");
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
                        + " line; list only its corners, in order, and split a concave outline into several shapes");
            }
            points = List.copyOf(centred);
        }

        /** Whether these are the corners of one convex polygon, in order, and few enough. */
        public static boolean fits(List<Vec> points) {
            List<Vec> reversed = new ArrayList<>(points);
            Collections.reverse(reversed);
            return points.size() >= 3
                    && points.size() <= MAX_POINTS
                    && (isConvexAndClockwise(points) || isConvexAndClockwise(reversed));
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
        public Kind kind() {
            return Kind.POLYGON;
        }

        @Override
        public double radius() {
            return 0;
        }

        @Override
        public MassData massData() {
            return MassData.ofPolygon(points);
        }

        @Override
        public Shape scaled(double factor) {
            return new Polygon(times(points, factor));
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

    /**
     * Ground made of edges with no thickness, which a body slides along without catching on a corner. It faces to the
     * left of its direction, as seen on screen: up, for points that run from left to right, and outward, for a clockwise
     * loop. Whether it stops what comes from behind is up to the engine. Points at any offset are kept centred.
     *
     * @param loop whether an edge joins the last point to the first
     */
    record Chain(List<Vec> points, boolean loop) implements Shape {
        public static final int MAX_POINTS = 10_000;

        public Chain {
            int fewest = loop ? 3 : 2;
            if (points.size() < fewest || points.size() > MAX_POINTS) {
                throw new IllegalArgumentException(
                        "a chain has " + points.size() + " points; give " + fewest + " to " + MAX_POINTS);
            }
            for (int i = 0; i < points.size() - (loop ? 0 : 1); i++) {
                Vec edge = points.get((i + 1) % points.size()).minus(points.get(i));
                checkSize("the length of a chain's edge " + (i + 1), edge.length());
            }
            Vec centre = Bounds.around(points).centre();
            points = points.stream().map(point -> point.minus(centre)).toList();
        }

        public int edges() {
            return loop ? points.size() : points.size() - 1;
        }

        /** Where an edge starts. It ends where the next one would start. */
        public Vec point(int edge) {
            return points.get(edge % points.size());
        }

        @Override
        public Kind kind() {
            return Kind.CHAIN;
        }

        @Override
        public double radius() {
            return 0;
        }

        @Override
        public MassData massData() {
            return MassData.NONE;
        }

        @Override
        public Shape scaled(double factor) {
            return new Chain(times(points, factor), loop);
        }

        @Override
        public List<List<Vec>> convexParts() {
            return IntStream.range(0, edges())
                    .mapToObj(edge -> List.of(point(edge), point(edge + 1)))
                    .toList();
        }

        @Override
        public double width() {
            return Math.max(MIN_SIZE, Bounds.around(points).width());
        }

        @Override
        public double height() {
            return Math.max(MIN_SIZE, Bounds.around(points).height());
        }
    }
}
