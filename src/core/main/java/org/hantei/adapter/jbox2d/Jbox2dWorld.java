package org.hantei.adapter.jbox2d;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.adapter.Box2dFamilyWorld;
import org.hantei.adapter.ShapeId;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyState;
import org.hantei.engine.BodyStates;
import org.hantei.engine.ContactList;
import org.hantei.engine.Engine;
import org.hantei.engine.Feature;
import org.hantei.engine.JointDef;
import org.hantei.engine.Settings;
import org.hantei.engine.aabb.collision.PlacedShape;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.collision.broadphase.BroadPhase;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.Profile;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointEdge;

/** Passes the contract's calls to jbox2d, converting pixels to metres. */
final class Jbox2dWorld extends Box2dFamilyWorld {
    /** jbox2d collides edges in scratch space that all its worlds share, so those with chains step in turn. */
    private static final Object EDGE_SCRATCH = new Object();

    private final Jbox2dBodies units;
    private final World world;
    private final Jbox2dContacts contacts;
    private final Jbox2dQueries queries;
    private final Map<Integer, Joint> joints = new HashMap<>();
    private final Vec2 scratch = new Vec2();
    private final Vec2 point = new Vec2();
    private final BodyState state = new BodyState();
    private Body[] bodies = new Body[0];
    private Object stepLock = new Object();

    Jbox2dWorld(Engine engine, Settings chosen, Vec gravity) {
        super(engine, chosen, gravity);
        units = new Jbox2dBodies(settings.pixelsPerMeter());
        world = chosen.flag("repair") ? new RepairedWorld(units.meters(gravity)) : new World(units.meters(gravity));
        world.setContinuousPhysics(settings.continuous());
        world.setAllowSleep(settings.sleep());
        world.setAutoClearForces(false);
        contacts = new Jbox2dContacts(this, units);
        queries = new Jbox2dQueries(world, units);
    }

    @Override
    protected Jbox2dContacts contacts() {
        return contacts;
    }

    @Override
    protected Jbox2dQueries queries() {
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
        lockIfChained(body);
    }

    @Override
    protected void rebuildBody(int id, BodyDef body) {
        units.redefine(bodies[id], id, body);
        lockIfChained(body);
    }

    private void lockIfChained(BodyDef body) {
        if (Feature.CHAINS.isUsedBy(body)) {
            stepLock = EDGE_SCRATCH;
        }
    }

    @Override
    protected void destroyBody(int id) {
        world.destroyBody(bodies[id]);
    }

    @Override
    protected void onSetVelocity(int id, double vx, double vy) {
        bodies[id].setLinearVelocity(scratch.set(units.meters(vx), units.meters(vy)));
    }

    @Override
    protected void onSetSpin(int id, double radiansPerSecond) {
        bodies[id].setAngularVelocity((float) radiansPerSecond);
    }

    @Override
    protected void onApplyForce(int id, double fx, double fy) {
        bodies[id].applyForceToCenter(scratch.set(units.meters(fx), units.meters(fy)));
    }

    @Override
    protected void onApplyTorque(int id, double torque) {
        bodies[id].applyTorque(units.squareMeters(torque));
    }

    @Override
    protected void onApplyImpulse(int id, double ix, double iy) {
        bodies[id].applyLinearImpulse(scratch.set(units.meters(ix), units.meters(iy)), bodies[id].getWorldCenter());
    }

    @Override
    protected void onApplyImpulseAt(int id, double ix, double iy, double x, double y) {
        bodies[id].applyLinearImpulse(
                scratch.set(units.meters(ix), units.meters(iy)), point.set(units.meters(x), units.meters(y)));
    }

    @Override
    protected void moveBody(int id, double x, double y) {
        bodies[id].setTransform(scratch.set(units.meters(x), units.meters(y)), bodies[id].getAngle());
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
        for (JointEdge edge = bodies[id].getJointList(); edge != null; edge = edge.next) {
            edge.other.setAwake(true);
        }
    }

