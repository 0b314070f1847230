package org.hantei;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dyn4j.collision.CategoryFilter;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.contact.Contact;
import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.dynamics.joint.PrismaticJoint;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.dynamics.joint.WeldJoint;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.ContactCollisionData;
import org.dyn4j.world.World;
import org.dyn4j.world.listener.ContactListenerAdapter;
import org.dyn4j.world.listener.TimeOfImpactListenerAdapter;
import org.hantei.engine.BodyType;
import org.hantei.engine.JointDef;
import org.hantei.geometry.Vec;

final class Dyn4jGame implements GameWorld {
    final World<Body> world = new World<>();
    final Map<String, Body> bodies = new HashMap<>();

    /** dyn4j's continuous collision would stop a sensor at a wall. The adapter prevents that, and so does this game. */
    Dyn4jGame() {
        world.addTimeOfImpactListener(new TimeOfImpactListenerAdapter<>() {
            @Override
            public boolean collision(Body first, BodyFixture one, Body second, BodyFixture other) {
                return !one.isSensor() && !other.isSensor();
            }
        });
    }

    @Override
    public void add(Thing thing) {
        Body body = new Body();
        for (Part part : thing.parts()) {
            for (Convex shape : shapes(part)) {
                BodyFixture fixture = body.addFixture(shape, part.density(), part.friction(), 0);
                fixture.setSensor(part.sensor());
                if (part.filter()[0] != 1 || part.filter()[1] != 0xFFFF) {
                    fixture.setFilter(new CategoryFilter(part.filter()[0], part.filter()[1]));
                }
            }
        }
        MassType free = thing.fixedRotation() ? MassType.FIXED_ANGULAR_VELOCITY : MassType.NORMAL;
        body.setMass(thing.type() == BodyType.DYNAMIC ? free : MassType.INFINITE);
        body.rotate(thing.motion().angle());
        body.translate(vec(thing.motion().position()));
        body.setLinearVelocity(vec(thing.motion().velocity()));
        body.setAngularVelocity(thing.motion().spin());
        body.setLinearDamping(thing.damping());
        body.setAtRest(thing.asleep());
        body.setUserData(thing.name());
        world.addBody(body);
        bodies.put(thing.name(), body);
    }

    private static List<? extends Convex> shapes(Part part) {
        Vector2[] points = part.points().stream().map(Dyn4jGame::vec).toArray(Vector2[]::new);
        if (points.length == 1) {
            Circle circle = new Circle(part.radius());
            circle.translate(points[0]);
            return List.of(circle);
        }
        return part.chain() ? Geometry.createLinks(points, false) : List.of(Geometry.createPolygon(points));
    }

    @Override
    public void add(Link link) {
        Body first = bodies.get(link.first());
        Body second = bodies.get(link.second());
        Joint<Body> joint =
                switch (link.type()) {
                    case HINGE -> {
                        var hinge = new RevoluteJoint<>(first, second, vec(link.from()));
                        hinge.setLimits(link.lowerAngle(), link.upperAngle());
                        hinge.setLimitsEnabled(link.limit() > 0);
                        hinge.setMotorEnabled(link.drive() > 0);
                        hinge.setMotorSpeed(link.hand() * link.drive());
                        hinge.setMaximumMotorTorqueEnabled(true);
                        hinge.setMaximumMotorTorque(10);
                        yield hinge;
                    }
                    case SLIDER -> {
                        var slider = new PrismaticJoint<>(
                                first, second, vec(link.to()), new Vector2(0.6 * link.hand(), 0.8));
                        slider.setLimits(-link.limit() / 2, link.limit());
                        slider.setLowerLimitEnabled(link.limit() > 0);
                        slider.setMotorEnabled(link.drive() > 0);
                        slider.setMotorSpeed(link.drive());
                        yield slider;
                    }
                    case DISTANCE, ROPE ->
                        distance(link, new DistanceJoint<>(first, second, vec(link.from()), vec(link.to())));
                    case WELD -> new WeldJoint<>(first, second, vec(link.to()));
                };
        world.addJoint(joint);
    }

    private static Joint<Body> distance(Link link, DistanceJoint<Body> rod) {
        if (link.type() == JointDef.Type.ROPE) {
            rod.setLimitsEnabled(0, rod.getRestDistance() + link.limit());
        } else if (link.drive() > 0) {
            rod.setSpringEnabled(true);
            rod.setSpringDamperEnabled(link.limit() > 0);
            rod.setSpringStiffness(50 * link.drive());
        }
        return rod;
    }

    @Override
    public void step() {
        world.step(1);
    }

    @Override
    public Vec position(String name) {
        Vector2 at = bodies.get(name).getTransform().getTranslation();
        return new Vec(at.x, at.y);
    }

    @Override
    public Capture capture(double pixelsPerMeter) {
        return Capture.dyn4j(world, pixelsPerMeter);
    }

    @Override
    public void onContact(Runnable action) {
        world.addContactListener(new ContactListenerAdapter<>() {
            @Override
            public void begin(ContactCollisionData<Body> pair, Contact contact) {
                action.run();
            }
        });
    }

    private static Vector2 vec(Vec point) {
        return new Vector2(point.x(), point.y());
    }
}
