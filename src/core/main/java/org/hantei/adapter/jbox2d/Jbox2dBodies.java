package org.hantei.adapter.jbox2d;

import java.util.List;
import java.util.Optional;
import org.hantei.adapter.Box2dFamilyShapes;
import org.hantei.adapter.ShapeId;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Vec;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.MassData;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.FixtureDef;

/** Builds jbox2d's bodies from neutral descriptions. */
final class Jbox2dBodies extends Box2dFamilyShapes<Shape> {
    Jbox2dBodies(double pixelsPerMeter) {
        super(pixelsPerMeter);
    }

    static ShapeId idOf(Fixture fixture) {
        return (ShapeId) fixture.getUserData();
    }

    static Vec2 direction(Vec unit) {
        return new Vec2((float) unit.x(), (float) unit.y());
    }

    Body create(org.jbox2d.dynamics.World world, int id, BodyDef source) {
        Optional<MassData> mass = checkedMass(source);
        var definition = new org.jbox2d.dynamics.BodyDef();
        definition.type = org.jbox2d.dynamics.BodyType.valueOf(source.type().name());
        definition.position = meters(source.position());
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
        Vec2 velocity = body.getLinearVelocity().clone();
        while (body.getFixtureList() != null) {
            body.destroyFixture(body.getFixtureList());
        }
        furnish(body, id, source, mass);
        body.setLinearVelocity(velocity);
    }

    /** Refuses a body that jbox2d cannot take, before anything changes. */
    private Optional<MassData> checkedMass(BodyDef source) {
        if (source.anyShape(part -> !part.shape().isConvex() && hasEdgeUnder(2 * Settings.linearSlop, part.shape()))) {
            throw new BadInputException("a chain's edge is too short for jbox2d at this scale; lower pixelsPerMeter");
        }
        return massToImpose(source).map(imposed -> {
            MassData mass = new MassData();
            mass.mass = (float) imposed.mass();
            mass.center.set(meters(imposed.centre()));
            mass.I = squareMeters(imposed.inertia());
            return mass;
        });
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
            FixtureDef fixture = new FixtureDef();
            fixture.userData = new ShapeId(id, index, parts.size() > 1);
            fixture.density = derivesMass ? 1 : 0;
            fixture.friction = (float) shape.friction();
            fixture.restitution = (float) shape.restitution();
            fixture.isSensor = shape.sensor();
            fixture.filter.categoryBits = shape.layers();
            fixture.filter.maskBits = shape.mask();
            fixture.filter.groupIndex = -shape.collisionGroup();
            for (Shape part : parts) {
                fixture.shape = part;
                body.createFixture(fixture);
            }
        }
        if (source.type() == BodyType.DYNAMIC) {
            body.setMassData(imposed.orElseGet(() -> scaledTo((float) source.mass(), body)));
        }
    }

    private static MassData scaledTo(float total, Body body) {
        MassData mass = new MassData();
        body.getMassData(mass);
        mass.I *= total / mass.mass;
        mass.mass = total;
        return mass;
    }

    @Override
    protected Shape box(double halfWidth, double halfHeight, Vec centre, double angle) {
        PolygonShape box = new PolygonShape();
        box.setAsBox(meters(halfWidth), meters(halfHeight));
        // jbox2d would turn it by a table of sines, which leaves a quarter turn slightly off.
        for (int i = 0; i < box.m_count && (angle != 0 || centre.length() != 0); i++) {
            box.m_vertices[i].set(
                    meters(pixels(box.m_vertices[i]).rotated(angle).plus(centre)));
            box.m_normals[i].set(direction(new Vec(box.m_normals[i].x, box.m_normals[i].y).rotated(angle)));
        }
        box.m_centroid.set(meters(centre));
        return box;
    }

    @Override
    protected Shape circle(Vec centre, double radius) {
        CircleShape circle = new CircleShape();
        circle.m_p.set(meters(centre));
        circle.m_radius = meters(radius);
        return circle;
    }

    @Override
    protected Shape polygon(List<Vec> corners) {
        PolygonShape polygon = new PolygonShape();
        polygon.set(meters(corners), corners.size());
        return polygon;
    }

    @Override
    protected Shape chain(List<Vec> points, boolean loop) {
        ChainShape chain = new ChainShape();
        if (loop) {
            chain.createLoop(meters(points), points.size());
        } else {
            chain.createChain(meters(points), points.size());
        }
        return chain;
    }

    private Vec2[] meters(List<Vec> points) {
        return points.stream().map(this::meters).toArray(Vec2[]::new);
    }

    Vec2 meters(Vec pixels) {
        return new Vec2(meters(pixels.x()), meters(pixels.y()));
    }

    Vec pixels(Vec2 meters) {
        return new Vec(pixels(meters.x), pixels(meters.y));
    }
}
