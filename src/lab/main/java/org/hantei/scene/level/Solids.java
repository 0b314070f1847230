package org.hantei.scene.level;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Range;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Outlines;
import org.hantei.scene.level.reader.Outline;

/** Turns a map's outlines into shapes that every engine takes, and says what it had to change. */
record Solids(Consumer<String> notes) {
    /** The thickness, in pixels, that a line is given. */
    private static final double THIN = 2;

    private static final double ALMOST_NOTHING = 0.05;

    List<BodyDef> of(String label, Outline outline, BodyType type) {
        List<Vec> points = outline.points();
        if (points.size() > Outline.MOST_POINTS) {
            throw new BadInputException(
                    label + " has more than " + Outline.MOST_POINTS + " points, the limit; split it");
        }
        if (outline.kind() == Outline.Kind.POLYLINE) {
            notes.accept(label + " is a line, so it becomes walls " + Range.plain(THIN) + " px thick");
            return along(points, type);
        }
        if (outline.kind() == Outline.Kind.POLYGON) {
            return polygon(label, points, type);
        }
        Vec across = points.get(1).minus(points.get(0));
        Vec down = points.get(3).minus(points.get(0));
        if (Math.max(across.length(), down.length()) < ALMOST_NOTHING) {
            notes.accept(label + " is a point, so it is skipped");
            return List.of();
        }
        if (Math.min(across.length(), down.length()) < ALMOST_NOTHING) {
            notes.accept(label + " has no " + (down.length() < across.length() ? "height" : "width")
                    + ", so it becomes a wall " + Range.plain(THIN) + " px thick");
            Vec inward = down.length() < across.length()
                    ? Hull.outwardNormal(points.get(1), points.get(0))
                    : Hull.outwardNormal(points.get(0), points.get(3));
            return along(
                    Stream.of(points.get(0), points.get(2))
                            .map(inward.times(THIN / 2)::plus)
                            .toList(),
                    type);
        }
        return framed(label, outline.kind(), points, across, down, type);
    }

    private List<BodyDef> framed(
            String label, Outline.Kind kind, List<Vec> corners, Vec across, Vec down, BodyType type) {
        Vec centre = corners.get(0).plus(corners.get(2)).times(0.5);
        boolean square = Math.abs(across.dot(down)) < 1e-6 * across.length() * down.length();
        if (kind == Outline.Kind.ELLIPSE && square && Math.abs(across.length() - down.length()) < ALMOST_NOTHING) {
            return List.of(body(type, new Shape.Circle(tidy(across.length() / 2)), centre));
        }
        if (kind == Outline.Kind.ELLIPSE) {
            notes.accept(label + " is an ellipse, so it becomes an octagon");
            return polygon(
                    label,
                    IntStream.range(0, Shape.Polygon.MAX_POINTS)
                            .mapToObj(
                                    corner -> new Vec(0.5, 0).rotated(2 * Math.PI * corner / Shape.Polygon.MAX_POINTS))
                            .map(unit -> centre.plus(across.times(unit.x())).plus(down.times(unit.y())))
                            .toList(),
                    type);
        }
        return square
                ? List.of(turned(
                        type,
                        kind == Outline.Kind.CAPSULE ? Shape.Capsule::new : Shape.Box::new,
                        centre,
                        across,
                        down.length()))
                : polygon(label, corners, type);
    }

    private List<BodyDef> polygon(String label, List<Vec> points, BodyType type) {
        List<Vec> corners = points.stream().map(Solids::tidy).toList();
        List<ShapeDef> parts = Outlines.fill(corners, ShapeDef.of(new Shape.Box(1, 1)));
        if (parts.isEmpty()) {
            notes.accept(label + " crosses itself or has no area, so only its edges become walls");
            return along(
                    Stream.concat(points.stream(), Stream.of(points.get(0))).toList(), type);
        }
        if (parts.size() > 1) {
            notes.accept(
                    label + " is concave or has many corners, so it becomes one body of " + parts.size() + " shapes");
        }
        Vec centre = tidy(Bounds.around(corners).centre());
        List<ShapeDef> shapes = parts.stream()
                .map(part -> part.withOffset(
                        parts.size() == 1 ? Vec.ZERO : tidy(part.offset().minus(centre))))
                .toList();
        Vec origin = parts.size() == 1 ? tidy(parts.get(0).offset()) : centre;
        return List.of(BodyDef.of(type, shapes, origin.x(), origin.y()));
    }

    private static List<BodyDef> along(List<Vec> points, BodyType type) {
        return IntStream.range(1, points.size())
                .filter(end -> points.get(end).minus(points.get(end - 1)).length() >= ALMOST_NOTHING)
                .mapToObj(end -> turned(
                        type,
                        Shape.Box::new,
                        points.get(end).plus(points.get(end - 1)).times(0.5),
                        points.get(end).minus(points.get(end - 1)),
                        THIN))
                .toList();
    }

    /** Quarter turns go into the size, so that a box which only looks turned stays exact on every engine. */
    private static BodyDef turned(
            BodyType type, BiFunction<Double, Double, Shape> shape, Vec centre, Vec across, double height) {
        double degrees = Math.toDegrees(StrictMath.atan2(across.y(), across.x()));
        long quarters = Math.round(degrees / 90);
        double width = tidy(across.length());
        return body(
                        type,
                        quarters % 2 == 0 ? shape.apply(width, tidy(height)) : shape.apply(tidy(height), width),
                        centre)
                .withAngle(Math.toRadians(tidy(degrees - 90 * (double) quarters)));
    }

    private static BodyDef body(BodyType type, Shape shape, Vec centre) {
        return BodyDef.of(type, shape, tidy(centre.x()), tidy(centre.y()));
    }

    private static Vec tidy(Vec point) {
        return new Vec(tidy(point.x()), tidy(point.y()));
    }

    /** Drops the noise that turning leaves. */
    private static double tidy(double value) {
        return Math.rint(value * 1e5) / 1e5 + 0.0;
    }
}
