package org.hantei.adapter.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.ContactImpulse;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.Manifold;
import com.badlogic.gdx.physics.box2d.WorldManifold;
import org.hantei.adapter.Box2dFamilyContacts;
import org.hantei.adapter.ShapeId;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ContactList;
import org.hantei.engine.OneWay;
import org.hantei.geometry.Vec;

/** Reads and changes Box2D's contacts. */
final class Box2dContacts extends Box2dFamilyContacts<Contact> implements ContactListener {
    private final Box2dWorld world;
    private final Box2dBodies units;

    Box2dContacts(Box2dWorld world, Box2dBodies units) {
        super(world);
        this.world = world;
        this.units = units;
    }

    @Override
    public void preSolve(Contact contact, Manifold previous) {
        beforeSolving(contact);
    }

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {
        if (keepsDetails()) {
            float[] atPoints = impulse.getNormalImpulses();
            noteImpulse(contact, units.pixels(atPoints[0] + (impulse.getCount() > 1 ? atPoints[1] : 0)));
        }
    }

    @Override
    protected void describe(Contact contact, ContactList out) {
        WorldManifold manifold = contact.getWorldManifold();
        if (manifold.getNumberOfContactPoints() > 0) {
            Vector2 one = manifold.getPoints()[0];
            Vector2 other = manifold.getPoints()[manifold.getNumberOfContactPoints() - 1];
            double x = units.pixels(one.x + other.x) / 2;
            out.addDetails(manifold.getNormal().x, manifold.getNormal().y, x, units.pixels(one.y + other.y) / 2, 0);
        }
    }

    @Override
    protected double normalDownward(Contact contact) {
        Vector2 normal = contact.getWorldManifold().getNormal();
        return oneWay.downward(normal.x, normal.y);
    }

    @Override
    protected OneWay.Party party(ShapeId shape, BodyDef source) {
        Body body = world.body(shape.body());
        Vec velocity = units.pixels(body.getLinearVelocity());
        double vy = oneWay.downward(velocity.x(), velocity.y());
        return new OneWay.Party(
                shape.body(), source, shape.index(), units.pixels(body.getPosition()), body.getAngle(), vy);
    }

    @Override
    protected ShapeId first(Contact contact) {
        return Box2dBodies.idOf(contact.getFixtureA());
    }

    @Override
    protected ShapeId second(Contact contact) {
        return Box2dBodies.idOf(contact.getFixtureB());
    }

    @Override
    protected void disable(Contact contact) {
        contact.setEnabled(false);
    }

    @Override
    protected void setTangentSpeed(Contact contact, double speed) {
        contact.setTangentSpeed(units.meters(speed));
    }

    @Override
    public void beginContact(Contact contact) {}

    @Override
    public void endContact(Contact contact) {}
}
