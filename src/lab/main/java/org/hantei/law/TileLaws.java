package org.hantei.law;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.Feature;
import org.hantei.engine.Range;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Cast;
import org.hantei.scene.Expectation;
import org.hantei.scene.Scene;
import org.jspecify.annotations.Nullable;

/** The laws that cut a wall into tiles. In each, the wall's top runs along y = 0 before the scene is turned. */
final class TileLaws {
    private static final String WHOLE = "the same scene with one wall in place of the tiles";

    private TileLaws() {}

    /** A body runs along the wall, lands on it, or is steered into it at a slant. */
    static Optional<Breach> bodies(Choices choices, Rig rig) {
        double speed = choices.speed("speed", 40, 400);
        boolean steered = !choices.falls(0.6);
        double friction = choices.friction("friction", 0.3) / 4;
        Figure figure = Figure.any(choices, "runner", choices.integer("size", 12, 40));
        double drop = choices.flag("starts above", 0.5) ? choices.number("height", 1, 60) : 0;
        BodyDef runner = figure.at(32 + choices.integer("x", 0, 32), -drop - figure.below())
                .withVelocity(new Vec(speed, 0))
                .withFriction(friction)
                .withRestitution(choices.restitution("restitution", 0.2, 0.8));
        Actor.Hold hold = steered ? new Actor.Hold(speed, choices.number("pressing speed", 30, 200)) : Actor.Hold.NONE;
        double gravity = steered ? 0 : choices.number("gravity", 600, 1800);
        int ticks = choices.integer("ticks", 5, 60);
        Frame frame = new Frame(choices.flag("runs left", 0.5), choices.turn("scene angle", 0.5), Vec.ZERO, Vec.ZERO);
        UnaryOperator<BodyDef> material = wall -> wall.withFriction(friction);
        Tiling tiling = Tiling.covering(choices, 100 + speed * ticks * Scene.TICK_SECONDS, 2);
        Scene whole = tiling.whole(new Sketch(gravity), material)
                .add("runner", runner, hold, null)
                .scene(ticks, 1);
        Scene cut = tiling.cut(new Sketch(gravity), material)
                .add("runner", runner, hold, null)
                .scene(ticks, 1);
        return Twins.compare(rig, new Twins.Subject(frame.apply(whole), false), frame.apply(cut), Frame.SAME, WHOLE);
    }

    /** A body jumps at a ledge from below. It falls short, just reaches, or clears it and lands. */
    static Optional<Breach> oneWay(Choices choices, Rig rig) {
        double gravity = choices.number("gravity", 900, 1800);
        double speed = choices.speed("speed", 40, 300);
        Figure figure = Figure.any(choices, "jumper", choices.integer("size", 12, 40));
        double depth = 80;
        double jump = Math.rint(Math.sqrt(2 * gravity * (depth + choices.number("clearance", -30, 30))));
        BodyDef jumper = figure.at(32 + choices.integer("x", 0, 32), depth - figure.below())
                .withVelocity(new Vec(speed, -jump));
        int ticks = choices.integer("ticks", 20, 60);
        Frame frame = new Frame(choices.flag("runs left", 0.5), 0, Vec.ZERO, Vec.ZERO);
        UnaryOperator<BodyDef> material = wall -> wall.withOneWay(true);
        Tiling tiling = Tiling.covering(choices, 100 + speed * ticks * Scene.TICK_SECONDS, 1);
        Scene whole = tiling.whole(new Sketch(gravity), material)
                .add("jumper", jumper)
                .scene(ticks, 1);
        Scene cut =
                tiling.cut(new Sketch(gravity), material).add("jumper", jumper).scene(ticks, 1);
        return Twins.compare(rig, new Twins.Subject(frame.apply(whole), false), frame.apply(cut), Frame.SAME, WHOLE);
    }

    static Optional<Breach> rays(Choices choices, Rig rig) {
        return cast(choices, rig, null);
    }

    static Optional<Breach> shapeCasts(Choices choices, Rig rig) {
        return cast(choices, rig, Figure.convex(choices, "cast", choices.integer("size", 8, 32)));
    }

