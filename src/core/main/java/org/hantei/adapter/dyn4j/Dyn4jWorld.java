package org.hantei.adapter.dyn4j;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Observer;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.WorldCollisionData;
import org.hantei.adapter.LibraryWorld;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyState;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.Engine;
import org.hantei.engine.JointDef;
import org.hantei.engine.Settings;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** Passes the contract's calls to dyn4j, converting pixels to metres. */
final class Dyn4jWorld extends LibraryWorld {
    private record Push(NumberedBody body, Vector2 force, double torque) {}

    private final TimedWorld world = new TimedWorld();
    private final BodyState state = new BodyState();
    private final double scale;
    private final double bounceThreshold;
    private final boolean repair;
    private final Dyn4jContacts contacts;
    private final Dyn4jQueries queries;
    private final Map<Integer, Joint<NumberedBody>> joints = new HashMap<>();
    /** dyn4j forgets a force after each of its steps, so they are kept here for every substep. */
    private final List<Push> pushes = new ArrayList<>();

    /** The bodies that were added asleep since the last step. */
    private final BitSet startingAsleep = new BitSet();

    private NumberedBody[] bodies = new NumberedBody[0];

    Dyn4jWorld(Engine engine, Settings chosen, Vec gravity) {
        super(engine, chosen, gravity);
        scale = settings.pixelsPerMeter();
        bounceThreshold = chosen.number("bounceThreshold");
        repair = chosen.flag("repair");
        Dyn4jSetup.apply(world, chosen);
        world.setGravity(gravity.x() / scale, gravity.y() / scale);
        contacts = new Dyn4jContacts(world, scale, gravity);
        queries = new Dyn4jQueries(world, scale);
    }

    @Override
    protected void onAdd(int id, BodyDef body) {
        if (id >= bodies.length) {
            bodies = Arrays.copyOf(bodies, 2 * id + 16);
        }
        bodies[id] = new NumberedBody(id, body, scale, bounceThreshold);
        world.addBody(bodies[id]);
        startingAsleep.set(id, body.sleep() == BodyDef.Sleep.ASLEEP);
        bodies[id].setAtRest(startingAsleep.get(id));
        contacts.provideFor(body);
        arrive(bodies[id]);
    }

    @Override
    protected void onRedefine(int id, BodyDef body) {
        leave(bodies[id]);
        bodies[id].redefine(body, scale, bounceThreshold);
        world.setUpdateRequired(true);
        contacts.provideFor(body);
        arrive(bodies[id]);
    }

    @Override
    protected void onRemove(int id) {
        leave(bodies[id]);
        world.removeBody(bodies[id]);
    }

    @Override
    protected void onTeleport(int id, double x, double y) {
        leave(bodies[id]);
        bodies[id].getTransform().setTranslation(x / scale, y / scale);
        world.getBroadphaseDetector().update(bodies[id]);
        world.setUpdateRequired(true);
        arrive(bodies[id]);
    }

    /** dyn4j would leave what a body held up asleep in mid-air. */
    private void leave(NumberedBody body) {
        body.setAtRest(false);
        world.getInContactBodies(body, false).forEach(neighbour -> neighbour.setAtRest(false));
        world.getJoinedBodies(body).forEach(partner -> partner.setAtRest(false));
    }

    /**
     * Nor does it wake a sleeper that a wall is put on. Other bodies are found by the search that ends the next step, as
     * in a game: asking for an update after each spawn would make dyn4j search twice in that step.
     */
    private void arrive(NumberedBody body) {
        if (body.source.type() != BodyType.DYNAMIC && !body.source.sensor()) {
            world.setUpdateRequired(true);
            world.getBroadphaseDetector()
                    .detectIterator(body.createAABB())
                    .forEachRemaining(near -> disturb(near.getBody()));
        }
    }

    /** Wakes a body, unless it starts asleep and the level is still being built round it. */
    private void disturb(NumberedBody body) {
        if (!startingAsleep.get(body.id)) {
            body.setAtRest(false);
        }
    }

    @Override
    protected void onSetVelocity(int id, double vx, double vy) {
        bodies[id].setLinearVelocity(vx / scale, vy / scale);
        bodies[id].setAtRest(false);
    }

    @Override
    protected void onSetSpin(int id, double radiansPerSecond) {
        bodies[id].turning = true;
        bodies[id].setAngularVelocity(radiansPerSecond);
        bodies[id].setAtRest(false);
    }

