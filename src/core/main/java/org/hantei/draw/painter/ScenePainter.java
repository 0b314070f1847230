package org.hantei.draw.painter;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.hantei.draw.Camera;
import org.hantei.draw.Frame;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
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
                    Bounds box = camera.toScreen(frame.bounds(id));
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
        List<ShapeDef> shapes = actor.body().shapes();
        boolean onlySensors = actor.body().sensor();
        int main = actor.body().type() == BodyType.DYNAMIC ? actor.mainShape() : 0;
        for (int index = 0; index < shapes.size(); index++) {
            ShapeDef shape = shapes.get(index);
            Vec centre = camera.toScreen(
                    shape.centreAt(frame.position(id), frame.states().angle(id)));
            Bounds box = Bounds.centredOn(
                    centre,
                    shape.shape().width() * camera.scale(),
                    shape.shape().height() * camera.scale());
            if (!mayBeSeen(box)) {
                continue;
            }
            if (shape.sensor() && !onlySensors) {
                attachedSensor(outline(frame, id, shape));
            } else {
                solid(frame, id, shape, box, colour);
            }
            if (index == main && actor.look() == Actor.Look.ENEMY && box.width() >= SMALLEST_WITH_EYES) {
                eyes(centre, box.width(), box.height());
            }
        }
        if (actor.body().surfaceSpeed() != 0) {
            new GroundPainter(pen, camera, ink, frame).belt(id);
        }
    }

    /** Whether a box on the screen could show at any angle. */
    private boolean mayBeSeen(Bounds box) {
        Bounds screen = camera.screen();
        double x = box.height() / 2;
        double y = box.width() / 2;
        return box.maxX() + x >= screen.minX()
                && box.minX() - x <= screen.maxX()
                && box.maxY() + y >= screen.minY()
                && box.minY() - y <= screen.maxY();
    }

    /** {@code box} is where the shape would be on the screen if it were not turned. */
    private void solid(Frame frame, int id, ShapeDef shape, Bounds box, int colour) {
        BodyDef body = frame.actor(id).body();
        double angle = frame.states().angle(id);
        if (!shape.shape().isConvex()) {
            new GroundPainter(pen, camera, ink, frame).chain(id, shape, colour);
        } else if (shape.shape().kind() == Shape.Kind.CIRCLE) {
            pen.dot(box.centre(), box.width() / 2, colour);
            if (body.rotates() && !body.isCompound()) {
                pen.line(box.centre(), box.centre().plus(new Vec(box.width() / 2, 0).rotated(angle)), 1.5, ink.paper());
            }
        } else if (!shape.isLevelBox(angle)) {
            pen.polygon(outline(frame, id, shape), colour);
        } else {
            // A hairline around each copy shows where one tile or enemy ends and the next begins.
            boolean wall = body.type() == BodyType.STATIC;
            double shortest = Math.min(box.width(), box.height());
            boolean seamless = body.isCompound()
                    || (wall && shape.shape().width() != shape.shape().height());
            double inset = shortest < 2.5 || seamless ? 0 : 0.4;
            pen.box(
                    box.minX() + inset,
                    box.minY() + inset,
                    Math.max(1, box.width() - 2 * inset),
                    Math.max(1, box.height() - 2 * inset),
                    wall || seamless || frame.idLimit() > MOST_ROUNDED ? 0 : Math.min(3, 0.2 * shortest),
                    colour);
        }
    }

    /** A sensor on a solid body is a dashed outline, so that it does not hide the body. */
    private void attachedSensor(List<Vec> outline) {
        pen.polygon(outline, Ink.faded(ink.accent(), 0.12));
        pen.outline(outline, 1, true, Ink.faded(ink.accent(), 0.8));
    }

    private List<Vec> outline(Frame frame, int id, ShapeDef convex) {
        Hull hull = convex.hullsAt(frame.position(id), frame.states().angle(id)).get(0);
        return hull.outline().stream().map(camera::toScreen).toList();
    }

    private void eyes(Vec centre, double width, double height) {
        double top = centre.y() - 0.2 * height;
        pen.box(centre.x() - 0.26 * width, top, 0.13 * width, 0.2 * height, 0, 0xb01f2430);
        pen.box(centre.x() + 0.13 * width, top, 0.13 * width, 0.2 * height, 0, 0xb01f2430);
    }

    public void highlight(Frame frame, int id) {
        pen.outline(camera.cropped(camera.toScreen(frame.bounds(id)).grown(3)), 2.5, false, ink.accent());
    }
}