    /** The wall lies along an axis and has whole numbers, so that a seam is exact and has no gap from rounding. */
    private static Optional<Breach> cast(Choices choices, Rig rig, @Nullable Shape shape) {
        Tiling tiling = Tiling.covering(choices, 160, 2);
        int side = choices.integer("side", 0, 3);
        Frame frame = Frame.turned(side * Math.PI / 2);
        double seam = tiling.width * Math.rint(tiling.columns / 2.0);
        double slant = choices.flag("is slanted", 0.5) ? choices.integer("slant", -6, 6) / 4.0 : 0;
        // Two corners that meet on a slant have no one normal, and the contract gives such a tie to the lower id.
        double edge = shape == null || slant != 0 ? 0 : choices.integer("aligned edge", -1, 1) * shape.width() / 2;
        double offset = choices.flag("misses the seam", 0.3) ? choices.number("offset", -8, 8) : 0;
        Vec touch = new Vec(seam + edge + offset, shape == null ? 0 : -shape.height() / 2);
        double height = 8 * choices.integer("height", 1, 12);
        Vec approach = new Vec(height * slant, height);
        Cast cast = new Cast(
                shape == null ? null : turnedBy(side, shape),
                frame.point(touch.minus(approach), 0),
                frame.point(touch.plus(approach.times(choices.integer("overshoot", 1, 4) / 2.0)), 0));
        Sketch sketch = new Sketch(0);
        if (choices.uses(Feature.CHAINS, "is a chain", 0.25)) {
            sketch.add(
                    "ground",
                    Sketch.chain(
                            IntStream.rangeClosed(0, tiling.columns)
                                    .mapToObj(column -> frame.point(new Vec(column * tiling.width, 0), 0))
                                    .toList(),
                            false));
        } else {
            tiling.cut(
                    sketch,
                    tile -> tile.withPosition(frame.point(tile.position(), 0)).withShape(turnedBy(side, tile.shape())));
        }
        double distance = approach.length();
        Vec normal = frame.direction(new Vec(0, -1));
        // One pixel off the surface, which a slanted cast takes further to cover.
        double tolerance = distance / height;
        return rig.check(
                sketch.scene(1, 1),
                List.of(
                        near(cast, Expectation.Measure.DISTANCE, distance, tolerance),
                        near(cast, Expectation.Measure.NORMAL_X, normal.x(), 0.1),
                        near(cast, Expectation.Measure.NORMAL_Y, normal.y(), 0.1)),
                "The call is " + call(cast) + ".");
    }

    private static Expectation near(Cast cast, Expectation.Measure measure, double value, double tolerance) {
        Expectation range = Expect.between(null, measure, value - tolerance, value + tolerance);
        return new Expectation(null, cast, measure, range.min(), range.max());
    }

    /** A shape turned by quarters, with no angle. */
    private static Shape turnedBy(int quarters, Shape shape) {
        if (shape instanceof Shape.Polygon polygon) {
            return new Shape.Polygon(polygon.points().stream()
                    .map(Frame.turned(quarters * Math.PI / 2)::direction)
                    .toList());
        }
        if (quarters % 2 == 0 || shape instanceof Shape.Circle) {
            return shape;
        }
        return shape instanceof Shape.Box
                ? new Shape.Box(shape.height(), shape.width())
                : new Shape.Capsule(shape.height(), shape.width());
    }

    private static String call(Cast cast) {
        Shape shape = cast.shape();
        return (shape == null ? "castRay(" : "castShape(" + java(shape) + ", ") + java(cast.from()) + ", "
                + java(cast.to()) + ", id -> true)";
    }

    private static String java(Shape shape) {
        String arguments = shape instanceof Shape.Polygon polygon
                ? polygon.points().stream().map(TileLaws::java).collect(Collectors.joining(", ", "List.of(", ")"))
                : shape instanceof Shape.Circle circle
                        ? Range.plain(circle.radius())
                        : Range.plain(shape.width()) + ", " + Range.plain(shape.height());
        return "new Shape." + shape.getClass().getSimpleName() + "(" + arguments + ")";
    }

    private static String java(Vec point) {
        return "new Vec(" + Range.plain(point.x()) + ", " + Range.plain(point.y()) + ")";
    }

    /** A wall from the origin to the right and down, and the grid that cuts it. */
    private record Tiling(double width, double height, int columns, int rows) {
        static Tiling covering(Choices choices, double length, int mostRows) {
            double width = choices.oneOf("tile width", List.of(64, 32, 16, 24, 8));
            return new Tiling(
                    width,
                    choices.oneOf("tile height", List.of(32, 16, 8)),
                    (int) Math.ceil(length / width),
                    choices.integer("rows", 1, mostRows));
        }

        Sketch whole(Sketch sketch, UnaryOperator<BodyDef> finish) {
            return sketch.add("wall", finish.apply(Sketch.wall(0, 0, width * columns, height * rows)));
        }

        Sketch cut(Sketch sketch, UnaryOperator<BodyDef> finish) {
            for (int tile = 0; tile < columns * rows; tile++) {
                int row = tile / columns;
                sketch.add(
                        "tile." + tile, finish.apply(Sketch.wall(tile % columns * width, row * height, width, height)));
            }
            return sketch;
        }
    }
}