    @Override
    protected void createJoint(int id, JointDef joint) {
        var made = new Jbox2dJoints(units, joint, bodies[joint.first()], bodies[joint.second()]);
        joints.put(id, world.createJoint(made.definition()));
    }

    @Override
    protected void onRemoveJoint(int id) {
        Joint joint = Objects.requireNonNull(joints.remove(id));
        // Otherwise the two would not collide until one had moved out of its box in the tree.
        for (Fixture fixture = joint.getBodyB().getFixtureList(); fixture != null; fixture = fixture.getNext()) {
            fixture.refilter();
        }
        world.destroyJoint(joint);
    }

    @Override
    protected void advance(float seconds) {
        Object lock = stepLock;
        synchronized (lock) {
            world.step(seconds, settings.velocityIterations(), settings.positionIterations());
        }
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
        Vec2 at = bodies[id].getPosition();
        Vec2 velocity = bodies[id].getLinearVelocity();
        out.set(
                units.pixels(at.x),
                units.pixels(at.y),
                units.pixels(velocity.x),
                units.pixels(velocity.y),
                bodies[id].getAngle(),
                bodies[id].getAngularVelocity());
    }

    @Override
    protected void installListener() {
        world.setContactListener(contacts);
    }

    @Override
    protected void listContacts(ContactList out) {
        for (Contact contact = world.getContactList(); contact != null; contact = contact.getNext()) {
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
        Vec2 at = bodies[id].getPosition();
        return out.place(body.shapes().get(shape), units.pixels(at.x), units.pixels(at.y), bodies[id].getAngle());
    }

    @Override
    public Map<String, Long> counters() {
        long touching = 0;
        for (Contact contact = world.getContactList(); contact != null; contact = contact.getNext()) {
            touching += contact.isTouching() ? 1 : 0;
        }
        return Map.of(CANDIDATES, (long) world.getContactCount(), CONTACTS, touching);
    }

    /** jbox2d keeps only its last substep's times, so with several there are none to give. */
    @Override
    public Map<String, Double> phaseMillis() {
        Profile profile = world.getProfile();
        Map<String, Double> millis = new LinkedHashMap<>();
        if (settings.substeps() == 1) {
            millis.put("collide", (double) profile.collide);
            millis.put("solve", (double) profile.solve - profile.broadphase);
            millis.put("broadphase", (double) profile.broadphase);
            millis.put("continuous", (double) profile.solveTOI);
        }
        return millis;
    }

    @Override
    public boolean describe(Part part, Observer observer) {
        WorldManifold manifold = new WorldManifold();
        for (Contact contact = world.getContactList(); contact != null; contact = contact.getNext()) {
            if (part == Part.CANDIDATES) {
                observer.candidate(idOf(contact.getFixtureA()), idOf(contact.getFixtureB()));
            } else if (part == Part.CONTACTS && contact.isTouching()) {
                contact.getWorldManifold(manifold);
                Stream.of(manifold.points)
                        .limit(contact.getManifold().pointCount)
                        .forEach(point ->
                                observer.contact(units.pixels(point), new Vec(manifold.normal.x, manifold.normal.y)));
            }
        }
        if (part == Part.SLEEPERS) {
            IntStream.range(0, bodies.length)
                    .filter(id -> contains(id) && !bodies[id].isAwake())
                    .forEach(observer::sleeper);
        }
        if (part == Part.STRUCTURE) {
            describeLeaves(observer);
        }
        return true;
    }

    private void describeLeaves(Observer observer) {
        BroadPhase tree = world.getContactManager().m_broadPhase;
        Vec2 far = new Vec2(Float.MAX_VALUE, Float.MAX_VALUE);
        tree.query(
                proxy -> {
                    AABB leaf = tree.getFatAABB(proxy);
                    observer.structure(
                            Bounds.around(List.of(units.pixels(leaf.lowerBound), units.pixels(leaf.upperBound))));
                    return true;
                },
                new AABB(far.negate(), far));
    }

    private static int idOf(Fixture fixture) {
        return Jbox2dBodies.idOf(fixture).body();
    }
}
