package example.box2d;

import static example.box2d.Box2d.bool;

import com.sun.jna.Pointer;
import example.box2d.Box2d.Pair;
import example.box2d.Box2dBodies.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.Engine;
import org.hantei.engine.Hits;
import org.hantei.engine.JointDef;
import org.hantei.engine.OneWay;
import org.hantei.engine.QueryableWorld;
import org.hantei.engine.Settings;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Passes the contract's calls to Box2D 3.1. A step is one native call, so JNA's cost falls on commands and read-out. */
final class Box2dWorld extends QueryableWorld {
    private static final int WORLD_GRAVITY = 0;
    private static final int WORLD_RESTITUTION_THRESHOLD = 8;
    private static final int WORLD_CONTACT_HERTZ = 16;
    private static final int WORLD_ENABLE_SLEEP = 48;
    private static final int WORLD_ENABLE_CONTINUOUS = 49;
    /** In pixels: how far from a body's bounds its neighbours are woken. */
    private static final double WAKE_MARGIN = 1;

    private final int world;
    private final int subStepCount;
    private final int substeps;
    private final double scale;
    private final Motion motion = Motion.forThisMachine();
    private final Box2dBodies bodies;
    private final Box2dContacts contacts;
    private final Box2dQueries queries;
    private final Map<Integer, Long> joints = new HashMap<>();
    /** Box2D forgets a force after each of its steps, so these apply them again in each further substep. */
    private final List<Runnable> pushes = new ArrayList<>();

    private final OneWay oneWay;
    /** A field, so that it lives as long as the native code that calls it. Only one-way platforms ask for it. */
    private final Box2d.PreSolve preSolve = this::holds;

    private float dt;

    Box2dWorld(Engine engine, Settings settings, Vec gravity) {
        super(engine, settings, gravity);
        oneWay = new OneWay(gravity);
        subStepCount = settings.integer("subStepCount");
        substeps = settings.integer("substeps");
        scale = settings.number("pixelsPerMeter");
        Struct definition = new Struct(Box2d.b2DefaultWorldDef())
                .vector(WORLD_GRAVITY, gravity.times(1 / scale))
                .real(WORLD_RESTITUTION_THRESHOLD, settings.number("bounceThreshold"))
                .real(WORLD_CONTACT_HERTZ, settings.number("contactHertz"))
                .flag(WORLD_ENABLE_SLEEP, settings.flag("sleep"))
                .flag(WORLD_ENABLE_CONTINUOUS, settings.flag("continuous"));
        // Box2D keeps its worlds in one table, with no lock.
        synchronized (Box2d.class) {
            world = Box2d.b2CreateWorld(definition.pointer());
        }
        Box2d.b2World_SetPreSolveCallback(world, preSolve, 0);
        bodies = new Box2dBodies(world, scale, substeps > 1);
        contacts = new Box2dContacts(world, scale, bodies);
        queries = new Box2dQueries(world, scale, bodies);
    }

    @Override
    protected void onAdd(int id, BodyDef body) {
        bodies.create(id, body);
        onSetVelocity(id, body.velocity().x(), body.velocity().y());
        Box2d.b2Body_SetAngularVelocity(body(id), (float) body.spin());
        if (body.sleep() == BodyDef.Sleep.ASLEEP) {
            Box2d.b2Body_SetAwake(body(id), bool(false));
        }
        if (body.type() == BodyType.STATIC && dt > 0) {
            wakeAround(id, body);
        }
    }

    @Override
    protected void onRedefine(int id, BodyDef body) {
        Vec velocity = motion.velocity(body(id));
        wakeAround(id, definition(id));
        bodies.redefine(id, definition(id), body);
        motion.setVelocity(body(id), velocity.x(), velocity.y());
        wakeAround(id, body);
    }

    @Override
    protected void onRemove(int id) {
        bodies.destroy(id);
    }

    @Override
    protected void onSetVelocity(int id, double vx, double vy) {
        motion.setVelocity(body(id), vx / scale, vy / scale);
    }

    @Override
    protected void onSetSpin(int id, double radiansPerSecond) {
        Box2d.b2Body_SetAngularVelocity(body(id), (float) radiansPerSecond);
    }

    @Override
    protected void onApplyForce(int id, double fx, double fy) {
        push(id, () -> motion.applyForce(body(id), fx / scale, fy / scale));
    }

    @Override
    protected void onApplyTorque(int id, double torque) {
        push(id, () -> Box2d.b2Body_ApplyTorque(body(id), (float) (torque / (scale * scale)), bool(true)));
    }

    private void push(int id, Runnable push) {
        push.run();
        if (substeps > 1) {
            pushes.add(() -> {
                if (contains(id)) {
                    push.run();
                }
            });
        }
    }

    @Override
    protected void onApplyImpulse(int id, double ix, double iy) {
        Box2d.b2Body_ApplyLinearImpulseToCenter(body(id), meters(ix, iy), bool(true));
    }

    @Override
    protected void onApplyImpulseAt(int id, double ix, double iy, double x, double y) {
        Box2d.b2Body_ApplyLinearImpulse(body(id), meters(ix, iy), meters(x, y), bool(true));
    }

