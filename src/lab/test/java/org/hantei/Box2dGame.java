package org.hantei;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.ContactImpulse;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.JointDef;
import com.badlogic.gdx.physics.box2d.Manifold;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.physics.box2d.joints.DistanceJointDef;
import com.badlogic.gdx.physics.box2d.joints.PrismaticJointDef;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJointDef;
import com.badlogic.gdx.physics.box2d.joints.RopeJointDef;
import com.badlogic.gdx.physics.box2d.joints.WeldJointDef;
import java.util.HashMap;
import java.util.Map;
import org.hantei.geometry.Vec;

final class Box2dGame implements GameWorld {
    static {
        Box2D.init();
    }

    final World world = new World(new Vector2(0, -10), true);
    final Map<String, Body> bodies = new HashMap<>();

    @Override
    public void add(Thing thing) {
        BodyDef definition = new BodyDef();
        definition.type = switch (thing.type()) {
            case STATIC -> BodyDef.BodyType.StaticBody;
            case KINEMATIC -> BodyDef.BodyType.KinematicBody;
            case DYNAMIC -> BodyDef.BodyType.DynamicBody;
        };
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
            fixture.filter.categoryBits = (short) part.filter()[0];
            fixture.filter.maskBits = (short) part.filter()[1];
            fixture.filter.groupIndex = (short) part.filter()[2];
            body.createFixture(fixture);
            fixture.shape.dispose();
        }
    }

    private static Shape shape(Part part) {
        Vector2[] points = part.points().stream().map(Box2dGame::vec).toArray(Vector2[]::new);
        if (part.chain()) {
            ChainShape chain = new ChainShape();
            chain.createChain(points);
            return chain;
        }
        if (points.length == 1) {
            CircleShape circle = new CircleShape();
            circle.setPosition(points[0]);
            circle.setRadius((float) part.radius());
            return circle;
        }
        PolygonShape polygon = new PolygonShape();
        polygon.set(points);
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
                        slider.initialize(first, second, vec(link.to()), new Vector2(0.6f * link.hand(), 0.8f));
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
        Vector2 at = bodies.get(name).getPosition();
        return new Vec(at.x, at.y);
    }

    @Override
    public Capture capture(double pixelsPerMeter) {
        return Capture.box2d(world, pixelsPerMeter);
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

    @Override
    public void close() {
        world.dispose();
    }

    private static Vector2 vec(Vec point) {
        return new Vector2((float) point.x(), (float) point.y());
    }
}
