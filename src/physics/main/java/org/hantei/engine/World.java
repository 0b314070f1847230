package org.hantei.engine;

import java.util.Objects;
import java.util.Set;
import org.hantei.geometry.Vec;

/**
 * One running simulation. The caller numbers the bodies, so a body has the same id in every engine; ids should be
 * dense, because arrays are indexed by them. A world serves one thread.
 *
 * <p>The public methods check every argument before anything changes, so a refused call leaves the world as it was and
 * an engine implements only the protected ones. A call that needs a {@link Feature} which the engine lacks throws
 * {@link UnsupportedOperationException}.
 *
 * <p>A sleeping body wakes when it is given a command or a joint. It also wakes when a body
 * that it touches or is joined to is removed, teleported, redefined or set moving, and when a body is put on top of it.
 * A body that {@linkplain BodyDef#sleep starts asleep} is not woken by the walls and joints added before the next step.
 */
public abstract class World implements AutoCloseable {
    public static final int MAX_ID = 4_000_000;

    private static final Range ID = new Range(0, MAX_ID);
    private static final Range TIME_STEP = new Range(1e-6, 1);

    final BodyTable bodies = new BodyTable();
    private final JointTable joints = new JointTable();
    private Vec gravity = Vec.ZERO;
    private FeatureGuard features = FeatureGuard.allowingAll();
    boolean contactDetails;
    private boolean closed;

    /** A world that learns what its engine supports from {@link Entrant#open}. */
    protected World() {}

    /** A world that refuses whatever its engine declares unsupported at these settings, however it is opened. */
    protected World(Engine engine, Settings settings) {
        features = new FeatureGuard(
                engine.id(),
                feature -> engine.support(feature, settings),
                (feature, body) -> engine.support(feature, body, settings));
    }

    /** The same, for a world that knows its {@link #gravity} however it is opened. */
    protected World(Engine engine, Settings settings, Vec gravity) {
        this(engine, settings);
        this.gravity = gravity;
    }

    final void guardWith(FeatureGuard guard) {
        features = guard;
    }

    final void rememberGravity(Vec givenGravity) {
        gravity = givenGravity;
    }

    /** The gravity that it was opened with. */
    public Vec gravity() {
        return gravity;
    }

    /** How many pixels make the unit of length that this world's methods take and give. */
    public double pixelsPerUnit() {
        return 1;
    }

    /** The gap that the engine keeps between bodies at rest. It pushes apart bodies that are nearer. */
    public double restingGap() {
        return 0;
    }

    /** For Hantei's own use. */
    public final CharacterRegistry characterRegistry() {
        return bodies.registry;
    }

    /** How well this world handles a feature. */
    public final Support supportFor(Feature feature) {
        return features.support(feature);
    }

    /** The features that have been used so far, and that the engine has put something simpler in place of. */
    public final Set<Feature> approximatedSoFar() {
        return features.approximated();
    }

    /** Adds a body. A removed body's id is free again only after the next step. */
    public final void add(int id, BodyDef body) {
        checkOpen();
        Objects.requireNonNull(body);
        ID.check("a body's id", id);
        bodies.checkFree(id);
        features.require(body);
        onAdd(id, body);
        bodies.add(id, body);
    }

    /** Removes a body, and its joints with it. */
    public final void remove(int id) {
        definition(id);
        for (int joint = joints.anyOf(id); joint != JointTable.NONE; joint = joints.anyOf(id)) {
            removeJoint(joint);
        }
        onRemove(id);
        bodies.remove(id);
    }

    /**
     * Gives a body another shape, mask, mass or material. It keeps its id, joints, position, angle, velocity and spin.
     *
     * <pre>{@code world.redefine(hero, world.definition(hero).withShape(crouching));}</pre>
     */
    public final void redefine(int id, BodyDef body) {
        BodyDef former = definition(id);
        if (body.type() != former.type() || body.rotates() != former.rotates() || body.angle() != former.angle()) {
            throw new BadInputException("body " + id
                    + " cannot change its type, its angle or whether it rotates; remove it and add another");
        }
        features.require(Feature.REDEFINING);
        features.require(body);
        onRedefine(id, body);
        bodies.replace(id, body);
    }

    public final boolean contains(int id) {
        return bodies.contains(id);
    }

    /** The body as it was added, or last redefined. */
    public final BodyDef definition(int id) {
        checkOpen();
        return bodies.get(id);
    }

