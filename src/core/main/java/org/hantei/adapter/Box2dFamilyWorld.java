package org.hantei.adapter;

import java.util.BitSet;
import java.util.function.Consumer;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.Engine;
import org.hantei.engine.JointDef;
import org.hantei.engine.Settings;
import org.hantei.engine.ShapeDef;
import org.hantei.engine.aabb.collision.PlacedShape;
import org.hantei.geometry.Vec;

/**
 * What it takes for Box2D, or a port of it, to keep the contract: who is woken when, contacts between bodies that are
 * not dynamic, and substeps. A subclass makes the library's calls.
 */
public abstract class Box2dFamilyWorld extends LibraryWorld {
    private final KinematicTriggers triggers = new KinematicTriggers(this);
    private final PlacedShape placed = new PlacedShape();
    /** The bodies that were added asleep since the last step. */
    private final BitSet startingAsleep = new BitSet();

    private final Consumer<ShapeId> disturb = this::disturbBodyOf;

    protected Box2dFamilyWorld(Engine engine, Settings chosen, Vec gravity) {
        super(engine, chosen, gravity);
    }

    /** Two polygons' skins of 1 cm each, less the 5 mm of overlap that the library allows. */
    @Override
    public final double restingGap() {
        return 0.015 * settings.pixelsPerMeter();
    }

    protected abstract Box2dFamilyContacts<?> contacts();

    protected abstract void createBody(int id, BodyDef body);

    /** Gives a body new shapes and properties, and keeps its place and its motion. */
    protected abstract void rebuildBody(int id, BodyDef body);

    protected abstract void destroyBody(int id);

    protected abstract void moveBody(int id, double x, double y);

    protected abstract void createJoint(int id, JointDef joint);

    protected abstract void wakeBodiesJoinedTo(int id);

    protected abstract boolean isAwake(int id);

    protected abstract void setAwake(int id, boolean awake);

    /** From now on the library calls {@link #contacts} during each step. */
    protected abstract void installListener();

    protected abstract void advance(float seconds);

    protected abstract void clearForces();

    /** Adds the library's contacts that touch. */
    protected abstract void listContacts(ContactList out);

    /** Visits every shape whose bounds in the library's tree reach the box, perhaps more than once. */
    public abstract void forEachNear(double minX, double minY, double maxX, double maxY, Consumer<ShapeId> visitor);

    /** Fills {@code out} with a shape of the body as it lies now, and returns it. */
    public abstract PlacedShape place(int id, BodyDef body, int shape, PlacedShape out);

    public final PlacedShape place(ShapeId shape, PlacedShape out) {
        return place(shape.body(), definition(shape.body()), shape.index(), out);
    }

    /** Visits every shape that may reach {@code shape} as it moves by (moveX, moveY). */
    public final void forEachNear(PlacedShape shape, double moveX, double moveY, Consumer<ShapeId> visitor) {
        forEachNear(
                -shape.extent(-1, 0) + Math.min(0, moveX),
                -shape.extent(0, -1) + Math.min(0, moveY),
                shape.extent(1, 0) + Math.max(0, moveX),
                shape.extent(0, 1) + Math.max(0, moveY),
                visitor);
    }

    @Override
    protected final void onAdd(int id, BodyDef body) {
        createBody(id, body);
        startingAsleep.set(id, body.sleep() == BodyDef.Sleep.ASLEEP);
        provideFor(id, body);
    }

    @Override
    protected final void onRedefine(int id, BodyDef body) {
        rebuildBody(id, body);
        provideFor(id, body);
        wakeWithItsJoints(id);
    }

    private void provideFor(int id, BodyDef body) {
        triggers.track(id, body);
        if (body.oneWay() || body.surfaceSpeed() != 0) {
            installListener();
        }
        // A new solid contact wakes both bodies, but a sensor's waits until one of them is awake.
        if (body.type() == BodyType.STATIC && body.anyShape(ShapeDef::sensor)) {
            disturbNeighbours(id, body);
        }
    }

    @Override
    protected final void onRemove(int id) {
        triggers.forget(id);
        startingAsleep.clear(id);
        destroyBody(id);
    }

    /** The library does not look again at a contact between a static body and a sleeper. */
    @Override
    protected final void onTeleport(int id, double x, double y) {
        BodyDef body = definition(id);
        if (body.type() == BodyType.STATIC) {
            disturbNeighbours(id, body);
        }
        moveBody(id, x, y);
        wakeWithItsJoints(id);
        if (body.type() == BodyType.STATIC) {
            disturbNeighbours(id, body);
        }
    }

    @Override
    protected final void onAddJoint(int id, JointDef joint) {
        createJoint(id, joint);
        disturb(joint.first());
        disturb(joint.second());
    }

    private void disturbNeighbours(int id, BodyDef body) {
        for (int shape = 0; shape < body.shapes().size(); shape++) {
            forEachNear(place(id, body, shape, placed), 0, 0, disturb);
        }
    }

    private void disturbBodyOf(ShapeId shape) {
        disturb(shape.body());
    }

    /** Wakes a body, unless it starts asleep and the level is still being built round it. */
    private void disturb(int id) {
        if (!startingAsleep.get(id)) {
            setAwake(id, true);
        }
    }

    private void wakeWithItsJoints(int id) {
        setAwake(id, true);
        wakeBodiesJoinedTo(id);
    }

    @Override
    protected final void onStep(double seconds) {
        if (!startingAsleep.isEmpty()) {
            findContactsOfSleepers();
        }
        float dt = (float) (seconds / settings.substeps());
        contacts().beginStep();
        for (int substep = 0; substep < settings.substeps(); substep++) {
            contacts().beginSubstep(dt);
            advance(dt);
        }
        clearForces();
    }

    /** A new contact wakes its bodies. A step of no time makes the contacts, and the sleepers are then put back. */
    private void findContactsOfSleepers() {
        int[] sleepers = startingAsleep.stream().filter(id -> !isAwake(id)).toArray();
        startingAsleep.clear();
        advance(0);
        for (int id : sleepers) {
            setAwake(id, false);
        }
    }

    @Override
    protected final void onEnableContactDetails() {
        contacts().keepDetails();
        installListener();
    }

    @Override
    protected final void onReadContacts(ContactList out) {
        contacts().addNotedTo(out);
        listContacts(out);
        triggers.addTo(out);
    }
}
