package org.hantei.adapter.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.Joint;
import com.badlogic.gdx.physics.box2d.JointEdge;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.Array;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.hantei.adapter.Box2dFamilyWorld;
import org.hantei.adapter.ShapeId;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyState;
import org.hantei.engine.BodyStates;
import org.hantei.engine.ContactList;
import org.hantei.engine.Engine;
import org.hantei.engine.JointDef;
import org.hantei.engine.Settings;
import org.hantei.engine.aabb.collision.PlacedShape;
import org.hantei.geometry.Vec;

/** Passes the contract's calls to native Box2D, converting pixels to metres. */
final class Box2dWorld extends Box2dFamilyWorld {
    private final Box2dBodies units;
    private final World world;
    private final Box2dContacts contacts;
    private final Box2dQueries queries;
    private final Map<Integer, Joint> joints = new HashMap<>();
    /** Each getter crosses into native code, so an angle is fetched only for these, which rotate or have spun. */
    private final BitSet turning = new BitSet();

    private final BodyState state = new BodyState();
    private Body[] bodies = new Body[0];

    /** Returns the supertype, so that the engine can be listed without loading this class and gdx-box2d with it. */
    static org.hantei.engine.World open(Engine engine, Settings chosen, Vec gravity) {
        return new Box2dWorld(engine, chosen, gravity);
    }

    private Box2dWorld(Engine engine, Settings chosen, Vec gravity) {
        super(engine, chosen, gravity);
        units = new Box2dBodies(settings.pixelsPerMeter());
        world = new World(units.meters(gravity), settings.sleep());
        world.setContinuousPhysics(settings.continuous());
        world.setAutoClearForces(false);
        contacts = new Box2dContacts(this, units);
        queries = new Box2dQueries(world, units, this);
    }

    @Override
    protected Box2dContacts contacts() {
        return contacts;
    }

    @Override
    protected Box2dQueries queries() {
        return queries;
    }

    Body body(int id) {
        return bodies[id];
    }

    @Override
    protected void createBody(int id, BodyDef body) {
        if (id >= bodies.length) {
            bodies = Arrays.copyOf(bodies, 2 * id + 16);
        }
        bodies[id] = units.create(world, id, body);
        turning.set(id, body.rotates() || body.spin() != 0);
    }

    @Override
    protected void rebuildBody(int id, BodyDef body) {
        units.redefine(bodies[id], id, body);
    }

    @Override
    protected void destroyBody(int id) {
        world.destroyBody(bodies[id]);
    }

    @Override
    protected void onSetVelocity(int id, double vx, double vy) {
        bodies[id].setLinearVelocity(units.meters(vx), units.meters(vy));
    }

    @Override
    protected void onSetSpin(int id, double radiansPerSecond) {
        turning.set(id);
        bodies[id].setAngularVelocity((float) radiansPerSecond);
    }

    @Override
    protected void onApplyForce(int id, double fx, double fy) {
        bodies[id].applyForceToCenter(units.meters(fx), units.meters(fy), true);
    }

    @Override
    protected void onApplyTorque(int id, double torque) {
        bodies[id].applyTorque(units.squareMeters(torque), true);
    }

    @Override
    protected void onApplyImpulse(int id, double ix, double iy) {
        Vector2 centre = bodies[id].getWorldCenter();
        bodies[id].applyLinearImpulse(units.meters(ix), units.meters(iy), centre.x, centre.y, true);
    }

    @Override
    protected void onApplyImpulseAt(int id, double ix, double iy, double x, double y) {
        bodies[id].applyLinearImpulse(units.meters(ix), units.meters(iy), units.meters(x), units.meters(y), true);
    }

    @Override
    protected void moveBody(int id, double x, double y) {
        bodies[id].setTransform(units.meters(x), units.meters(y), bodies[id].getAngle());
    }

    @Override
    protected boolean isAwake(int id) {
        return bodies[id].isAwake();
    }

    @Override
    protected void setAwake(int id, boolean awake) {
        bodies[id].setAwake(awake);
    }

