package example.chipmunk;

import com.sun.jna.CallbackReference;
import com.sun.jna.Pointer;
import example.chipmunk.Chipmunk.Vect;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.OneWay;
import org.hantei.engine.Settings;
import org.hantei.engine.ShapeDef;
import org.hantei.engine.World;
import org.hantei.geometry.MassData;
import org.hantei.geometry.Vec;

/** Passes the contract's calls to Chipmunk2D. Its defaults suit pixels, so nothing is converted. */
final class ChipmunkWorld extends World {
    /** The collision type of the few shapes that need a call back into Java, which is slow. */
    private static final long WATCHED = 1;

    /** Sleep is off until it is given a time. These are Box2D's: half a second below 0.05 m/s. */
    private static final double SECONDS_BEFORE_SLEEP = 0.5;

    private static final double IDLE_SPEED = 1.6;

    private record Handles(long body, List<Long> shapes, ByteBuffer fields) {}

    /** The body that one of Chipmunk2D's shapes is on, and the index of the shape that it was made for. */
    private record Owner(int id, int index) {}

    private final long space = Chipmunk.cpSpaceNew();
    private final int substeps;
    private final Map<Integer, Handles> byId = new TreeMap<>();
    private final Map<Long, Owner> owners = new HashMap<>();
    private final Set<Long> sensors = new LinkedHashSet<>();
    private final Vec down;
    /** Chipmunk2D forgets a force after each of its steps, so they are kept here for every substep. */
    private final Map<Integer, Vec> forces = new HashMap<>();
    /** The velocities that dynamic bodies are to take in the next step. */
    private final Map<Integer, Vec> steering = new HashMap<>();
    /** A field, so that it lives as long as the native code that calls it. */
    private final Chipmunk.PreSolve preSolve = (arbiter, inSpace, data) -> (byte) (pushes(arbiter) ? 1 : 0);

    private final Chipmunk.ShapeVisitor wake = (shape, points, data) -> Chipmunk.cpBodyActivate(byId.get(owners.get(shape).id()).body());

    /** The length of the last substep, which the next is expected to have. */
    private double dt = 1 / 60.0;

    ChipmunkWorld(Settings settings, Vec gravity) {
        substeps = settings.integer("substeps");
        down = OneWay.down(gravity);
        Chipmunk.cpSpaceSetIterations(space, settings.integer("iterations"));
        if (settings.flag("sleep")) {
            Chipmunk.cpSpaceSetSleepTimeThreshold(space, SECONDS_BEFORE_SLEEP);
            Chipmunk.cpSpaceSetIdleSpeedThreshold(space, IDLE_SPEED);
        }
        Chipmunk.cpSpaceSetGravity(space, Vect.of(gravity));
    }

    @Override
    protected void onAdd(int id, BodyDef source) {
        MassData mass = source.massData();
        long body = switch (source.type()) {
            case DYNAMIC -> Chipmunk.cpBodyNew(mass.mass(), source.rotates() ? mass.inertia() : Double.POSITIVE_INFINITY);
            case KINEMATIC -> Chipmunk.cpBodyNewKinematic();
            case STATIC -> Chipmunk.cpBodyNewStatic();
        };
        if (source.type() == BodyType.DYNAMIC) {
            Chipmunk.cpBodySetCenterOfGravity(body, Vect.of(mass.centre()));
        }
        Chipmunk.cpBodySetAngle(body, source.angle());
        Chipmunk.cpBodySetPosition(body, Vect.of(source.position()));
        Chipmunk.cpBodySetVelocity(body, Vect.of(source.velocity()));
        Chipmunk.cpSpaceAddBody(space, body);
        ByteBuffer fields = new Pointer(body).getByteBuffer(0, Chipmunk.TRANSLATION_OFFSET + 2 * Double.BYTES);
        byId.put(id, new Handles(body, new ArrayList<>(), fields));
        for (int index = 0; index < source.shapes().size(); index++) {
            attach(new Owner(id, index), source.shapes().get(index), source.oneWay());
        }
        if (source.type() == BodyType.STATIC) {
            wakeWhatOverlaps(id);
        }
    }