    /** Sets a dynamic or kinematic body's velocity, in px/s, and wakes it. */
    public final void setVelocity(int id, double vx, double vy) {
        checkOpen();
        if (bodies.typeOf(id) == BodyType.STATIC) {
            throw new BadInputException("body " + id + " is static and cannot have a velocity; make it kinematic");
        }
        onSetVelocity(id, Range.SPEED.check("a velocity", vx), Range.SPEED.check("a velocity", vy));
        bodies.velocitySet(id, vx, vy);
    }

    /** Pushes a dynamic body at its centre of mass throughout the next step, in mass * px/s^2. Forces add up. */
    public final void applyForce(int id, double fx, double fy) {
        dynamicBody(id, "force");
        onApplyForce(id, Range.FORCE.check("a force", fx), Range.FORCE.check("a force", fy));
    }

    /** Strikes a dynamic body at its centre of mass, in mass * px/s. Its velocity changes at once. */
    public final void applyImpulse(int id, double ix, double iy) {
        checkImpulse(id, ix, iy);
        features.require(Feature.IMPULSES);
        onApplyImpulse(id, ix, iy);
        bodies.stateChanged(id);
    }

    /** Strikes a dynamic body at a point in the world, which also spins one that rotates. */
    public final void applyImpulseAt(int id, double ix, double iy, double x, double y) {
        checkImpulse(id, ix, iy);
        Range.POSITION.check("a position", x);
        Range.POSITION.check("a position", y);
        features.require(Feature.IMPULSES);
        if (definition(id).rotates()) {
            features.require(Feature.SPIN);
            onApplyImpulseAt(id, ix, iy, x, y);
        } else {
            onApplyImpulse(id, ix, iy);
        }
        bodies.stateChanged(id);
    }

    /** Sets how fast a kinematic or rotating body turns, in radians a second, clockwise. */
    public final void setSpin(int id, double radiansPerSecond) {
        if (!definition(id).canTurn()) {
            throw new BadInputException("body " + id + " cannot spin; make it kinematic, or dynamic with 'rotates' on");
        }
        BodyDef.SPIN.check("a spin", radiansPerSecond);
        features.require(Feature.SPIN);
        onSetSpin(id, radiansPerSecond);
        bodies.stateChanged(id);
    }

    /** Twists a rotating body clockwise throughout the next step, in mass * px^2/s^2. Torques add up. */
    public final void applyTorque(int id, double torque) {
        if (!dynamicBody(id, "torque").rotates()) {
            throw new BadInputException("body " + id + " does not rotate, so no torque turns it; turn 'rotates' on");
        }
        Range.FORCE.check("a torque", torque);
        features.require(Feature.SPIN);
        onApplyTorque(id, torque);
    }

    /** Puts a body somewhere else, meeting nothing on the way. */
    public final void teleport(int id, double x, double y) {
        definition(id);
        onTeleport(id, Range.POSITION.check("a position", x), Range.POSITION.check("a position", y));
        bodies.stateChanged(id);
    }

    /** Joins two bodies as they lie now. Joints are numbered by the caller too, apart from the bodies. */
    public final void addJoint(int id, JointDef joint) {
        BodyType first = definition(joint.first()).type();
        if (definition(joint.second()).type() != BodyType.DYNAMIC && first != BodyType.DYNAMIC) {
            throw new BadInputException(
                    "neither of the joint's bodies is dynamic, so it holds nothing; make one dynamic");
        }
        ID.check("a joint's id", id);
        if (containsJoint(id)) {
            throw new BadInputException("joint id " + id + " is taken; choose another");
        }
        features.require(Feature.JOINTS);
        onAddJoint(id, joint);
        joints.add(id, joint);
    }

    public final void removeJoint(int id) {
        checkOpen();
        if (!containsJoint(id)) {
            throw new BadInputException(
                    "there is no joint with id " + id + "; it was never added, or it or one of its bodies was removed");
        }
        onRemoveJoint(id);
        joints.remove(id);
    }

    public final boolean containsJoint(int id) {
        return joints.contains(id);
    }

    /** Whether any joint holds a body. */
    public final boolean isJoined(int id) {
        definition(id);
        return joints.anyOf(id) != JointTable.NONE;
    }

    /** Advances by exactly one step of {@code seconds}. */
    public final void step(double seconds) {
        checkOpen();
        onStep(TIME_STEP.check("the time step", seconds));
        bodies.nextStep();
        bodies.registry.keepCourses(this, seconds);
    }