    @Override
    protected void wakeBodiesJoinedTo(int id) {
        Array<JointEdge> edges = bodies[id].getJointList();
        for (int i = 0; i < edges.size; i++) {
            edges.get(i).other.setAwake(true);
        }
    }

    @Override
    protected void createJoint(int id, JointDef joint) {
        var made = new Box2dJoints(units, joint, bodies[joint.first()], bodies[joint.second()]);
        joints.put(id, world.createJoint(made.definition()));
    }

    @Override
    protected void onRemoveJoint(int id) {
        Joint joint = Objects.requireNonNull(joints.remove(id));
        // Otherwise the two would not collide until one had moved out of its box in the tree.
        joint.getBodyB().getFixtureList().forEach(Fixture::refilter);
        world.destroyJoint(joint);
    }

    @Override
    protected void advance(float seconds) {
        world.step(seconds, settings.velocityIterations(), settings.positionIterations());
    }

    @Override
    protected void clearForces() {
        world.clearForces();
    }

    @Override
    protected void onRead(BodyStates out) {
        for (int id = 0; id < bodies.length; id++) {
            if (contains(id)) {
                onRead(id, state);
                out.set(id, state);
            }
        }
    }

    @Override
    protected void onRead(int id, BodyState out) {
        Vector2 at = bodies[id].getPosition();
        Vector2 velocity = bodies[id].getLinearVelocity();
        out.set(
                units.pixels(at.x),
                units.pixels(at.y),
                units.pixels(velocity.x),
                units.pixels(velocity.y),
                angleOf(id, definition(id)),
                turning.get(id) ? bodies[id].getAngularVelocity() : 0);
    }

    @Override
    protected void installListener() {
        world.setContactListener(contacts);
    }

    @Override
    protected void listContacts(ContactList out) {
        Array<Contact> list = world.getContactList();
        for (int i = 0; i < list.size; i++) {
            Contact contact = list.get(i);
            if (contact.isTouching() && contact.isEnabled()) {
                contacts.add(contact, out);
            }
        }
    }

    @Override
    public void forEachNear(double minX, double minY, double maxX, double maxY, Consumer<ShapeId> visitor) {
        queries.forEachNear(minX, minY, maxX, maxY, visitor);
    }

    @Override
    public PlacedShape place(int id, BodyDef body, int shape, PlacedShape out) {
        Vector2 at = bodies[id].getPosition();
        return out.place(body.shapes().get(shape), units.pixels(at.x), units.pixels(at.y), angleOf(id, body));
    }

    private double angleOf(int id, BodyDef body) {
        return turning.get(id) ? bodies[id].getAngle() : body.angle();
    }

    @Override
    protected void onClose() {
        world.dispose();
    }

    @Override
    public Map<String, Long> counters() {
        long touching = 0;
        for (Contact contact : new Array.ArrayIterator<>(world.getContactList())) {
            touching += contact.isTouching() ? 1 : 0;
        }
        return Map.of(CANDIDATES, (long) world.getContactCount(), CONTACTS, touching);
    }

    /** The binding does not expose Box2D's profile. */
    @Override
    public Map<String, Double> phaseMillis() {
        return Map.of();
    }

    @Override
    public boolean describe(Part part, Observer observer) {
        switch (part) {
            case CANDIDATES ->
                world.getContactList()
                        .forEach(pair -> observer.candidate(idOf(pair.getFixtureA()), idOf(pair.getFixtureB())));
            case CONTACTS ->
                world.getContactList().forEach(pair -> {
                    var manifold = pair.getWorldManifold();
                    for (int i = 0; pair.isTouching() && i < manifold.getNumberOfContactPoints(); i++) {
                        observer.contact(
                                units.pixels(manifold.getPoints()[i]),
                                new Vec(manifold.getNormal().x, manifold.getNormal().y));
                    }
                });
            case SLEEPERS ->
                IntStream.range(0, bodies.length)
                        .filter(id -> contains(id) && !bodies[id].isAwake())
                        .forEach(observer::sleeper);
            case STRUCTURE -> {
                return false;
            }
        }
        return true;
    }

    private static int idOf(Fixture fixture) {
        return Box2dBodies.idOf(fixture).body();
    }
}
