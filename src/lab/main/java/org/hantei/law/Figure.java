package org.hantei.law;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Feature;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** A generated shape at its fixed angle. */
record Figure(Shape shape, double angle) {
    enum Kind {
        BOX,
        CIRCLE,
        CAPSULE,
        POLYGON
    }

    static List<Kind> kinds(Choices choices) {
        return Stream.of(Kind.values())
                .filter(kind -> switch (kind) {
                    case BOX -> true;
                    case CIRCLE -> choices.allows(Feature.CIRCLES);
                    case CAPSULE -> choices.allows(Feature.CAPSULES);
                    case POLYGON -> choices.allows(Feature.POLYGONS);
                })
                .toList();
    }

    /** Any shape at any angle, no larger than {@code size} px on either of its own axes. */
    static Figure any(Choices choices, String name, double size) {
        Kind kind = choices.oneOf(name + " shape", kinds(choices));
        return new Figure(
                shape(choices, name, kind, size), kind == Kind.CIRCLE ? 0 : choices.turn(name + " angle", 0.4));
    }

    static Shape shape(Choices choices, String name, Kind kind, double size) {
        if (kind == Kind.CIRCLE) {
            return new Shape.Circle(size / 2);
        }
        double narrow =
                Math.rint(size * (1 - choices.number(name + " slimness", kind == Kind.CAPSULE ? 0.25 : 0, 0.5)));
        Vec sides = choices.flag(name + " is tall", 0.5) ? new Vec(narrow, size) : new Vec(size, narrow);
        return switch (kind) {
            case BOX -> new Shape.Box(sides.x(), sides.y());
            case CAPSULE -> new Shape.Capsule(sides.x(), sides.y());
            default -> polygon(choices, name, sides);
        };
    }

    /** Points on an ellipse are always convex. */
    private static Shape polygon(Choices choices, String name, Vec sides) {
        int corners = choices.integer(name + " corners", 3, Shape.Polygon.MAX_POINTS);
        return new Shape.Polygon(IntStream.range(0, corners)
                .mapToObj(corner ->
                        new Vec(1, 0).rotated(2 * Math.PI * (corner + choices.uniform(name + corner) / 3) / corners))
                .map(point ->
                        new Vec(Math.rint(16 * sides.x() * point.x()) / 32, Math.rint(16 * sides.y() * point.y()) / 32))
                .toList());
    }

    Bounds bounds() {
        return Hull.of(shape, Vec.ZERO, angle).bounds();
    }

    /** The distance from its origin to its lowest point. */
    double below() {
        return bounds().maxY();
    }

    BodyDef at(double x, double y) {
        return at(BodyType.DYNAMIC, x, y);
    }

    BodyDef at(BodyType type, double x, double y) {
        return BodyDef.of(type, shape, x, y).withAngle(angle);
    }
}
