package org.hantei.draw.painter;

import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hantei.draw.Camera;
import org.hantei.draw.Frame;
import org.hantei.draw.Ink;
import org.hantei.draw.Layer;
import org.hantei.draw.Pen;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Draws the debug layers over a frame. */
public record LayerPainter(Pen pen, Camera camera, Ink ink) {
    /** A velocity is drawn as the distance that it covers in this many seconds. */
    private static final double ARROW_SECONDS = 0.2;

    /** In the world's pixels, as the marks are, so that they shrink with the bodies and never hide them. */
    private static final double NORMAL_LENGTH = 4;
    /** Normals are left out when they would be shorter than this on the screen. */
    private static final double SHORTEST_NORMAL = 5;

    private static final int CONTACT = 0xffe0218a;
    private static final int CANDIDATE = 0xff8250df;

    public void draw(Frame frame, Set<Layer> layers) {
        Bounds visible = camera.screen().grown(40);
        Predicate<Vec> inView = point -> point.x() > visible.minX()
                && point.x() < visible.maxX()
                && point.y() > visible.minY()
                && point.y() < visible.maxY();
        IntPredicate moverInView =
                id -> frame.actor(id).body().type() != BodyType.STATIC && inView.test(onScreen(frame, id));
        for (Layer layer : layers) {
            switch (layer) {
                case BOUNDS -> frame.ids().forEach(id -> outline(frame.bounds(id), ink.text()));
                case BROADPHASE -> frame.structure.forEach(bounds -> outline(bounds, Ink.faded(ink.accent(), 0.6)));
                case VELOCITIES ->
                    frame.ids()
                            .filter(moverInView)
                            .forEach(id -> pen.line(
                                    onScreen(frame, id),
                                    camera.toScreen(frame.position(id)
                                            .plus(frame.velocity(id).times(ARROW_SECONDS))),
                                    1.2,
                                    ink.good()));
                case CANDIDATES ->
                    frame.candidates.stream()
                            .filter(pair -> frame.has(pair.a())
                                    && frame.has(pair.b())
                                    && (moverInView.test(pair.a()) || moverInView.test(pair.b())))
                            .forEach(pair -> pen.line(
                                    nearest(frame, pair.a(), pair.b()),
                                    nearest(frame, pair.b(), pair.a()),
                                    Math.max(0.5, Math.min(1.5, camera.scale())),
                                    Ink.faded(CANDIDATE, Math.min(0.8, 0.3 + 0.25 * camera.scale()))));
                case CONTACTS ->
                    frame.contacts.stream()
                            .filter(contact -> inView.test(camera.toScreen(contact.point())))
                            .forEach(this::contact);
                case HEAT ->
                    frame.ids()
                            .filter(moverInView)
                            .filter(id -> frame.overlap(id) > 0.05)
                            .forEach(id -> pen.dot(
                                    onScreen(frame, id),
                                    14 * camera.scale() + 3,
                                    Ink.faded(ink.bad(), Math.min(0.5, 0.2 * frame.overlap(id)))));
                case SLEEPING ->
                    frame.ids().filter(moverInView).filter(frame.asleep::get).forEach(id -> {
                        new ScenePainter(pen, camera, ink).body(frame, id, Ink.mixed(ink.paper(), ink.good(), 0.45));
                        if (frame.actor(id).size().y() * camera.scale() > 11) {
                            pen.text("z", onScreen(frame, id).plus(new Vec(0, 3.5)), 11, Pen.Align.CENTRE, ink.text());
                        }
                    });
            }
        }
    }

    private void contact(Frame.Contact contact) {
        Vec point = camera.toScreen(contact.point());
        double length = Math.min(14, NORMAL_LENGTH * camera.scale());
        double dot = Math.max(1.2, Math.min(4, 2.4 * camera.scale()));
        if (length >= SHORTEST_NORMAL) {
            pen.line(point, point.plus(contact.normal().times(length)), 1, CONTACT);
        }
        pen.box(Bounds.centredOn(point, dot, dot), CONTACT);
    }

    /** Rings two boxes, large enough to be seen at any zoom. */
    public void ring(Bounds a, Bounds b, int colour) {
        Bounds both = camera.toScreen(a.union(b));
        double radius = Math.max(7, Math.hypot(both.width(), both.height()) / 2 + 3);
        if (both.centre().minus(camera.screen().centre()).length()
                < camera.screen().width() + camera.screen().height()) {
            Stream.of(a, b).forEach(box -> pen.box(camera.toScreen(box), Ink.faded(colour, 0.4)));
            pen.outline(
                    Hull.of(new Shape.Circle(Math.min(radius, 1e4)), both.centre(), 0)
                            .outline(),
                    1.8,
                    false,
                    colour);
        }
    }

    /** A wall's centre may be far away, so a line to a wall ends at its nearest point. */
    private Vec nearest(Frame frame, int id, int other) {
        if (frame.actor(id).body().type() != BodyType.STATIC) {
            return onScreen(frame, id);
        }
        Bounds wall = frame.actor(id).bounds();
        Vec from = frame.position(other);
        return camera.toScreen(new Vec(
                Math.max(wall.minX(), Math.min(wall.maxX(), from.x())),
                Math.max(wall.minY(), Math.min(wall.maxY(), from.y()))));
    }

    private Vec onScreen(Frame frame, int id) {
        return camera.toScreen(frame.position(id));
    }

    private void outline(Bounds world, int colour) {
        Bounds box = camera.cropped(camera.toScreen(world));
        if (box.width() >= 0 && box.height() >= 0) {
            pen.outline(box, 1, false, colour);
        }
    }
}