    /** Copies out every body's state. Entries of ids that are not in use are left as they were. */
    public final void read(BodyStates out) {
        checkOpen();
        out.reserve(bodies.idLimit);
        onRead(out);
    }

    /** Copies out one body's state. */
    public final void read(int id, BodyState out) {
        definition(id);
        onRead(id, out);
    }

    /**
     * Copies out the pairs that touch, or that met during the last step, sensors included. Only pairs that
     * {@linkplain BodyDef#meets meet} are listed. An engine that looks for contacts before it moves is a step late.
     */
    public final void readContacts(ContactList out) {
        checkOpen();
        out.clear(contactDetails);
        onReadContacts(out);
        out.keepThoseThatMeet(bodies.definitions);
        out.sortAndMerge();
    }

    /** From the next step on, contacts come with a normal, a point and an impulse. Steps may then take longer. */
    public final void enableContactDetails() {
        checkOpen();
        features.require(Feature.CONTACT_DETAILS);
        if (!contactDetails) {
            onEnableContactDetails();
            contactDetails = true;
        }
    }

    /** This world, as something to ask what is where. */
    public final Queries asQueries() {
        checkOpen();
        features.require(Feature.QUERIES);
        if (this instanceof Queries queries) {
            return queries;
        }
        throw features.refusal(Feature.QUERIES);
    }

    @Override
    public final void close() {
        if (!closed) {
            closed = true;
            onClose();
        }
    }

    private BodyDef dynamicBody(int id, String push) {
        BodyDef body = definition(id);
        if (body.type() != BodyType.DYNAMIC) {
            throw new BadInputException(
                    "body " + id + " is not dynamic, so no " + push + " moves it; set its velocity");
        }
        return body;
    }

    private void checkImpulse(int id, double ix, double iy) {
        double mass = dynamicBody(id, "impulse").mass();
        Range.SPEED.check("the velocity that an impulse adds", ix / mass);
        Range.SPEED.check("the velocity that an impulse adds", iy / mass);
    }

    final void checkOpen() {
        if (closed) {
            throw new IllegalStateException("the world is closed");
        }
    }

    /** For an engine with snapshots and no joints. Running the result puts back which bodies there are now. */
    protected final Runnable saveDefinitions() {
        checkOpen();
        Runnable restore = bodies.save();
        return () -> {
            checkOpen();
            restore.run();
        };
    }

    protected abstract void onAdd(int id, BodyDef body);

    protected abstract void onRemove(int id);

    protected abstract void onSetVelocity(int id, double vx, double vy);

    protected abstract void onApplyForce(int id, double fx, double fy);

    protected abstract void onTeleport(int id, double x, double y);

    protected abstract void onStep(double seconds);

    protected abstract void onRead(BodyStates out);

    /** Unless an engine has a quicker way, this reads every body once a step, and answers from that. */
    protected void onRead(int id, BodyState out) {
        bodies.statesOf(this).get(id, out);
    }

    /** Adds pairs in any order. Repeats, and pairs with a removed body, are dropped afterwards. */
    protected abstract void onReadContacts(ContactList out);

    /** Optional, for speed: brings a tally up to date with {@link #onReadContacts}, and returns whether it could. */
    protected boolean onTallyContacts(ContactTally tally, boolean afresh) {
        return false;
    }

    /** During the call, {@link #definition} still gives the former one. */
    protected void onRedefine(int id, BodyDef body) {
        throw features.refusal(Feature.REDEFINING);
    }

    protected void onApplyImpulse(int id, double ix, double iy) {
        throw features.refusal(Feature.IMPULSES);
    }

    /** Only called for a body that rotates. */
    protected void onApplyImpulseAt(int id, double ix, double iy, double x, double y) {
        throw features.refusal(Feature.SPIN);
    }

    protected void onSetSpin(int id, double radiansPerSecond) {
        throw features.refusal(Feature.SPIN);
    }

    protected void onApplyTorque(int id, double torque) {
        throw features.refusal(Feature.SPIN);
    }

    protected void onAddJoint(int id, JointDef joint) {
        throw features.refusal(Feature.JOINTS);
    }

    /** Also called for each of a body's joints before the body is removed. */
    protected void onRemoveJoint(int id) {
        throw features.refusal(Feature.JOINTS);
    }

    /** Called at most once. From then on, {@link #onReadContacts} adds each solid contact with its details. */
    protected void onEnableContactDetails() {
        throw features.refusal(Feature.CONTACT_DETAILS);
    }

    /** Frees threads and native memory. */
    protected void onClose() {}
}
