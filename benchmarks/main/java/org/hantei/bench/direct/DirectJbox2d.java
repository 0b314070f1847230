package org.hantei.bench.direct;

import java.util.ArrayList;
import java.util.List;
import org.hantei.adapter.LibrarySettings;
import org.hantei.adapter.jbox2d.RepairedWorld;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ContactList;
import org.hantei.engine.Settings;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.RevoluteJointDef;

final class DirectJbox2d implements DirectWorld {
    private final World world;
    private final List<Body> bodies = new ArrayList<>();
    private final LibrarySettings settings;

    DirectJbox2d(Vec gravity, Settings chosen) {
        Vec2 down = new Vec2((float) gravity.x(), (float) gravity.y());
        settings = LibrarySettings.of(chosen);
        world = chosen.flag("repair") ? new RepairedWorld(down) : new World(down);
        world.setContinuousPhysics(settings.continuous());
    }

    @Override
    public void add(int id, BodyDef source) {
        var definition = new org.jbox2d.dynamics.BodyDef();
        definition.type = org.jbox2d.dynamics.BodyType.valueOf(source.type().name());
        definition.position = meters(source.position());
        definition.linearVelocity = meters(source.velocity());
        definition.fixedRotation = !source.rotates();
        definition.bullet = source.bullet();
        Vec2 half = meters(new Vec(source.shape().width(), source.shape().height()).times(0.5));
        PolygonShape box = new PolygonShape();
        box.setAsBox(half.x, half.y);
        CircleShape circle = new CircleShape();
        circle.m_radius = half.x;
        Body body = world.createBody(definition);
        Fixture fixture = body.createFixture(source.shape() instanceof Shape.Circle ? circle : box, 1);
        fixture.setFriction((float) source.friction());
        fixture.setRestitution((float) source.restitution());
        fixture.setSensor(source.sensor());
        var mass = new org.jbox2d.collision.shapes.MassData();
        body.getMassData(mass);
        mass.I *= (float) source.mass() / mass.mass;
        mass.mass = (float) source.mass();
        body.setMassData(mass);
        body.setUserData(id);
        if (id == bodies.size()) {
            bodies.add(body);
        } else {
            bodies.set(id, body);
        }
    }

    @Override
    public void remove(int body) {
        world.destroyBody(bodies.get(body));
    }

    @Override
    public void hinge(int first, int second, Vec at) {
        RevoluteJointDef hinge = new RevoluteJointDef();
        hinge.initialize(bodies.get(first), bodies.get(second), meters(at));
        world.createJoint(hinge);
    }

    @Override
    public double angle(int body) {
        return bodies.get(body).getAngle();
    }

    @Override
    public Vec position(int body) {
        return pixels(bodies.get(body).getPosition());
    }

    @Override
    public Vec velocity(int body) {
        return pixels(bodies.get(body).getLinearVelocity());
    }

    @Override
    public void setVelocity(int body, Vec velocity) {
        bodies.get(body).setLinearVelocity(meters(velocity));
    }

    @Override
    public void step() {
        world.step(1 / 60f, settings.velocityIterations(), settings.positionIterations());
    }

    @Override
    public void readContacts(ContactList out) {
        for (var contact = world.getContactList(); contact != null; contact = contact.getNext()) {
            if (contact.isTouching()) {
                out.add((Integer) contact.getFixtureA().getBody().getUserData(), (Integer)
                        contact.getFixtureB().getBody().getUserData());
            }
        }
    }

    private static Vec2 meters(Vec pixels) {
        return new Vec2((float) (pixels.x() / SCALE), (float) (pixels.y() / SCALE));
    }

    private static Vec pixels(Vec2 meters) {
        return new Vec(meters.x * SCALE, meters.y * SCALE);
    }
}
