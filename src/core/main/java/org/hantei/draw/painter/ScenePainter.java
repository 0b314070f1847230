package org.hantei.draw.painter;

import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.hantei.draw.Camera;
import org.hantei.draw.Frame;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;

/** Draws one engine's frame. A body that overlaps another is tinted, from amber at half a pixel to red at two. */
public record ScenePainter(Pen pen, Camera camera, Ink ink) {
    /** Less overlap than this, in pixels, is not tinted. */
    private static final double FAINTEST = 0.1;

    private static final double AMBER = 0.6;
    private static final double RED = 2;
    private static final double SMALLEST_WITH_EYES = 15;
    /** Round corners are slow to draw, and cannot be seen on a crowd larger than this. */
    private static final int MOST_ROUNDED = 1_200;

    public void background() {
        Bounds screen = camera.screen();
        pen.box(screen, ink.paper());
        double spacing = 32 * Math.pow(2, Math.ceil(Math.log(0.75 / camera.scale()) / Math.log(2)));
        Vec corner = camera.toWorld(new Vec(screen.minX(), screen.minY()));
        for (double x = camera.x(Math.ceil(corner.x() / spacing) * spacing);
                x < screen.maxX();
                x += spacing * camera.scale()) {
            pen.box(Math.floor(x), screen.minY(), 1, screen.height(), 0, ink.grid());
        }
        for (double y = camera.y(Math.ceil(corner.y() / spacing) * spacing);
                y < screen.maxY();
                y += spacing * camera.scale()) {
            pen.box(screen.minX(), Math.floor(y), screen.width(), 1, 0, ink.grid());
        }
    }

    public void bodies(Frame frame) {
        bodies(frame, id -> colourOf(frame, id), id -> true);
        new JointPainter(pen, camera, ink, frame).joints();
    }

    /** Walls go first and gophers last, so that nothing hides a gopher. */
    void bodies(Frame frame, IntUnaryOperator colour, IntPredicate shown) {
        for (boolean walls : new boolean[] {true, false}) {
            for (int id = 0; id < frame.idLimit(); id++) {
                if (frame.has(id)
                        && (frame.actor(id).body().type() == BodyType.STATIC) == walls
                        && frame.actor(id).look() != Actor.Look.GOPHER
                        && shown.test(id)) {
                    body(frame, id, colour.applyAsInt(id));
                }
            }
        }
        frame.ids()
                .filter(id -> frame.actor(id).look() == Actor.Look.GOPHER && shown.test(id))
                .forEach(id -> {
                    Bounds box = camera.toScreen(frame.hull(id).bounds());
                    Vec velocity = frame.velocity(id);
                    body(frame, id, Ink.faded(colour.applyAsInt(id), 0.55));
                    Gopher.draw(pen, box, velocity.times(1 / Math.max(60, velocity.length())));
                });
    }

    int colourOf(Frame frame, int id) {
        BodyDef body = frame.actor(id).body();
        if (body.sensor()) {
            return Ink.faded(
                    frame.actor(id).look() == Actor.Look.ENEMY ? ink.body() : ink.accent(),
                    body.type() == BodyType.DYNAMIC ? 0.9 : 0.3);
        }
        if (body.type() != BodyType.DYNAMIC) {
            return body.oneWay()
                    ? Ink.faded(ink.wall(), 0.55)
                    : body.type() == BodyType.STATIC ? ink.wall() : Ink.mixed(ink.wall(), ink.accent(), 0.6);
        }
        double depth = frame.overlap(id);
        if (depth <= FAINTEST) {
            return body.bullet() ? ink.accent() : ink.body();
        }
        return depth < AMBER
                ? Ink.mixed(ink.body(), ink.warm(), (depth - FAINTEST) / (AMBER - FAINTEST))
                : Ink.mixed(ink.warm(), ink.bad(), Math.min(1, (depth - AMBER) / (RED - AMBER)));
    }

    void body(Frame frame, int id, int colour) {
        Actor actor = frame.actor(id);
        Shape shape = actor.body().shape();
        double width = shape.width() * camera.scale();
        double height = shape.height() * camera.scale();
        double x = camera.x(frame.states().x(id));
        double y = camera.y(frame.states().y(id));
        Bounds screen = camera.screen();
        double reach = (width + height) / 2;
        if (x + reach < screen.minX()
                || x - reach > screen.maxX()
                || y + reach < screen.minY()
                || y - reach > screen.maxY()) {
            return;
        }
        if (shape instanceof Shape.Chain chain) {
            new GroundPainter(pen, camera, ink, frame).chain(id, chain, colour);
        } else if (shape instanceof Shape.Circle) {
            pen.dot(new Vec(x, y), width / 2, colour);
            if (actor.body().rotates()) {
                pen.line(
                        new Vec(x, y),
                        new Vec(x, y)
                                .plus(new Vec(width / 2, 0)
                                        .rotated(frame.states().angle(id))),
                        1.5,
                        ink.paper());
            }
        } else if (!(shape instanceof Shape.Box) || frame.states().angle(id) != 0) {
            pen.polygon(frame.hull(id).outline().stream().map(camera::toScreen).toList(), colour);
        } else {
            // A hairline around each copy shows where one tile or enemy ends and the next begins.
            boolean wall = actor.body().type() == BodyType.STATIC;
            double inset = Math.min(width, height) < 2.5 || (wall && shape.width() != shape.height()) ? 0 : 0.4;
            double rounding = wall || frame.idLimit() > MOST_ROUNDED ? 0 : Math.min(3, 0.2 * Math.min(width, height));
            pen.box(
                    x - width / 2 + inset,
                    y - height / 2 + inset,
                    Math.max(1, width - 2 * inset),
                    Math.max(1, height - 2 * inset),
                    rounding,
                    colour);
        }
        if (actor.body().surfaceSpeed() != 0) {
            new GroundPainter(pen, camera, ink, frame).belt(id);
        }
        if (actor.look() == Actor.Look.ENEMY && width >= SMALLEST_WITH_EYES) {
            pen.box(x - 0.26 * width, y - 0.2 * height, 0.13 * width, 0.2 * height, 0, 0xb01f2430);
            pen.box(x + 0.13 * width, y - 0.2 * height, 0.13 * width, 0.2 * height, 0, 0xb01f2430);
        }
    }

    public void highlight(Frame frame, int id) {
        pen.outline(camera.cropped(camera.toScreen(frame.hull(id).bounds()).grown(3)), 2.5, false, ink.accent());
    }
}
