package org.hantei.adapter.jbox2d;

import org.hantei.engine.BodyDef;
import org.hantei.engine.ContactList;
import org.hantei.engine.OneWay;
import org.hantei.engine.World;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.contacts.Contact;

/**
 * What is done to a contact during a step: one-way platforms, conveyors, and the noting of details. It is installed only
 * once a world needs one of them.
 */
final class Jbox2dContacts implements ContactListener {
    private final World world;
    private final Jbox2dBodies units;
    private final OneWay oneWay = new OneWay();
    private final WorldManifold manifold = new WorldManifold();
    /** A manifold forgets earlier substeps and the impulses of continuous collision, so they are noted as they come. */
    private final ContactList noted = new ContactList();

    private boolean keepsDetails;
    private double dt;

    Jbox2dContacts(World world, Jbox2dBodies units) {
        this.world = world;
        this.units = units;
    }

    void keepDetails() {
        keepsDetails = true;
    }

    void beginStep() {
        noted.clear(keepsDetails);
    }

    void beginSubstep(double seconds) {
        dt = seconds;
        oneWay.nextStep();
    }

    void read(Contact list, ContactList out) {
        for (int i = 0; i < noted.size(); i++) {
            out.add(noted, i);
        }
        for (Contact contact = list; contact != null; contact = contact.getNext()) {
            if (contact.isTouching() && contact.isEnabled()) {
                add(contact, out);
            }
        }
    }

    @Override
    public void preSolve(Contact contact, Manifold previous) {
        Body a = contact.getFixtureA().getBody();
        Body b = contact.getFixtureB().getBody();
        BodyDef first = world.definition(Jbox2dBodies.idOf(a));
        BodyDef second = world.definition(Jbox2dBodies.idOf(b));
        if (first.oneWay() || second.oneWay()) {
            contact.getWorldManifold(manifold);
            contact.setEnabled(oneWay.holds(party(a, first), party(b, second), manifold.normal.y, dt));
        }
        if (first.surfaceSpeed() != 0 || second.surfaceSpeed() != 0) {
            contact.setTangentSpeed(-units.meters(first.surfaceSpeed() + second.surfaceSpeed()));
        }
        if (keepsDetails && contact.isEnabled()) {
            add(contact, noted);
        }
    }

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {
        if (keepsDetails) {
            float total = impulse.normalImpulses[0] + (impulse.count > 1 ? impulse.normalImpulses[1] : 0);
            noted.add(
                    Jbox2dBodies.idOf(contact.getFixtureA().getBody()),
                    Jbox2dBodies.idOf(contact.getFixtureB().getBody()),
                    0,
                    0,
                    0,
                    0,
                    units.pixels(total));
        }
    }

    private void add(Contact contact, ContactList out) {
        int a = Jbox2dBodies.idOf(contact.getFixtureA().getBody());
        int b = Jbox2dBodies.idOf(contact.getFixtureB().getBody());
        int points = contact.getManifold().pointCount;
        if (!out.hasDetails() || points == 0) {
            out.add(a, b);
            return;
        }
        contact.getWorldManifold(manifold);
        Vec2 one = manifold.points[0];
        Vec2 other = manifold.points[points - 1];
        double x = units.pixels(one.x + other.x) / 2;
        double y = units.pixels(one.y + other.y) / 2;
        out.add(a, b, manifold.normal.x, manifold.normal.y, x, y, 0);
    }

    private OneWay.Party party(Body body, BodyDef source) {
        return new OneWay.Party(
                Jbox2dBodies.idOf(body),
                source,
                units.pixels(body.getPosition()),
                body.getAngle(),
                units.pixels(body.getLinearVelocity().y));
    }

    @Override
    public void beginContact(Contact contact) {}

    @Override
    public void endContact(Contact contact) {}
}
