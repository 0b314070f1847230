package org.hantei.engine;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One running simulation. The caller numbers the bodies, so a body has the same id in every engine; ids should be
 * dense, because arrays are indexed by them. A world serves one thread.
 *
 * <p>The public methods check every argument before anything changes, so a refused call leaves the world as it was and
 * an engine implements only the protected ones.
 */
public abstract class World implements AutoCloseable {
    public static final int MAX_ID = 4_000_000;

    private static final Range ID = new Range(0, MAX_ID);
    private static final Range TIME_STEP = new Range(1e-6, 1);

    private @Nullable BodyDef[] bodies = new BodyDef[16];
    private final BitSet justRemoved = new BitSet();
    private int idLimit;
    private boolean closed;

    protected World() {}

    /** Adds a body. A removed body's id is free again only after the next step. */
    public final void add(int id, BodyDef body) {
        checkOpen();
        Objects.requireNonNull(body);
        ID.check("a body's id", id);
        if (contains(id) || justRemoved.get(id)) {
            throw new BadInputException(
                    "id " + id + " is taken" + (contains(id) ? "; choose another" : " until after the next step"));
        }
        onAdd(id, body);
        if (id >= bodies.length) {
            bodies = Arrays.copyOf(bodies, id + id / 2);
        }
        bodies[id] = body;
        idLimit = Math.max(idLimit, id + 1);
    }

    public final void remove(int id) {
        definition(id);
        onRemove(id);
        bodies[id] = null;
        justRemoved.set(id);
    }

    public final boolean contains(int id) {
        return id >= 0 && id < idLimit && bodies[id] != null;
    }

    /** The body as it was added. */
    public final BodyDef definition(int id) {
        checkOpen();
        BodyDef body = id >= 0 && id < idLimit ? bodies[id] : null;
        if (body == null) {
            throw new BadInputException("there is no body with id " + id + "; it was never added, or has been removed");
        }
        return body;
    }

    /** Sets a dynamic or kinematic body's velocity, in px/s, and wakes it. */
    public final void setVelocity(int id, double vx, double vy) {
        if (definition(id).type() == BodyType.STATIC) {
            throw new BadInputException("body " + id + " is static and cannot have a velocity; make it kinematic");
        }
        onSetVelocity(id, Range.SPEED.check("a velocity", vx), Range.SPEED.check("a velocity", vy));
    }

    /** Pushes a dynamic body at its centre of mass throughout the next step, in mass * px/s^2. Forces add up. */
    public final void applyForce(int id, double fx, double fy) {
        if (definition(id).type() != BodyType.DYNAMIC) {
            throw new BadInputException("body " + id + " is not dynamic, so no force moves it; set its velocity");
        }
        onApplyForce(id, Range.FORCE.check("a force", fx), Range.FORCE.check("a force", fy));
    }

    /** Puts a body somewhere else, meeting nothing on the way. */
    public final void teleport(int id, double x, double y) {
        definition(id);
        onTeleport(id, Range.POSITION.check("a position", x), Range.POSITION.check("a position", y));
    }

    /** Advances by exactly one step of {@code seconds}. */
    public final void step(double seconds) {
        checkOpen();
        onStep(TIME_STEP.check("the time step", seconds));
        justRemoved.clear();
    }

    /** Copies out every body's state. Entries of ids that are not in use are left as they were. */
    public final void read(BodyStates out) {
        checkOpen();
        out.reserve(idLimit);
        onRead(out);
    }

    /**
     * Copies out the pairs that touch, or that met during the last step, sensors included. Only pairs that
     * {@linkplain BodyDef#meets meet} are listed. An engine that looks for contacts before it moves is a step late.
     */
    public final void readContacts(ContactList out) {
        checkOpen();
        out.clear();
        onReadContacts(out);
        out.keepSortedAndDistinct(this);
    }

    @Override
    public final void close() {
        if (!closed) {
            closed = true;
            onClose();
        }
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("the world is closed");
        }
    }

    protected abstract void onAdd(int id, BodyDef body);

    protected abstract void onRemove(int id);

    protected abstract void onSetVelocity(int id, double vx, double vy);

    protected abstract void onApplyForce(int id, double fx, double fy);

    protected abstract void onTeleport(int id, double x, double y);

    protected abstract void onStep(double seconds);

    protected abstract void onRead(BodyStates out);

    /** Adds pairs in any order. Repeats, and pairs with a removed body, are dropped afterwards. */
    protected abstract void onReadContacts(ContactList out);

    /** Frees threads and native memory. */
    protected void onClose() {}
}
