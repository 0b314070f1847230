package org.hantei.adapter.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.ContactImpulse;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.Manifold;
import com.badlogic.gdx.physics.box2d.WorldManifold;
import com.badlogic.gdx.utils.Array;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ContactList;
import org.hantei.engine.OneWay;
import org.hantei.engine.World;

/**
 * What is done to a contact during a step: one-way platforms, conveyors, and the noting of details. It is installed only
 * once a world needs one of them.
 */
final class Box2dContacts implements ContactListener {
    private final World world;
    private final Box2dBodies units;
    private final OneWay oneWay = new OneWay();
    /** A manifold forgets earlier substeps and the impulses of continuous collision, so they are noted as they come. */
    private final ContactList noted = new ContactList();

    private boolean keepsDetails;
    private double dt;

    Box2dContacts(World world, Box2dBodies units) {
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

    void read(Array<Contact> list, ContactList out) {
        for (int i = 0; i < noted.size(); i++) {
            out.add(noted, i);
        }
        for (int i = 0; i < list.size; i++) {
            Contact contact = list.get(i);
            if (contact.isTouching() && contact.isEnabled()) {
                add(contact, out);
            }
        }
    }

    @Override
    public void preSolve(Contact contact, Manifold previous) {
        Body a = contact.getFixtureA().getBody();
        Body b = contact.getFixtureB().getBody();
        BodyDef first = world.definition(Box2dBodies.idOf(a));
        BodyDef second = world.definition(Box2dBodies.idOf(b));
        if (first.oneWay() || second.oneWay()) {
            double normalY = contact.getWorldManifold().getNormal().y;
            contact.setEnabled(oneWay.holds(party(a, first), party(b, second), normalY, dt));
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
            float[] atPoints = impulse.getNormalImpulses();
            float total = atPoints[0] + (impulse.getCount() > 1 ? atPoints[1] : 0);
            noted.add(
                    Box2dBodies.idOf(contact.getFixtureA().getBody()),
                    Box2dBodies.idOf(contact.getFixtureB().getBody()),
                    0,
                    0,
                    0,
                    0,
                    units.pixels(total));
        }
    }

    private void add(Contact contact, ContactList out) {
        int a = Box2dBodies.idOf(contact.getFixtureA().getBody());
        int b = Box2dBodies.idOf(contact.getFixtureB().getBody());
        WorldManifold manifold = out.hasDetails() ? contact.getWorldManifold() : null;
        if (manifold == null || manifold.getNumberOfContactPoints() == 0) {
            out.add(a, b);
            return;
        }
        Vector2 one = manifold.getPoints()[0];
        Vector2 other = manifold.getPoints()[manifold.getNumberOfContactPoints() - 1];
        double x = units.pixels(one.x + other.x) / 2;
        double y = units.pixels(one.y + other.y) / 2;
        out.add(a, b, manifold.getNormal().x, manifold.getNormal().y, x, y, 0);
    }

    private OneWay.Party party(Body body, BodyDef source) {
        return new OneWay.Party(
                Box2dBodies.idOf(body),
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
