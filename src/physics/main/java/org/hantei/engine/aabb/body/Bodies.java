package org.hantei.engine.aabb.body;

import java.util.Arrays;
import java.util.List;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * Every body's state in flat arrays. A body lives in a slot. In an array of vectors its x is at {@code 2 * slot}, and
 * its y next to it. A body that is more than one convex shape has a shapeless slot for its origin, and one more for each
 * shape or edge of a chain. Those move with it.
 */
public final class Bodies {
    public static final int NONE = -1;

    /** Bits of {@link #traits}. */
    public static final int STATIC = 1;

    public static final int KINEMATIC = 2;
    public static final int SENSOR = 4;
    public static final int ONE_WAY = 8;
    public static final int POLYGON = 16;
    /** It has friction. */
    public static final int ROUGH = 32;

    public static final int BOUNCY = 64;
    /** It has damping or a gravity scale. */
    public static final int BUOYANT = 128;
    /** The slot that holds the origin of a body of several parts. */
    public static final int SHAPELESS = 256;

    /** One of those parts. */
    public static final int PART = 512;

    public static final int ASLEEP = 1024;
    public static final int REMOVED = 2048;
    public static final int CONVEYOR = 4096;
    public static final int ROUND = 8192;
    public static final int CIRCLE = 16384;
    public static final int SLEEPLESS = 32768;

    /** It is in a collision group. */
    static final int GROUPED = 65536;

    /** Its body's angle is not zero. */
    static final int TURNED = 131072;

    public static final int IMMOVABLE = STATIC | KINEMATIC;

    static final int MASK_BITS = 16;
    private static final double NOWHERE = 1e100;

    /** Every slot in use is below this. */
    public int limit;

    public double[] position = new double[0];
    public double[] velocity = new double[0];
    /** Half the size of the bounds. */
    public double[] half = new double[0];

    public double[] radius = new double[0];
    public double[] inverseMass = new double[0];
    public int[] traits = new int[0];
    public int[] id = new int[0];
    public BodyDef[] definition = new BodyDef[0];
    public @Nullable Polygon[] polygon = new Polygon[0];
    /** The shape's material and filter, and its index in its body's list. */
    public ShapeDef[] shape = new ShapeDef[0];

    public int[] shapeIndex = new int[0];

    /** The first slot of the same body. */
    public int[] owner = new int[0];

    /** Counts up as slots are filled. Ties are broken by it, so that results do not depend on which slots were free. */
    public int[] serial = new int[0];

    public final Steering steering = new Steering(this);

    /** The unit vector along gravity, or along y where there is none. One-way platforms face against it. */
    public Vec down = new Vec(0, 1);

    /** Whether any body has had more than one shape. It only decides which way contacts are read. */
    public boolean hasHadSeveralShapes;

    /** Whether any dynamic body has had parts. It only saves a search for them. */
    public boolean hasHadMovingParts;

    /** The next slot of the same body, or {@link #NONE}. */
    public int[] nextPart = new int[0];

    public double[] force = new double[0];

    /** The number of the step that is under way, or comes next. */
    public int step = 1;

    /** The layers in the high half, and the mask in the low. */
    int[] filter = new int[0];

    private int[] slotOfId = new int[0];
    private int idLimit;
    private int nextSerial;
    private final IntList vacant = new IntList();
    /** Removed, but not free until a step has dropped their pairs. */
    private final IntList vacated = new IntList();

    private final SlotFiller filler = new SlotFiller(this);

    public int capacity() {
        return id.length;
    }

    public int nextSerial() {
        return nextSerial;
    }

    public int slotOf(int bodyId) {
        return slotOfId[bodyId];
    }

    public boolean has(int slot, int anyOfTraits) {
        return (traits[slot] & anyOfTraits) != 0;
    }

    public boolean eitherHas(int a, int b, int anyOfTraits) {
        return ((traits[a] | traits[b]) & anyOfTraits) != 0;
    }

    public boolean bothHave(int a, int b, int trait) {
        return (traits[a] & traits[b] & trait) != 0;
    }

    /** Whether the two can have a contact at all: {@link BodyDef#meets}, without leaving these arrays. */
    public boolean meet(int a, int b) {
        boolean moves =
                !has(a, IMMOVABLE) || !has(b, IMMOVABLE) || (eitherHas(a, b, KINEMATIC) && eitherHas(a, b, SENSOR));
        return moves && owner[a] != owner[b] && layersMeet(a, b);
    }

