package org.hantei.law;

import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Scene;

/**
 * Another view of the same motion: mirrored left to right, then turned about the origin, moved, and set moving.
 *
 * @param angle in radians
 */
record Frame(boolean mirrored, double angle, Vec shift, Vec velocity) {
    static final Frame SAME = turned(0);

    static Frame turned(double angle) {
        return new Frame(false, angle, Vec.ZERO, Vec.ZERO);
    }

    /** Quarter turns come out exact, so that they stay on the axes. */
    Vec direction(Vec vector) {
        Vec turned = (mirrored ? mirror(vector) : vector).rotated(angle);
        return angle == 0 ? turned : new Vec(Math.rint(1e9 * turned.x()) / 1e9, Math.rint(1e9 * turned.y()) / 1e9);
    }

    Vec point(Vec point, int tick) {
        return direction(point).plus(shift).plus(velocity.times(tick * Scene.TICK_SECONDS));
    }

    /** The scene has no rules, and no behaviour that names a place. */
    Scene apply(Scene scene) {
        return Sketch.scene(
                direction(scene.gravity()),
                scene.bodies().stream().map(this::apply).toList(),
                scene.ticks(),
                scene.settle());
    }

    private Actor apply(Actor actor) {
        BodyDef body = actor.body();
        BodyDef placed = body.withPosition(point(body.position(), 0))
                .withEachShape(shape -> mirrored ? mirror(shape) : shape)
                .withAngle(
                        body.shape().kind() == Shape.Kind.CIRCLE && !body.isCompound()
                                ? 0
                                : (mirrored ? -body.angle() : body.angle()) + angle);
        Vec moving = direction(body.velocity()).plus(velocity);
        return Sketch.actor(
                actor.name(),
                body.type() == BodyType.STATIC && moving.length() > 0
                        ? Sketch.moving(placed, moving)
                        : placed.withVelocity(moving),
                apply(actor.hold()),
                actor.behaviour());
    }

    private Actor.Hold apply(Actor.Hold hold) {
        Double vx = hold.vx();
        Double vy = hold.vy();
        Vec held = direction(new Vec(vx == null ? 0 : vx, vy == null ? 0 : vy)).plus(velocity);
        if (angle != 0 && (vx == null) != (vy == null)) {
            throw new IllegalArgumentException("a hold on one axis cannot be turned");
        }
        return new Actor.Hold(vx == null ? null : held.x(), vy == null ? null : held.y());
    }

    private static Vec mirror(Vec vector) {
        return new Vec(-vector.x(), vector.y());
    }

    /** Every generated shape but a polygon is its own mirror image. */
    private static ShapeDef mirror(ShapeDef part) {
        Shape shape = part.shape();
        return part.withOffset(mirror(part.offset()))
                .withShape(
                        shape.kind() == Shape.Kind.POLYGON
                                ? new Shape.Polygon(shape.points().stream()
                                        .map(Frame::mirror)
                                        .toList())
                                : shape);
    }
}
