package org.hantei;

import java.util.HashMap;
import java.util.Map;
import org.hantei.geometry.Vec;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.joints.DistanceJointDef;
import org.jbox2d.dynamics.joints.JointDef;
import org.jbox2d.dynamics.joints.PrismaticJointDef;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import org.jbox2d.dynamics.joints.RopeJointDef;
import org.jbox2d.dynamics.joints.WeldJointDef;

final class Jbox2dGame implements GameWorld {

    final World world = new World(new Vec2(0, -10));
    final Map<String, Body> bodies = new HashMap<>();

    @Override
    public void add(Thing thing) {
        BodyDef definition = new BodyDef();
        definition.type = BodyType.valueOf(thing.type().name());
        definition.position.set(vec(thing.motion().position()));
        definition.angle = (float) thing.motion().angle();
        definition.linearVelocity.set(vec(thing.motion().velocity()));
        definition.angularVelocity = (float) thing.motion().spin();
        definition.fixedRotation = thing.fixedRotation();
        definition.linearDamping = (float) thing.damping();
        definition.angularDamping = (float) thing.damping();
        definition.awake = !thing.asleep();
        Body body = world.createBody(definition);
        body.setUserData(thing.name());
        bodies.put(thing.name(), body);
        for (Part part : thing.parts()) {
            FixtureDef fixture = new FixtureDef();
            fixture.shape = shape(part);
            fixture.density = (float) part.density();
            fixture.friction = (float) part.friction();
            fixture.isSensor = part.sensor();
            fixture.filter.categoryBits = part.filter()[0];
            fixture.filter.maskBits = part.filter()[1];
            fixture.filter.groupIndex = part.filter()[2];
            body.createFixture(fixture);
        }
    }

    private static Shape shape(Part part) {
        Vec2[] points = part.points().stream().map(Jbox2dGame::vec).toArray(Vec2[]::new);
        if (part.chain()) {
            ChainShape chain = new ChainShape();
            chain.createChain(points, points.length);
            return chain;
        }
        if (points.length == 1) {
            CircleShape circle = new CircleShape();
            circle.m_p.set(points[0]);
            circle.setRadius((float) part.radius());
            return circle;
        }
        PolygonShape polygon = new PolygonShape();
        polygon.set(points, points.length);
        return polygon;
    }

    @Override
    public void add(Link link) {
        Body first = bodies.get(link.first());
        Body second = bodies.get(link.second());
        float limit = (float) link.limit();
        JointDef joint =
                switch (link.type()) {
                    case HINGE -> {
                        RevoluteJointDef hinge = new RevoluteJointDef();
                        hinge.initialize(first, second, vec(link.from()));
                        hinge.enableLimit = limit > 0;
                        hinge.lowerAngle = (float) link.lowerAngle();
                        hinge.upperAngle = (float) link.upperAngle();
                        hinge.enableMotor = link.drive() > 0;
                        hinge.motorSpeed = (float) (link.hand() * link.drive());
                        hinge.maxMotorTorque = 10;
                        yield hinge;
                    }
                    case SLIDER -> {
                        PrismaticJointDef slider = new PrismaticJointDef();
                        slider.initialize(first, second, vec(link.to()), new Vec2(0.6f * link.hand(), 0.8f));
                        slider.enableLimit = limit > 0;
                        slider.lowerTranslation = -limit / 2;
                        slider.upperTranslation = limit;
                        slider.enableMotor = link.drive() > 0;
                        slider.motorSpeed = (float) link.drive();
                        slider.maxMotorForce = 10;
                        yield slider;
                    }
                    case DISTANCE -> {
                        DistanceJointDef rod = new DistanceJointDef();
                        rod.initialize(first, second, vec(link.from()), vec(link.to()));
                        rod.frequencyHz = (float) link.drive();
                        rod.dampingRatio = 0.3f;
                        yield rod;
                    }
                    case ROPE -> {
                        RopeJointDef rope = new RopeJointDef();
                        rope.bodyA = first;
                        rope.bodyB = second;
                        rope.localAnchorA.set(first.getLocalPoint(vec(link.from())));
                        rope.localAnchorB.set(second.getLocalPoint(vec(link.to())));
                        rope.maxLength = (float) link.to().minus(link.from()).length() + limit;
                        yield rope;
                    }
                    case WELD -> {
                        WeldJointDef weld = new WeldJointDef();
                        weld.initialize(first, second, vec(link.to()));
                        yield weld;
                    }
                };
        world.createJoint(joint);
    }

    @Override
    public void step() {
        world.step(DT, 8, 3);
    }

    @Override
    public Vec position(String name) {
        Vec2 at = bodies.get(name).getPosition();
        return new Vec(at.x, at.y);
    }

    @Override
    public Capture capture(double pixelsPerMeter) {
        return Capture.jbox2d(world, pixelsPerMeter);
    }

    @Override
    public void onContact(Runnable action) {
        world.setContactListener(new ContactListener() {
            @Override
            public void beginContact(Contact contact) {
                action.run();
            }

            @Override
            public void endContact(Contact contact) {}

            @Override
            public void preSolve(Contact contact, Manifold manifold) {}

            @Override
            public void postSolve(Contact contact, ContactImpulse impulse) {}
        });
    }

    private static Vec2 vec(Vec point) {
        return new Vec2((float) point.x(), (float) point.y());
    }
}