    private void attach(Owner owner, ShapeDef source, boolean oneWay) {
        Handles handles = byId.get(owner.id());
        for (long shape : ChipmunkShapes.create(handles.body(), source)) {
            if (source.sensor()) {
                sensors.add(shape);
            } else if (oneWay || source.restitution() > 0) {
                Chipmunk.cpShapeSetCollisionType(shape, WATCHED);
                Chipmunk.cpSpaceAddWildcardHandler(space, WATCHED).setPointer(Chipmunk.PRE_SOLVE_OFFSET, CallbackReference.getFunctionPointer(preSolve));
            }
            owners.put(shape, owner);
            handles.shapes().add(Chipmunk.cpSpaceAddShape(space, shape));
        }
    }

    /** Called once for each watched shape in a contact, with that shape first. */
    private boolean pushes(long arbiter) {
        Owner[] pair = ownersOf(arbiter);
        Chipmunk.cpArbiterSetRestitution(arbiter, Math.max(shapeOf(pair[0]).restitution(), shapeOf(pair[1]).restitution()));
        if (!definition(pair[0].id()).oneWay() || Chipmunk.cpArbiterIsFirstContact(arbiter) == 0) {
            return true;
        }
        Vect normal = Chipmunk.cpArbiterGetNormal(arbiter);
        double fall = velocityOf(pair[1].id()).minus(velocityOf(pair[0].id())).dot(down) * dt;
        boolean lands = OneWay.facesUp(new Vec(normal.x, normal.y).dot(down))
                && -Chipmunk.cpArbiterGetDepth(arbiter, 0) <= OneWay.FOOTING + Math.max(0, fall)
                && isLowestShape(pair[1]);
        return lands || Chipmunk.cpArbiterIgnore(arbiter) != 0;
    }

    /** A body lands on a platform with its feet, and does not hang from it by its head. */
    private boolean isLowestShape(Owner owner) {
        BodyDef body = definition(owner.id());
        double angle = byId.get(owner.id()).fields().getDouble(Chipmunk.ANGLE_OFFSET);
        double own = reachDown(shapeOf(owner), angle);
        return !body.anyShape(shape -> !shape.sensor() && reachDown(shape, angle) > own + OneWay.FOOTING);
    }

    private double reachDown(ShapeDef shape, double bodyAngle) {
        return shape.points().stream().mapToDouble(point -> point.rotated(bodyAngle).dot(down)).max().orElseThrow() + shape.shape().radius();
    }

    private ShapeDef shapeOf(Owner owner) {
        return definition(owner.id()).shapes().get(owner.index());
    }

    private Owner[] ownersOf(long arbiter) {
        long[] first = new long[1];
        long[] second = new long[1];
        Chipmunk.cpArbiterGetShapes(arbiter, first, second);
        return new Owner[] {owners.get(first[0]), owners.get(second[0])};
    }

    @Override
    protected void onRemove(int id) {
        Handles gone = byId.remove(id);
        forces.remove(id);
        steering.remove(id);
        for (long shape : gone.shapes()) {
            Chipmunk.cpSpaceRemoveShape(space, shape);
            owners.remove(shape);
            sensors.remove(shape);
        }
        Chipmunk.cpSpaceRemoveBody(space, gone.body());
        free(gone);
    }

    @Override
    protected void onSetVelocity(int id, double vx, double vy) {
        if (definition(id).type() == BodyType.DYNAMIC) {
            Chipmunk.cpBodyActivate(byId.get(id).body());
            steering.put(id, new Vec(vx, vy));
            steer(id, new Vec(vx, vy));
        } else {
            Chipmunk.cpBodySetVelocity(byId.get(id).body(), Vect.of(new Vec(vx, vy)));
        }
    }

    @Override
    protected void onApplyForce(int id, double fx, double fy) {
        Chipmunk.cpBodyActivate(byId.get(id).body());
        forces.merge(id, new Vec(fx, fy), Vec::plus);
    }