    /** Whether the layers, masks and collision groups of two shapes allow a contact. */
    public boolean layersMeet(int a, int b) {
        return (filter[a] >>> MASK_BITS & filter[b]) != 0
                && (filter[b] >>> MASK_BITS & filter[a]) != 0
                && !(bothHave(a, b, GROUPED) && shape[a].collisionGroup() == shape[b].collisionGroup());
    }

    /** Whether a direction out of a shape is the normal of one of its sides, and not of a sharp corner. */
    public boolean hasSide(int slot, double x, double y) {
        Polygon core = polygon[slot];
        return has(slot, ROUND) || (core == null ? Polygon.BOX : core).hasNormal(x, y);
    }

    /** The part of a change in two bodies' relative velocity that the first one takes. */
    public double shareOf(int slot, int other) {
        return inverseMass[slot] / (inverseMass[slot] + inverseMass[other]);
    }

    public double friction(int a, int b) {
        return bothHave(a, b, ROUGH) ? Math.sqrt(shape[a].friction() * shape[b].friction()) : 0;
    }

    public double restitution(int a, int b) {
        return eitherHas(a, b, BOUNCY) ? Math.max(shape[a].restitution(), shape[b].restitution()) : 0;
    }

    /** How fast the first closes on the second along a direction. */
    public double closingSpeed(int a, int b, double x, double y) {
        return (velocity[2 * a] - velocity[2 * b]) * x + (velocity[2 * a + 1] - velocity[2 * b + 1]) * y;
    }

    /** How fast the first one's surface slides over the second's, along a normal turned a quarter clockwise. */
    public double slidingSpeed(int a, int b, double normalX, double normalY) {
        return closingSpeed(a, b, -normalY, normalX) + beltSpeed(a, b);
    }

    /** The part of that which conveyors add. */
    public double beltSpeed(int a, int b) {
        return eitherHas(a, b, CONVEYOR) ? definition[a].surfaceSpeed() + definition[b].surfaceSpeed() : 0;
    }

    /** Adds a body at a place and a velocity of the caller's choice, and returns its first slot. */
    public int add(int bodyId, BodyDef body, double x, double y, double vx, double vy) {
        int first = filler.fill(bodyId, body, x, y);
        if (bodyId >= slotOfId.length) {
            slotOfId = Arrays.copyOf(slotOfId, IntList.roomFor(bodyId));
        }
        slotOfId[bodyId] = first;
        hasHadSeveralShapes |= body.shapes().size() > 1;
        hasHadMovingParts |= nextPart[first] != NONE && !has(first, IMMOVABLE);
        idLimit = Math.max(idLimit, bodyId + 1);
        setVelocity(first, vx, vy);
        return first;
    }

    /** A slot to fill, which is a body of its own until it is given another owner. */
    int allocate() {
        if (vacant.size == 0 && limit == capacity()) {
            resize(IntList.roomFor(limit));
        }
        int slot = vacant.size > 0 ? vacant.items[--vacant.size] : limit++;
        owner[slot] = slot;
        nextPart[slot] = NONE;
        serial[slot] = nextSerial++;
        return slot;
    }

    /** The shape is put far from all others, so that its contacts end with no search for them. */
    public void remove(int slot) {
        traits[slot] |= REMOVED;
        setPosition(slot, NOWHERE * (slot + 1), NOWHERE * (slot + 1));
        vacated.add(slot);
    }

    /** Call once no pair names a removed body. */
    public void freeRemovedSlots() {
        while (vacated.size > 0) {
            vacant.add(vacated.items[--vacated.size]);
        }
    }

    public void setPosition(int slot, double x, double y) {
        position[2 * slot] = x;
        position[2 * slot + 1] = y;
    }

    /** Takes a body's first slot, and sets the velocity of all its parts. */
    public void setVelocity(int body, double vx, double vy) {
        velocity[2 * body] = vx;
        velocity[2 * body + 1] = vy;
        for (int slot = has(body, SHAPELESS) ? nextPart[body] : NONE; slot != NONE; slot = nextPart[slot]) {
            velocity[2 * slot] = vx;
            velocity[2 * slot + 1] = vy;
        }
    }

    /** Strikes the body that a shape belongs to, in mass * px/s. */
    public void applyImpulse(int slot, double x, double y) {
        setVelocity(
                owner[slot],
                velocity[2 * slot] + x * inverseMass[slot],
                velocity[2 * slot + 1] + y * inverseMass[slot]);
    }

