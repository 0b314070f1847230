package org.hantei.adapter.jbox2d;

import java.util.List;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.MassData;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.FixtureDef;

/** Builds jbox2d's bodies from neutral descriptions. */
record Jbox2dBodies(double pixelsPerMeter) {
    static int idOf(Body body) {
        return (Integer) body.getUserData();
    }

    static Vec2 direction(Vec unit) {
        return new Vec2((float) unit.x(), (float) unit.y());
    }

    Body create(org.jbox2d.dynamics.World world, int id, BodyDef source) {
        var shapes = shapes(source.shape());
        var definition = new org.jbox2d.dynamics.BodyDef();
        definition.type = org.jbox2d.dynamics.BodyType.valueOf(source.type().name());
        definition.position = meters(source.position());
        definition.angle = (float) source.angle();
        definition.fixedRotation = !source.rotates();
        definition.userData = id;
        Body body = world.createBody(definition);
        furnish(body, shapes, source);
        body.setLinearVelocity(meters(source.velocity()));
        body.setAngularVelocity((float) source.spin());
        return body;
    }

    void redefine(Body body, BodyDef source) {
        var shapes = shapes(source.shape());
        // Moving the centre of mass changes the velocity.
        Vec2 velocity = body.getLinearVelocity().clone();
        while (body.getFixtureList() != null) {
            body.destroyFixture(body.getFixtureList());
        }
        furnish(body, shapes, source);
        body.setLinearVelocity(velocity);
    }

    /** Gives a body everything but its place and its motion. */
    private static void furnish(Body body, List<org.jbox2d.collision.shapes.Shape> shapes, BodyDef source) {
        body.setBullet(source.bullet());
        body.setGravityScale((float) source.gravityScale());
        body.setLinearDamping((float) source.damping());
        body.setAngularDamping((float) source.spinDamping());
        for (var shape : shapes) {
            FixtureDef fixture = new FixtureDef();
            fixture.shape = shape;
            fixture.density = 1;
            fixture.friction = (float) source.friction();
            fixture.restitution = (float) source.restitution();
            fixture.isSensor = source.sensor();
            fixture.filter.categoryBits = source.layers();
            fixture.filter.maskBits = source.mask();
            body.createFixture(fixture);
        }
        if (source.type() == BodyType.DYNAMIC) {
            MassData mass = new MassData();
            body.getMassData(mass);
            mass.I *= (float) source.mass() / mass.mass;
            mass.mass = (float) source.mass();
            body.setMassData(mass);
        }
    }

    /** There are no capsules, so one is a box and two circles. */
    private List<org.jbox2d.collision.shapes.Shape> shapes(Shape shape) {
        if (shape instanceof Shape.Chain chain) {
            return List.of(chain(chain));
        }
        if (shape instanceof Shape.Polygon polygon) {
            PolygonShape made = new PolygonShape();
            made.set(
                    polygon.points().stream().map(this::meters).toArray(Vec2[]::new),
                    polygon.points().size());
            return List.of(made);
        }
        if (shape instanceof Shape.Box) {
            return List.of(box(shape.width() / 2, shape.height() / 2));
        }
        if (shape instanceof Shape.Capsule capsule && shape.width() != shape.height()) {
            Vec end = capsule.end();
            double radius = capsule.radius();
            return List.of(
                    end.x() > 0 ? box(end.x(), radius) : box(radius, end.y()),
                    circle(end, radius),
                    circle(end.times(-1), radius));
        }
        return List.of(circle(Vec.ZERO, shape.width() / 2));
    }

    private ChainShape chain(Shape.Chain chain) {
        Vec2[] points = chain.points().stream().map(this::meters).toArray(Vec2[]::new);
        for (int edge = 0; edge < chain.edges(); edge++) {
            if (points[edge].sub(points[(edge + 1) % points.length]).length() < 2 * Settings.linearSlop) {
                throw new BadInputException(
                        "a chain's edge is too short for jbox2d at this scale; lower pixelsPerMeter");
            }
        }
        ChainShape made = new ChainShape();
        if (chain.loop()) {
            made.createLoop(points, points.length);
        } else {
            made.createChain(points, points.length);
        }
        return made;
    }

    private PolygonShape box(double halfWidth, double halfHeight) {
        PolygonShape box = new PolygonShape();
        box.setAsBox(meters(halfWidth), meters(halfHeight));
        return box;
    }

    private CircleShape circle(Vec centre, double radius) {
        CircleShape circle = new CircleShape();
        circle.m_p.set(meters(centre));
        circle.m_radius = meters(radius);
        return circle;
    }

    Vec2 meters(Vec pixels) {
        return new Vec2(meters(pixels.x()), meters(pixels.y()));
    }

    float meters(double pixels) {
        return (float) (pixels / pixelsPerMeter);
    }

    float squareMeters(double squarePixels) {
        return meters(squarePixels / pixelsPerMeter);
    }

    Vec pixels(Vec2 meters) {
        return new Vec(pixels(meters.x), pixels(meters.y));
    }

    double pixels(float meters) {
        return meters * pixelsPerMeter;
    }
}