    @Override
    protected void onTeleport(int id, double x, double y) {
        if (definition(id).type() == BodyType.STATIC) {
            Chipmunk.cpBodyActivateStatic(byId.get(id).body(), 0);
        }
        wakeWhatOverlaps(id);
        Chipmunk.cpBodySetPosition(byId.get(id).body(), Vect.of(new Vec(x, y)));
        byId.get(id).shapes().forEach(shape -> Chipmunk.cpSpaceReindexShape(space, shape));
        wakeWhatOverlaps(id);
    }

    private void wakeWhatOverlaps(int id) {
        byId.get(id).shapes().forEach(shape -> Chipmunk.cpSpaceShapeQuery(space, shape, wake, 0));
    }

    @Override
    protected void onStep(double seconds) {
        if (dt != seconds / substeps) {
            dt = seconds / substeps;
            steering.forEach(this::steer);
        }
        steering.clear();
        for (int substep = 0; substep < substeps; substep++) {
            forces.forEach(this::addForce);
            Chipmunk.cpSpaceStep(space, dt);
        }
        forces.clear();
    }

    /**
     * A step moves the bodies before it solves their contacts, so a velocity written beforehand would bypass the solver.
     * Chipmunk2D's own demos steer between the two, in a body's velocity function. This force has the same effect, and
     * needs no call back into Java.
     */
    private void steer(int id, Vec velocity) {
        setForce(id, velocity.minus(velocityOf(id)).times(definition(id).mass() / dt));
    }

    private void addForce(int id, Vec force) {
        setForce(id, vector(byId.get(id).fields(), Chipmunk.FORCE_OFFSET).plus(force));
    }

    private void setForce(int id, Vec force) {
        byId.get(id).fields().putDouble(Chipmunk.FORCE_OFFSET, force.x()).putDouble(Chipmunk.FORCE_OFFSET + Double.BYTES, force.y());
    }

    private Vec velocityOf(int id) {
        return vector(byId.get(id).fields(), Chipmunk.VELOCITY_OFFSET);
    }

    @Override
    protected void onRead(BodyStates out) {
        byId.forEach((id, handles) -> {
            Vec at = vector(handles.fields(), Chipmunk.TRANSLATION_OFFSET);
            Vec velocity = steering.getOrDefault(id, vector(handles.fields(), Chipmunk.VELOCITY_OFFSET));
            out.set(id, at.x(), at.y(), velocity.x(), velocity.y(), handles.fields().getDouble(Chipmunk.ANGLE_OFFSET));
        });
    }

    private static Vec vector(ByteBuffer fields, int offset) {
        return new Vec(fields.getDouble(offset), fields.getDouble(offset + Double.BYTES));
    }

    /** Sensors are asked here what they overlap, so that a step makes no call back into Java for them. */
    @Override
    protected void onReadContacts(ContactList out) {
        Chipmunk.ShapeVisitor sensed = (shape, points, sensor) -> add(owners.get(sensor), owners.get(shape), out);
        sensors.forEach(sensor -> Chipmunk.cpSpaceShapeQuery(space, sensor, sensed, sensor));
        Chipmunk.ArbiterVisitor solid = (body, arbiter, data) -> {
            Owner[] pair = ownersOf(arbiter);
            add(pair[0], pair[1], out);
        };
        byId.values().forEach(handles -> Chipmunk.cpBodyEachArbiter(handles.body(), solid, 0));
    }

    private static void add(Owner a, Owner b, ContactList out) {
        out.add(a.id(), a.index(), b.id(), b.index());
    }

    @Override
    protected void onClose() {
        Chipmunk.cpSpaceFree(space);
        byId.values().forEach(ChipmunkWorld::free);
    }

    private static void free(Handles handles) {
        handles.shapes().forEach(Chipmunk::cpShapeFree);
        Chipmunk.cpBodyFree(handles.body());
    }
}
