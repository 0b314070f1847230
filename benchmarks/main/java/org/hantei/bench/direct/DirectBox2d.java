package org.hantei.bench.direct;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.MassData;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJointDef;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hantei.adapter.LibrarySettings;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ContactList;
import org.hantei.engine.Settings;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

final class DirectBox2d implements DirectWorld {
    private final World world;
    private final List<Body> bodies = new ArrayList<>();
    private final LibrarySettings settings;

    static DirectWorld create(Vec gravity, Settings settings) {
        Box2D.init();
        return new DirectBox2d(
                new World(new Vector2((float) gravity.x(), (float) gravity.y()), true), LibrarySettings.of(settings));
    }

    private DirectBox2d(World world, LibrarySettings settings) {
        this.world = world;
        this.settings = settings;
        world.setContinuousPhysics(settings.continuous());
    }

    @Override
    public void add(int id, BodyDef source) {
        var definition = new com.badlogic.gdx.physics.box2d.BodyDef();
        definition.type = Stream.of(com.badlogic.gdx.physics.box2d.BodyDef.BodyType.values())
                .filter(type -> type.name().equalsIgnoreCase(source.type() + "Body"))
                .findFirst()
                .orElseThrow();
        definition.position.set(
                meters(source.position().x()), meters(source.position().y()));
        definition.linearVelocity.set(
                meters(source.velocity().x()), meters(source.velocity().y()));
        definition.fixedRotation = !source.rotates();
        definition.bullet = source.bullet();
        FixtureDef fixture = new FixtureDef();
        if (source.shape() instanceof Shape.Circle circle) {
            fixture.shape = new CircleShape();
            fixture.shape.setRadius(meters(circle.radius()));
        } else {
            PolygonShape box = new PolygonShape();
            box.setAsBox(
                    meters(source.shape().width() / 2), meters(source.shape().height() / 2));
            fixture.shape = box;
        }
        fixture.friction = (float) source.friction();
        fixture.restitution = (float) source.restitution();
        fixture.isSensor = source.sensor();
        fixture.density = 1;
        Body body = world.createBody(definition);
        body.createFixture(fixture);
        MassData mass = body.getMassData();
        mass.I = source.rotates() ? mass.I * (float) source.mass() / mass.mass : 0;
        mass.mass = (float) source.mass();
        body.setMassData(mass);
        fixture.shape.dispose();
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
        hinge.initialize(bodies.get(first), bodies.get(second), new Vector2(meters(at.x()), meters(at.y())));
        world.createJoint(hinge);
    }

    @Override
    public double angle(int body) {
        return bodies.get(body).getAngle();
    }

    @Override
    public Vec position(int body) {
        Vector2 at = bodies.get(body).getPosition();
        return new Vec(at.x, at.y).times(SCALE);
    }

    @Override
    public Vec velocity(int body) {
        Vector2 velocity = bodies.get(body).getLinearVelocity();
        return new Vec(velocity.x, velocity.y).times(SCALE);
    }

    @Override
    public void setVelocity(int body, Vec velocity) {
        bodies.get(body).setLinearVelocity(meters(velocity.x()), meters(velocity.y()));
    }

    @Override
    public void step() {
        world.step(1 / 60f, settings.velocityIterations(), settings.positionIterations());
    }

    @Override
    public void readContacts(ContactList out) {
        for (var contact : world.getContactList()) {
            if (contact.isTouching()) {
                out.add((Integer) contact.getFixtureA().getBody().getUserData(), (Integer)
                        contact.getFixtureB().getBody().getUserData());
            }
        }
    }

    @Override
    public void close() {
        world.dispose();
    }

    private static float meters(double pixels) {
        return (float) (pixels / SCALE);
    }
}
