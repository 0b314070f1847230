package org.hantei.adapter.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.MassData;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import java.util.List;
import java.util.Optional;
import org.hantei.adapter.Box2dFamilyShapes;
import org.hantei.adapter.ShapeId;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Vec;

/** Builds Box2D's bodies from neutral descriptions. */
final class Box2dBodies extends Box2dFamilyShapes<Shape> {
    /** Below these, in metres, Box2D fails an assertion, which ends the whole process. */
    private static final double SHORTEST_POLYGON_EDGE = 0.051;

    private static final double SHORTEST_CHAIN_EDGE = 0.01;

    Box2dBodies(double pixelsPerMeter) {
        super(pixelsPerMeter);
    }

    static ShapeId idOf(Fixture fixture) {
        return (ShapeId) fixture.getUserData();
    }

    static Vector2 direction(Vec unit) {
        return new Vector2((float) unit.x(), (float) unit.y());
    }

    Body create(com.badlogic.gdx.physics.box2d.World world, int id, BodyDef source) {
        Optional<MassData> mass = checkedMass(source);
        var definition = new com.badlogic.gdx.physics.box2d.BodyDef();
        definition.type = switch (source.type()) {
            case DYNAMIC -> com.badlogic.gdx.physics.box2d.BodyDef.BodyType.DynamicBody;
            case KINEMATIC -> com.badlogic.gdx.physics.box2d.BodyDef.BodyType.KinematicBody;
            case STATIC -> com.badlogic.gdx.physics.box2d.BodyDef.BodyType.StaticBody;
        };
        definition.position.set(meters(source.position()));
        definition.angle = (float) source.angle();
        definition.fixedRotation = !source.rotates();
        definition.awake = source.sleep() != BodyDef.Sleep.ASLEEP;
        Body body = world.createBody(definition);
        furnish(body, id, source, mass);
        body.setLinearVelocity(meters(source.velocity()));
        body.setAngularVelocity((float) source.spin());
        return body;
    }

    void redefine(Body body, int id, BodyDef source) {
        Optional<MassData> mass = checkedMass(source);
        // Moving the centre of mass changes the velocity.
        Vector2 velocity = body.getLinearVelocity().cpy();
        while (body.getFixtureList().notEmpty()) {
            body.destroyFixture(body.getFixtureList().peek());
        }
        furnish(body, id, source, mass);
        body.setLinearVelocity(velocity);
    }

    /** Refuses a body that Box2D cannot take, before anything changes. */
    private Optional<MassData> checkedMass(BodyDef source) {
        if (source.anyShape(part -> isTooFine(part.shape()))) {
            throw new BadInputException("a shape is too fine for Box2D at this scale; lower pixelsPerMeter");
        }
        return massToImpose(source).map(imposed -> {
            MassData mass = new MassData();
            mass.mass = (float) imposed.mass();
            mass.center.set(meters(imposed.centre()));
            mass.I = squareMeters(imposed.inertia());
            return mass;
        });
    }

    private boolean isTooFine(org.hantei.geometry.Shape shape) {
        boolean thin = meters(Math.min(shape.width(), shape.height())) < SMALLEST_SIDE;
        return switch (shape.kind()) {
            case BOX, CIRCLE, CAPSULE -> thin;
            case POLYGON -> thin || hasCloseCorners(shape.points());
            case CHAIN -> hasEdgeUnder(SHORTEST_CHAIN_EDGE, shape);
        };
    }

    private boolean hasCloseCorners(List<Vec> corners) {
        return corners.stream()
                .anyMatch(one -> corners.stream()
                        .anyMatch(other ->
                                !other.equals(one) && meters(other.minus(one).length()) < SHORTEST_POLYGON_EDGE));
    }

    /** Gives a body everything but its place and its motion. */
    private void furnish(Body body, int id, BodyDef source, Optional<MassData> imposed) {
        body.setBullet(source.bullet());
        body.setGravityScale((float) source.gravityScale());
        body.setLinearDamping((float) source.damping());
        body.setAngularDamping((float) source.spinDamping());
        body.setSleepingAllowed(source.sleep() != BodyDef.Sleep.NEVER);
        boolean derivesMass = source.type() == BodyType.DYNAMIC && imposed.isEmpty();
        for (int index = 0; index < source.shapes().size(); index++) {
            ShapeDef shape = source.shapes().get(index);
            List<Shape> parts = partsOf(shape);
            ShapeId shapeId = new ShapeId(id, index, parts.size() > 1);
            FixtureDef fixture = new FixtureDef();
            fixture.density = derivesMass ? 1 : 0;
            fixture.friction = (float) shape.friction();
            fixture.restitution = (float) shape.restitution();
            fixture.isSensor = shape.sensor();
            fixture.filter.categoryBits = (short) shape.layers();
            fixture.filter.maskBits = (short) shape.mask();
            fixture.filter.groupIndex = (short) -shape.collisionGroup();
            for (Shape part : parts) {
                fixture.shape = part;
                body.createFixture(fixture).setUserData(shapeId);
                part.dispose();
            }
        }
        if (source.type() == BodyType.DYNAMIC) {
            body.setMassData(imposed.orElseGet(() -> scaledTo((float) source.mass(), body)));
        }
    }

    private static MassData scaledTo(float total, Body body) {
        MassData mass = body.getMassData();
        mass.I = body.isFixedRotation() ? 0 : mass.I * total / mass.mass;
        mass.mass = total;
        return mass;
    }

    @Override
    protected Shape box(double halfWidth, double halfHeight, Vec centre, double angle) {
        PolygonShape box = new PolygonShape();
        box.setAsBox(meters(halfWidth), meters(halfHeight), meters(centre), (float) angle);
        return box;
    }

    @Override
    protected Shape circle(Vec centre, double radius) {
        CircleShape circle = new CircleShape();
        circle.setPosition(meters(centre));
        circle.setRadius(meters(radius));
        return circle;
    }

    @Override
    protected Shape polygon(List<Vec> corners) {
        PolygonShape polygon = new PolygonShape();
        polygon.set(meters(corners));
        return polygon;
    }

    @Override
    protected Shape chain(List<Vec> points, boolean loop) {
        ChainShape chain = new ChainShape();
        if (loop) {
            chain.createLoop(meters(points));
        } else {
            chain.createChain(meters(points));
        }
        return chain;
    }

    private Vector2[] meters(List<Vec> points) {
        return points.stream().map(this::meters).toArray(Vector2[]::new);
    }

    Vector2 meters(Vec pixels) {
        return new Vector2(meters(pixels.x()), meters(pixels.y()));
    }

    Vec pixels(Vector2 meters) {
        return new Vec(pixels(meters.x), pixels(meters.y));
    }
}
