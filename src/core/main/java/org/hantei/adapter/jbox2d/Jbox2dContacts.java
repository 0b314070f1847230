package org.hantei.adapter.jbox2d;

import org.hantei.adapter.Box2dFamilyContacts;
import org.hantei.adapter.ShapeId;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ContactList;
import org.hantei.engine.OneWay;
import org.hantei.geometry.Vec;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.contacts.Contact;

/** Reads and changes jbox2d's contacts. */
final class Jbox2dContacts extends Box2dFamilyContacts<Contact> implements ContactListener {
    private final Jbox2dWorld world;
    private final Jbox2dBodies units;
    private final WorldManifold manifold = new WorldManifold();

    Jbox2dContacts(Jbox2dWorld world, Jbox2dBodies units) {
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
            float[] atPoints = impulse.normalImpulses;
            noteImpulse(contact, units.pixels(atPoints[0] + (impulse.count > 1 ? atPoints[1] : 0)));
        }
    }

    @Override
    protected void describe(Contact contact, ContactList out) {
        int points = contact.getManifold().pointCount;
        if (points > 0) {
            contact.getWorldManifold(manifold);
            Vec2 one = manifold.points[0];
            Vec2 other = manifold.points[points - 1];
            double x = units.pixels(one.x + other.x) / 2;
            out.addDetails(manifold.normal.x, manifold.normal.y, x, units.pixels(one.y + other.y) / 2, 0);
        }
    }

    @Override
    protected double normalDownward(Contact contact) {
        contact.getWorldManifold(manifold);
        return oneWay.downward(manifold.normal.x, manifold.normal.y);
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
        return Jbox2dBodies.idOf(contact.getFixtureA());
    }

    @Override
    protected ShapeId second(Contact contact) {
        return Jbox2dBodies.idOf(contact.getFixtureB());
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