    @Override
    protected void onApplyForce(int id, double fx, double fy) {
        pushes.add(new Push(bodies[id], new Vector2(fx / scale, fy / scale), 0));
    }

    @Override
    protected void onApplyTorque(int id, double torque) {
        pushes.add(new Push(bodies[id], new Vector2(), torque / (scale * scale)));
    }

    @Override
    protected void onApplyImpulse(int id, double ix, double iy) {
        bodies[id].applyImpulse(new Vector2(ix / scale, iy / scale));
    }

    @Override
    protected void onApplyImpulseAt(int id, double ix, double iy, double x, double y) {
        bodies[id].applyImpulse(new Vector2(ix / scale, iy / scale), new Vector2(x / scale, y / scale));
    }

    @Override
    protected void onAddJoint(int id, JointDef joint) {
        Joint<NumberedBody> made =
                new Dyn4jJoints(scale, repair, joint, bodies[joint.first()], bodies[joint.second()]).create();
        world.addJoint(made);
        joints.put(id, made);
        made.getBodies().forEach(this::disturb);
        world.setUpdateRequired(true);
    }

    @Override
    protected void onRemoveJoint(int id) {
        world.removeJoint(joints.remove(id));
        world.setUpdateRequired(true);
    }

    @Override
    protected void onStep(double seconds) {
        double dt = seconds / settings.substeps();
        world.resetClock();
        contacts.beginStep();
        for (int substep = 0; substep < settings.substeps(); substep++) {
            for (Push push : pushes) {
                push.body().applyForce(push.force());
                if (push.torque() != 0) {
                    push.body().applyTorque(push.torque());
                }
            }
            contacts.beginSubstep(dt);
            world.step(1, dt);
        }
        pushes.clear();
        startingAsleep.clear();
    }

    @Override
    protected void onRead(BodyStates out) {
        for (NumberedBody body : world.getBodies()) {
            read(body, state);
            out.set(body.id, state);
        }
    }

    @Override
    protected void onRead(int id, BodyState out) {
        read(bodies[id], out);
    }

    private void read(NumberedBody body, BodyState out) {
        Transform at = body.getTransform();
        Vector2 velocity = body.getLinearVelocity();
        out.set(
                at.getTranslationX() * scale,
                at.getTranslationY() * scale,
                velocity.x * scale,
                velocity.y * scale,
                body.angle(),
                body.getAngularVelocity());
    }

    @Override
    protected void onEnableContactDetails() {
        contacts.keepDetails();
    }

    @Override
    protected void onReadContacts(ContactList out) {
        contacts.read(out);
    }

    @Override
    protected Dyn4jQueries queries() {
        return queries;
    }

    @Override
    public Map<String, Long> counters() {
        long candidates = 0;
        long touching = 0;
        for (Iterator<WorldCollisionData<NumberedBody>> pairs = world.getCollisionDataIterator();
                pairs.hasNext();
                candidates++) {
            touching += pairs.next().isManifoldCollision() ? 1 : 0;
        }
        return Map.of(CANDIDATES, candidates, CONTACTS, touching);
    }

    @Override
    public Map<String, Double> phaseMillis() {
        return world.phaseMillis();
    }

    @Override
    public boolean describe(Part part, Observer observer) {
        world.getCollisionDataIterator().forEachRemaining(pair -> {
            if (part == Part.CANDIDATES) {
                observer.candidate(pair.getBody1().id, pair.getBody2().id);
            } else if (part == Part.CONTACTS && pair.isManifoldCollision()) {
                Vector2 normal = pair.getManifold().getNormal();
                pair.getManifold()
                        .getPoints()
                        .forEach(found -> observer.contact(
                                new Vec(found.getPoint().x, found.getPoint().y).times(scale),
                                new Vec(normal.x, normal.y)));
            }
        });
        for (NumberedBody body : world.getBodies()) {
            if (part == Part.SLEEPERS && body.isAtRest()) {
                observer.sleeper(body.id);
            } else if (part == Part.STRUCTURE) {
                var leaf = world.getBroadphaseDetector().getAABB(body);
                observer.structure(new Bounds(
                        leaf.getMinX() * scale,
                        leaf.getMinY() * scale,
                        leaf.getMaxX() * scale,
                        leaf.getMaxY() * scale));
            }
        }
        return true;
    }
}
