package org.hantei.adapter.dyn4j;

import java.util.List;
import org.dyn4j.collision.CategoryFilter;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** A dyn4j body that hashes to its id. dyn4j visits bullets in hash order, so with identity hashes runs would differ. */
final class NumberedBody extends Body {
    final int id;
    BodyDef source;
    /** Whether it rotates or has ever spun. Any other keeps its angle exactly as it was given. */
    boolean turning;

    NumberedBody(int id, BodyDef source, double pixelsPerMeter, double bounceThreshold) {
        this.id = id;
        this.source = source;
        turning = source.rotates() || source.spin() != 0;
        redefine(source, pixelsPerMeter, bounceThreshold);
        setAngularVelocity(source.spin());
        getTransform().setRotation(source.angle());
        getTransform()
                .setTranslation(
                        source.position().x() / pixelsPerMeter,
                        source.position().y() / pixelsPerMeter);
        setLinearVelocity(
                source.velocity().x() / pixelsPerMeter, source.velocity().y() / pixelsPerMeter);
    }

    /** Gives the body everything but its place and its motion. */
    void redefine(BodyDef definition, double pixelsPerMeter, double bounceThreshold) {
        List<? extends Convex> parts = definition.shape() instanceof Shape.Chain chain
                ? Geometry.createLinks(vertices(chain.points(), 1 / pixelsPerMeter), chain.loop())
                : List.of(convex(definition.shape(), 1 / pixelsPerMeter));
        boolean dynamic = definition.type() == BodyType.DYNAMIC;
        source = definition;
        removeAllFixtures();
        for (Convex part : parts) {
            BodyFixture fixture = new BodyFixture(part);
            fixture.setDensity(dynamic ? source.mass() / part.getArea() : 1);
            fixture.setFriction(source.friction());
            fixture.setRestitution(source.restitution());
            fixture.setRestitutionVelocity(bounceThreshold);
            fixture.setSensor(source.sensor());
            // Every fixture needs a filter: one without ignores the other's mask.
            fixture.setFilter(new CategoryFilter(source.layers(), source.mask()));
            addFixture(fixture);
        }
        if (dynamic) {
            setMass(source.rotates() ? MassType.NORMAL : MassType.FIXED_ANGULAR_VELOCITY);
        } else {
            // As in Box2D, a kinematic body turns about its position, and not about its centroid.
            setMass(new Mass());
        }
        setGravityScale(source.gravityScale());
        setLinearDamping(source.damping());
        setAngularDamping(source.spinDamping());
        setBullet(source.bullet());
    }

    double angle() {
        return turning ? getTransform().getRotationAngle() : source.angle();
    }

    static Convex convex(Shape shape, double scale) {
        double width = shape.width() * scale;
        double height = shape.height() * scale;
        if (shape instanceof Shape.Polygon polygon) {
            return Geometry.createPolygon(vertices(polygon.points(), scale));
        }
        if (shape instanceof Shape.Box) {
            return Geometry.createRectangle(width, height);
        }
        return width == height ? Geometry.createCircle(width / 2) : Geometry.createCapsule(width, height);
    }

    private static Vector2[] vertices(List<Vec> points, double scale) {
        return points.stream()
                .map(point -> new Vector2(point.x() * scale, point.y() * scale))
                .toArray(Vector2[]::new);
    }

    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }
}
