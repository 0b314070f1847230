package org.hantei.adapter.dyn4j;

import org.dyn4j.collision.continuous.TimeOfImpact;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.contact.SolvedContact;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.CollisionData;
import org.dyn4j.world.ContactCollisionData;
import org.dyn4j.world.ManifoldCollisionData;
import org.dyn4j.world.World;
import org.dyn4j.world.listener.CollisionListenerAdapter;
import org.dyn4j.world.listener.ContactListenerAdapter;
import org.dyn4j.world.listener.TimeOfImpactListenerAdapter;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ContactList;
import org.hantei.engine.OneWay;
import org.hantei.geometry.Vec;

/**
 * What is done to a contact during a step: one-way platforms, conveyors, and the noting of details. Each listener is
 * installed only once a world needs it.
 */
final class Dyn4jContacts {
    private final World<NumberedBody> world;
    private final double scale;
    private final OneWay oneWay;
    private final ContactList solved = new ContactList();
    private boolean hasOneWay;
    private boolean hasConveyor;
    private boolean keepsDetails;
    private double dt;

    Dyn4jContacts(World<NumberedBody> world, double scale, Vec gravity) {
        oneWay = new OneWay(gravity);
        this.world = world;
        this.scale = scale;
        world.addTimeOfImpactListener(new ImpactVeto());
    }

    void provideFor(BodyDef body) {
        if (body.oneWay() && !hasOneWay) {
            hasOneWay = true;
            world.addCollisionListener(new OneWayVeto());
        }
        if (body.surfaceSpeed() != 0 && !hasConveyor) {
            hasConveyor = true;
            world.addContactListener(new Conveyors());
        }
    }

    void keepDetails() {
        keepsDetails = true;
        world.addContactListener(new Details());
    }

    void beginStep() {
        solved.clear(keepsDetails);
    }

    void beginSubstep(double seconds) {
        dt = seconds;
        oneWay.nextStep();
    }

    /**
     * dyn4j finds a contact at the end of one step and solves it in the next. With details it is listed once it has been
     * solved, as in Box2D, so that a hit begins with its impulse.
     */
    void read(ContactList out) {
        for (int i = 0; i < solved.size(); i++) {
            out.add(solved, i);
        }
        world.getCollisionDataIterator().forEachRemaining(pair -> {
            if (pair.isManifoldCollision()
                    && (!solved.hasDetails() || pair.getContactConstraint().isSensor())) {
                add(pair, out);
            }
        });
    }

    /** dyn4j's normal points from the second body to the first, so they are added in that order. */
    private static void add(CollisionData<NumberedBody, BodyFixture> pair, ContactList out) {
        out.add(
                pair.getBody2().id,
                NumberedBody.shapeOf(pair.getFixture2()),
                pair.getBody1().id,
                NumberedBody.shapeOf(pair.getFixture1()));
    }

    private double downward(Vector2 vector) {
        return oneWay.downward(vector.x, vector.y);
    }

    private final class Details extends ContactListenerAdapter<NumberedBody> {
        @Override
        public void postSolve(ContactCollisionData<NumberedBody> pair, SolvedContact contact) {
            Vector2 normal = pair.getContactConstraint().getNormal();
            add(pair, solved);
            solved.addDetails(
                    normal.x,
                    normal.y,
                    contact.getPoint().x * scale,
                    contact.getPoint().y * scale,
                    contact.isSolved() ? contact.getNormalImpulse() * scale : 0);
        }
    }

    private final class Conveyors extends ContactListenerAdapter<NumberedBody> {
        @Override
        public void collision(ContactCollisionData<NumberedBody> pair) {
            double speed = pair.getBody1().source.surfaceSpeed()
                    + pair.getBody2().source.surfaceSpeed();
            pair.getContactConstraint().setTangentSpeed(-speed / scale);
        }
    }

    private final class OneWayVeto extends CollisionListenerAdapter<NumberedBody, BodyFixture> {
        @Override
        public boolean collision(ManifoldCollisionData<NumberedBody, BodyFixture> pair) {
            BodyDef a = pair.getBody1().source;
            BodyDef b = pair.getBody2().source;
            // dyn4j's normal points from the second body to the first.
            return !(a.oneWay() || b.oneWay())
                    || pair.getFixture1().isSensor()
                    || pair.getFixture2().isSensor()
                    || oneWay.holds(
                            party(pair.getBody2(), pair.getFixture2()),
                            party(pair.getBody1(), pair.getFixture1()),
                            downward(pair.getManifold().getNormal()),
                            dt);
        }

        private OneWay.Party party(NumberedBody body, BodyFixture fixture) {
            Transform at = body.getTransform();
            Vec position = new Vec(at.getTranslationX() * scale, at.getTranslationY() * scale);
            return new OneWay.Party(
                    body.id,
                    body.source,
                    NumberedBody.shapeOf(fixture),
                    position,
                    at.getRotationAngle(),
                    downward(body.getLinearVelocity()) * scale);
        }
    }

    /** Left alone, continuous collision would stop a sensor at a wall, and a body under a one-way platform. */
    private final class ImpactVeto extends TimeOfImpactListenerAdapter<NumberedBody> {
        @Override
        public boolean collision(NumberedBody a, BodyFixture fixtureA, NumberedBody b, BodyFixture fixtureB) {
            return !fixtureA.isSensor() && !fixtureB.isSensor();
        }

        @Override
        public boolean collision(
                NumberedBody a, BodyFixture fixtureA, NumberedBody b, BodyFixture fixtureB, TimeOfImpact impact) {
            double normalY = downward(impact.getSeparation().getNormal());
            return !(a.source.oneWay() || b.source.oneWay()) || OneWay.facesUp(a.source.oneWay() ? normalY : -normalY);
        }
    }
}