    @Override
    protected void onTeleport(int id, double x, double y) {
        Vec rotation = motion.rotation(body(id));
        wakeAround(id, definition(id));
        Box2d.b2Body_SetTransform(body(id), meters(x, y), Pair.of(rotation.x(), rotation.y()));
        wakeAround(id, definition(id));
    }

    /** Box2D wakes nothing for a body that is moved or changed by hand. */
    private void wakeAround(int id, BodyDef body) {
        Bounds area = body.boundsAt(position(id), angle(id, body));
        Hits near = new Hits();
        queries.overlap(Box2dQueries.corners(area.minX(), area.minY(), area.maxX(), area.maxY()), WAKE_MARGIN, near);
        for (int i = 0; i < near.size(); i++) {
            Box2d.b2Body_SetAwake(body(near.id(i)), bool(true));
        }
        long[] attached = new long[Box2d.b2Body_GetJointCount(body(id))];
        Box2d.b2Body_GetJoints(body(id), attached, attached.length);
        for (long joint : attached) {
            Box2d.b2Joint_WakeBodies(joint);
        }
    }

    @Override
    protected void onAddJoint(int id, JointDef joint) {
        joints.put(id, new Box2dJoints(world, scale).create(joint, end(joint.first()), end(joint.second())));
        Box2d.b2Joint_WakeBodies(joints.get(id));
    }

    private Box2dJoints.End end(int id) {
        return new Box2dJoints.End(body(id), position(id), angle(id, definition(id)));
    }

    @Override
    protected void onRemoveJoint(int id) {
        Box2d.b2DestroyJoint(joints.remove(id));
    }

    @Override
    protected void onStep(double seconds) {
        dt = (float) (seconds / substeps);
        contacts.beginStep();
        for (int substep = 0; substep < substeps; substep++) {
            if (substep > 0) {
                contacts.keepThoseThatBegan();
                pushes.forEach(Runnable::run);
            }
            oneWay.nextStep();
            Box2d.b2World_Step(world, dt, subStepCount);
        }
        pushes.clear();
    }

    @Override
    protected void onRead(BodyStates out) {
        for (int id = 0; id < bodies.idLimit(); id++) {
            if (contains(id)) {
                BodyDef body = definition(id);
                Vec at = position(id);
                Vec velocity = body.type() == BodyType.STATIC ? Vec.ZERO : motion.velocity(body(id)).times(scale);
                double spin = body.canTurn() ? Box2d.b2Body_GetAngularVelocity(body(id)) : 0;
                out.set(id, at.x(), at.y(), velocity.x(), velocity.y(), angle(id, body), spin);
            }
        }
    }

    @Override
    protected void onEnableContactDetails() {}

    @Override
    protected void onReadContacts(ContactList out) {
        for (int id = 0; id < bodies.idLimit(); id++) {
            if (!contains(id)) {
                continue;
            }
            for (Part part : bodies.get(id).parts()) {
                if (part.sensor()) {
                    contacts.readOverlaps(part, out);
                }
            }
            if (definition(id).type() == BodyType.DYNAMIC) {
                contacts.readManifolds(body(id), out);
            }
        }
        contacts.readEarlierSubsteps(out);
    }

    @Override
    protected void onFindInBox(double minX, double minY, double maxX, double maxY, Hits out) {
        queries.overlap(Box2dQueries.corners(minX, minY, maxX, maxY), 0, out);
    }

    @Override
    protected void onFindInCircle(double x, double y, double radius, Hits out) {
        queries.overlap(List.of(new Vec(x, y)), radius, out);
    }

    @Override
    protected void onCastRay(double fromX, double fromY, double toX, double toY, Hits out) {
        queries.castRay(new Vec(fromX, fromY), new Vec(toX, toY), out);
    }

    @Override
    protected void onCastShape(Shape shape, double fromX, double fromY, double toX, double toY, Hits out) {
        queries.castShape(shape.points(), shape.radius(), new Vec(fromX, fromY), new Vec(toX, toY), out);
    }

    private byte holds(long shapeA, long shapeB, Pointer manifold, long context) {
        double normalY = oneWay.downward(manifold.getFloat(0), manifold.getFloat(Float.BYTES));
        return bool(oneWay.holds(party(shapeA), party(shapeB), normalY, dt));
    }

    private OneWay.Party party(long shape) {
        Part part = bodies.partOf(shape);
        int id = part.id();
        Vec velocity = motion.velocity(body(id));
        double vy = oneWay.downward(velocity.x(), velocity.y()) * scale;
        return new OneWay.Party(id, definition(id), part.index(), position(id), angle(id, definition(id)), vy);
    }

    private long body(int id) {
        return bodies.get(id).body();
    }

    private Vec position(int id) {
        return motion.position(body(id)).times(scale);
    }

    private double angle(int id, BodyDef body) {
        if (!body.canTurn()) {
            return body.angle();
        }
        Vec rotation = motion.rotation(body(id));
        return Math.atan2(rotation.y(), rotation.x());
    }

    private Pair meters(double x, double y) {
        return Pair.of(x / scale, y / scale);
    }

    @Override
    protected void onClose() {
        synchronized (Box2d.class) {
            Box2d.b2DestroyWorld(world);
        }
    }
}
