package org.hantei.adapter.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.MassData;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import java.util.List;
import java.util.stream.IntStream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Builds Box2D's bodies from neutral descriptions. */
record Box2dBodies(double pixelsPerMeter) {
    /** Below these, in metres, Box2D fails an assertion, which ends the whole process. */
    private static final double SMALLEST_SIDE = 0.001;

    private static final double SHORTEST_POLYGON_EDGE = 0.051;

    private static final double SHORTEST_CHAIN_EDGE = 0.01;

    static int idOf(Body body) {
        return (Integer) body.getUserData();
    }

    static Vector2 direction(Vec unit) {
        return new Vector2((float) unit.x(), (float) unit.y());
    }

    Body create(com.badlogic.gdx.physics.box2d.World world, int id, BodyDef source) {
        refuseTiny(source.shape());
        var definition = new com.badlogic.gdx.physics.box2d.BodyDef();
        definition.type = switch (source.type()) {
            case DYNAMIC -> com.badlogic.gdx.physics.box2d.BodyDef.BodyType.DynamicBody;
            case KINEMATIC -> com.badlogic.gdx.physics.box2d.BodyDef.BodyType.KinematicBody;
            case STATIC -> com.badlogic.gdx.physics.box2d.BodyDef.BodyType.StaticBody;
        };
        definition.position.set(meters(source.position()));
        definition.angle = (float) source.angle();
        definition.fixedRotation = !source.rotates();
        Body body = world.createBody(definition);
        body.setUserData(id);
        furnish(body, source);
        body.setLinearVelocity(meters(source.velocity()));
        body.setAngularVelocity((float) source.spin());
        return body;
    }

    void redefine(Body body, BodyDef source) {
        refuseTiny(source.shape());
        // Moving the centre of mass changes the velocity.
        Vector2 velocity = body.getLinearVelocity().cpy();
        while (body.getFixtureList().notEmpty()) {
            body.destroyFixture(body.getFixtureList().peek());
        }
        furnish(body, source);
        body.setLinearVelocity(velocity);
    }

    /** Gives a body everything but its place and its motion. */
    private void furnish(Body body, BodyDef source) {
        body.setBullet(source.bullet());
        body.setGravityScale((float) source.gravityScale());
        body.setLinearDamping((float) source.damping());
        body.setAngularDamping((float) source.spinDamping());
        shapes(source.shape()).forEach(shape -> attach(body, shape, source));
        if (source.type() == BodyType.DYNAMIC) {
            MassData mass = body.getMassData();
            mass.I = source.rotates() ? mass.I * (float) source.mass() / mass.mass : 0;
            mass.mass = (float) source.mass();
            body.setMassData(mass);
        }
    }

    private static void attach(Body body, com.badlogic.gdx.physics.box2d.Shape shape, BodyDef source) {
        FixtureDef fixture = new FixtureDef();
        fixture.shape = shape;
        fixture.density = 1;
        fixture.friction = (float) source.friction();
        fixture.restitution = (float) source.restitution();
        fixture.isSensor = source.sensor();
        fixture.filter.categoryBits = (short) source.layers();
        fixture.filter.maskBits = (short) source.mask();
        body.createFixture(fixture);
        shape.dispose();
    }

    private void refuseTiny(Shape shape) {
        boolean tiny = meters(Math.min(shape.width(), shape.height())) < SMALLEST_SIDE;
        if (shape instanceof Shape.Chain chain) {
            tiny = IntStream.range(0, chain.edges())
                    .anyMatch(
                            edge -> meters(chain.point(edge)).dst(meters(chain.point(edge + 1))) < SHORTEST_CHAIN_EDGE);
        } else if (shape instanceof Shape.Polygon polygon) {
            for (Vec point : polygon.points()) {
                tiny |= polygon.points().stream()
                        .anyMatch(other -> !other.equals(point)
                                && meters(other.minus(point).length()) < SHORTEST_POLYGON_EDGE);
            }
        }
        if (tiny) {
            throw new BadInputException("a shape is too fine for Box2D at this scale; lower pixelsPerMeter");
        }
    }

    /** There are no capsules, so one is a box and two circles. */
    private List<com.badlogic.gdx.physics.box2d.Shape> shapes(Shape shape) {
        if (shape instanceof Shape.Chain chain) {
            ChainShape made = new ChainShape();
            Vector2[] points = chain.points().stream().map(this::meters).toArray(Vector2[]::new);
            if (chain.loop()) {
                made.createLoop(points);
            } else {
                made.createChain(points);
            }
            return List.of(made);
        }
        if (shape instanceof Shape.Polygon polygon) {
            PolygonShape made = new PolygonShape();
            made.set(polygon.points().stream().map(this::meters).toArray(Vector2[]::new));
            return List.of(made);
        }
        if (shape instanceof Shape.Box) {
            return List.of(box(shape.width() / 2, shape.height() / 2));
        }
        if (shape instanceof Shape.Capsule capsule && meters(capsule.end().length()) >= SMALLEST_SIDE) {
            Vec end = capsule.end();
            double radius = capsule.radius();
            return List.of(
                    end.x() > 0 ? box(end.x(), radius) : box(radius, end.y()),
                    circle(end, radius),
                    circle(end.times(-1), radius));
        }
        return List.of(circle(Vec.ZERO, shape.width() / 2));
    }

    private PolygonShape box(double halfWidth, double halfHeight) {
        PolygonShape box = new PolygonShape();
        box.setAsBox(meters(halfWidth), meters(halfHeight));
        return box;
    }

    private CircleShape circle(Vec centre, double radius) {
        CircleShape circle = new CircleShape();
        circle.setPosition(meters(centre));
        circle.setRadius(meters(radius));
        return circle;
    }

    Vector2 meters(Vec pixels) {
        return new Vector2(meters(pixels.x()), meters(pixels.y()));
    }

    float meters(double pixels) {
        return (float) (pixels / pixelsPerMeter);
    }

    float squareMeters(double squarePixels) {
        return meters(squarePixels / pixelsPerMeter);
    }

    Vec pixels(Vector2 meters) {
        return new Vec(pixels(meters.x), pixels(meters.y));
    }

    double pixels(float meters) {
        return meters * pixelsPerMeter;
    }
}
