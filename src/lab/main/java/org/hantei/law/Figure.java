package org.hantei.law;

import java.util.List;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Feature;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** The shapes of a generated body, at its fixed angle. */
record Figure(List<ShapeDef> shapes, double angle) {
    private static final List<Shape.Kind> CONVEX =
            List.of(Shape.Kind.BOX, Shape.Kind.CIRCLE, Shape.Kind.CAPSULE, Shape.Kind.POLYGON);

    static Figure of(Shape shape) {
        return new Figure(List.of(ShapeDef.of(shape)), 0);
    }

    /** Any shape or pair of shapes at any angle, no larger than {@code size} px on either of its own axes. */
    static Figure any(Choices choices, String name, double size) {
        if (choices.uses(Feature.COMPOUND_BODIES, name + " is compound", 0.12)) {
            return new Figure(mushroom(choices, name, size), choices.turn(name + " angle", 0.4));
        }
        Shape shape = convex(choices, name, size);
        return new Figure(
                List.of(ShapeDef.of(shape)),
                shape.kind() == Shape.Kind.CIRCLE ? 0 : choices.turn(name + " angle", 0.4));
    }

    static Shape convex(Choices choices, String name, double size) {
        Shape.Kind kind = choices.oneOf(
                name + " shape",
                CONVEX.stream().filter(option -> isAllowed(option, choices)).toList());
        if (kind == Shape.Kind.CIRCLE) {
            return new Shape.Circle(size / 2);
        }
        double narrow =
                Math.rint(size * (1 - choices.number(name + " slimness", kind == Shape.Kind.CAPSULE ? 0.25 : 0, 0.5)));
        Vec sides =
                narrow < size && choices.flag(name + " is tall", 0.5) ? new Vec(narrow, size) : new Vec(size, narrow);
        if (kind == Shape.Kind.POLYGON) {
            return polygon(choices, name, sides);
        }
        return kind == Shape.Kind.BOX ? new Shape.Box(sides.x(), sides.y()) : new Shape.Capsule(sides.x(), sides.y());
    }

    private static boolean isAllowed(Shape.Kind kind, Choices choices) {
        return switch (kind) {
            case BOX -> true;
            case CIRCLE -> choices.allows(Feature.CIRCLES);
            case CAPSULE -> choices.allows(Feature.CAPSULES);
            case POLYGON -> choices.allows(Feature.POLYGONS);
            case CHAIN -> choices.allows(Feature.CHAINS);
        };
    }

    /** A box on a stem, which is a box or a circle. The figure is concave, and its centre of mass is off its origin. */
    private static List<ShapeDef> mushroom(Choices choices, String name, double size) {
        Shape stem = choices.uses(Feature.CIRCLES, name + " stem is round", 0.5)
                ? new Shape.Circle(size / 4)
                : new Shape.Box(size / 2, size / 2);
        return List.of(
                ShapeDef.of(new Shape.Box(size, size / 2)).withOffset(new Vec(0, -size / 4)),
                ShapeDef.of(stem).withOffset(new Vec(choices.integer(name + " stem", -1, 1) * size / 4, size / 4)));
    }

    /** Points on an ellipse are always convex. A small polygon has few corners, since the libraries refuse very short edges. */
    private static Shape polygon(Choices choices, String name, Vec sides) {
        int corners = choices.integer(name + " corners", 3, (int) Math.max(
                3, Math.min(Shape.Polygon.MAX_POINTS, Math.min(sides.x(), sides.y()) / 1.5)));
        return new Shape.Polygon(IntStream.range(0, corners)
                .mapToObj(corner ->
                        new Vec(1, 0).rotated(2 * Math.PI * (corner + choices.uniform(name + corner) / 3) / corners))
                .map(point ->
                        new Vec(Math.rint(16 * sides.x() * point.x()) / 32, Math.rint(16 * sides.y() * point.y()) / 32))
                .toList());
    }

    Bounds bounds() {
        return at(0, 0).boundsAt(Vec.ZERO, angle);
    }

    /** The distance from its origin to its lowest point. */
    double below() {
        return bounds().maxY();
    }

    BodyDef at(double x, double y) {
        return at(BodyType.DYNAMIC, x, y);
    }

    BodyDef at(BodyType type, double x, double y) {
        return BodyDef.of(type, shapes, x, y).withAngle(angle);
    }
}