    /** Moves the body that a shape belongs to. */
    public void shift(int slot, double x, double y) {
        for (int part = owner[slot]; part != NONE; part = nextPart[part]) {
            position[2 * part] += x;
            position[2 * part + 1] += y;
        }
    }

    /** Bodies on one spot have no direction between them. One that is drawn from their ids spreads a pile every way. */
    public void scatterIfOnOneSpot(int a, int b) {
        if (position[2 * a] == position[2 * b]
                && position[2 * a + 1] == position[2 * b + 1]
                && !eitherHas(a, b, IMMOVABLE)) {
            shift(a, scatter(id[a], 0), scatter(id[a], 1));
            shift(b, scatter(id[b], 0), scatter(id[b], 1));
        }
    }

    /** Under a millionth of a pixel along an axis. The two factors spread the ids evenly over a square. */
    public static double scatter(int bodyId, int axis) {
        double turns = bodyId * (axis == 0 ? 0.754877666 : 0.569840291);
        return 1e-6 * (turns - Math.floor(turns));
    }

    /** Moves one slot by its velocity, meeting nothing. */
    public void advance(int slot, double seconds) {
        position[2 * slot] += velocity[2 * slot] * seconds;
        position[2 * slot + 1] += velocity[2 * slot + 1] * seconds;
    }

    public void read(BodyStates out) {
        for (int slot = 0; slot < limit; slot++) {
            if (!has(slot, REMOVED | PART)) {
                int x = 2 * slot;
                double angle = has(slot, TURNED) ? definition[slot].angle() : 0;
                out.set(id[slot], position[x], position[x + 1], velocity[x], velocity[x + 1], angle, 0);
            }
        }
    }

    /** Moves the bodies to new slots. No removed slot may be waiting to be freed. */
    public void reorder(Permutation order) {
        order.apply(position, 2);
        order.apply(velocity, 2);
        order.apply(half, 2);
        order.apply(force, 2);
        order.apply(radius, 1);
        order.apply(inverseMass, 1);
        order.apply(traits);
        order.apply(filter);
        order.apply(id);
        order.apply(definition);
        order.apply(polygon);
        steering.reorder(order);
        order.apply(shape);
        order.apply(shapeIndex);
        order.apply(serial);
        order.apply(owner);
        order.rename(owner, limit);
        order.apply(nextPart);
        order.rename(nextPart, limit);
        order.rename(vacant.items, vacant.size);
        for (int slot = 0; slot < limit; slot++) {
            if (!has(slot, REMOVED | PART)) {
                slotOfId[id[slot]] = slot;
            }
        }
    }

    public void transfer(Archive archive) {
        limit = archive.transfer(limit);
        idLimit = archive.transfer(idLimit);
        step = archive.transfer(step);
        nextSerial = archive.transfer(nextSerial);
        if (limit > capacity()) {
            resize(limit);
        }
        for (double[] vectors : List.of(position, velocity, half, force)) {
            archive.transfer(vectors, 2 * limit);
        }
        for (Object values : List.of(radius, inverseMass, traits, filter, id, nextPart, definition, polygon)) {
            archive.transfer(values, limit);
        }
        for (Object values : List.of(shape, shapeIndex, owner, serial)) {
            archive.transfer(values, limit);
        }
        steering.transfer(archive);
        slotOfId = archive.transfer(slotOfId, idLimit);
        vacant.transfer(archive);
        vacated.transfer(archive);
    }

    private void resize(int capacity) {
        position = Arrays.copyOf(position, 2 * capacity);
        velocity = Arrays.copyOf(velocity, 2 * capacity);
        half = Arrays.copyOf(half, 2 * capacity);
        force = Arrays.copyOf(force, 2 * capacity);
        radius = Arrays.copyOf(radius, capacity);
        inverseMass = Arrays.copyOf(inverseMass, capacity);
        traits = Arrays.copyOf(traits, capacity);
        filter = Arrays.copyOf(filter, capacity);
        id = Arrays.copyOf(id, capacity);
        nextPart = Arrays.copyOf(nextPart, capacity);
        definition = Arrays.copyOf(definition, capacity);
        polygon = Arrays.copyOf(polygon, capacity);
        shape = Arrays.copyOf(shape, capacity);
        shapeIndex = Arrays.copyOf(shapeIndex, capacity);
        owner = Arrays.copyOf(owner, capacity);
        serial = Arrays.copyOf(serial, capacity);
        steering.resize(capacity);
    }
}
