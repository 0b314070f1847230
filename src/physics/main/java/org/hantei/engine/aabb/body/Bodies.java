package org.hantei.engine.aabb.body;

import java.util.Arrays;
import java.util.List;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * Every body's state in flat arrays. A body lives in a slot. In an array of vectors its x is at {@code 2 * slot}, and
 * its y next to it. A chain has one more slot for each edge.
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
    /** A chain's own slot, which holds its position and has no shape. */
    public static final int SHAPELESS = 256;

    public static final int CHAIN_EDGE = 512;
    public static final int ASLEEP = 1024;
    public static final int REMOVED = 2048;
    public static final int CONVEYOR = 4096;
    public static final int ROUND = 8192;
    public static final int CIRCLE = 16384;
    public static final int IMMOVABLE = STATIC | KINEMATIC;

    private static final int MASK_BITS = 16;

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
    /** The next slot of the same body, or {@link #NONE}. */
    public int[] nextPart = new int[0];

    public double[] force = new double[0];
    /** The number of the last step before which the game gave it a command. */
    public int[] commandedAt = new int[0];

    /** The number of the step that is under way, or comes next. */
    public int step = 1;

    /** The layers in the high half, and the mask in the low. */
    private int[] filter = new int[0];

    private int[] slotOfId = new int[0];
    private int idLimit;
    private final IntList vacant = new IntList();
    /** Removed, but not free until a step has dropped their pairs. */
    private final IntList vacated = new IntList();

    private final Collider collider = new Collider();

    public int capacity() {
        return id.length;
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
        return moves && layersMeet(a, b);
    }

    public boolean layersMeet(int a, int b) {
        return (filter[a] >>> MASK_BITS & filter[b]) != 0 && (filter[b] >>> MASK_BITS & filter[a]) != 0;
    }

    /** The part of a change in two bodies' relative velocity that the first one takes. */
    public double shareOf(int slot, int other) {
        return inverseMass[slot] / (inverseMass[slot] + inverseMass[other]);
    }

    public double friction(int a, int b) {
        return bothHave(a, b, ROUGH) ? Math.sqrt(definition[a].friction() * definition[b].friction()) : 0;
    }

    public double restitution(int a, int b) {
        return eitherHas(a, b, BOUNCY) ? Math.max(definition[a].restitution(), definition[b].restitution()) : 0;
    }

    /** How fast the first closes on the second along a direction. */
    public double closingSpeed(int a, int b, double x, double y) {
        return (velocity[2 * a] - velocity[2 * b]) * x + (velocity[2 * a + 1] - velocity[2 * b + 1]) * y;
    }

    /** How fast the first one's surface slides over the second's, along a normal turned a quarter clockwise. */
    public double slidingSpeed(int a, int b, double normalX, double normalY) {
        double belts = eitherHas(a, b, CONVEYOR) ? definition[a].surfaceSpeed() + definition[b].surfaceSpeed() : 0;
        return closingSpeed(a, b, -normalY, normalX) + belts;
    }

    /** Adds a body at a place and a velocity of the caller's choice, and returns its first slot. */
    public int add(int bodyId, BodyDef body, double x, double y, double vx, double vy) {
        int first;
        if (body.shape() instanceof Shape.Chain chain) {
            first = occupy(bodyId, body, collider.setBox(0, 0, 0), x, y);
            traits[first] |= SHAPELESS;
            filter[first] = 0;
            addEdges(first, chain);
        } else {
            boolean ownsPolygon = body.shape() instanceof Shape.Polygon || body.angle() != 0;
            first = occupy(
                    bodyId, body, (ownsPolygon ? new Collider() : collider).set(body.shape(), body.angle()), x, y);
        }
        if (bodyId >= slotOfId.length) {
            slotOfId = Arrays.copyOf(slotOfId, IntList.roomFor(bodyId));
        }
        slotOfId[bodyId] = first;
        idLimit = Math.max(idLimit, bodyId + 1);
        for (int slot = first; slot != NONE; slot = nextPart[slot]) {
            setVelocity(slot, vx, vy);
        }
        return first;
    }

    private void addEdges(int first, Shape.Chain chain) {
        BodyDef body = definition[first];
        int last = first;
        for (int edge = 0; edge < chain.edges(); edge++) {
            Vec from = chain.point(edge).rotated(body.angle());
            Vec reach = chain.point(edge + 1).rotated(body.angle()).minus(from).times(0.5);
            Collider segment = new Collider().setPolygon(List.of(reach.times(-1), reach), 0);
            Vec middle = from.plus(reach);
            int slot = occupy(
                    id[first], body, segment, position[2 * first] + middle.x(), position[2 * first + 1] + middle.y());
            traits[slot] |= CHAIN_EDGE;
            nextPart[last] = slot;
            last = slot;
        }
    }

    private int occupy(int bodyId, BodyDef body, Collider shape, double x, double y) {
        if (vacant.size == 0 && limit == capacity()) {
            resize(IntList.roomFor(limit));
        }
        int slot = vacant.size > 0 ? vacant.items[--vacant.size] : limit++;
        setPosition(slot, x, y);
        half[2 * slot] = shape.halfX;
        half[2 * slot + 1] = shape.halfY;
        radius[slot] = shape.radius;
        polygon[slot] = shape.polygon;
        force[2 * slot] = 0;
        force[2 * slot + 1] = 0;
        inverseMass[slot] = body.type() == BodyType.DYNAMIC ? 1 / body.mass() : 0;
        traits[slot] = traitsOf(body) | traitsOf(shape);
        filter[slot] = body.layers() << MASK_BITS | body.mask();
        definition[slot] = body;
        id[slot] = bodyId;
        nextPart[slot] = NONE;
        commandedAt[slot] = 0;
        return slot;
    }

    private static int traitsOf(Collider shape) {
        return (shape.polygon == null ? 0 : POLYGON)
                | (shape.radius == 0 ? 0 : ROUND)
                | (shape.radius > 0 && shape.radius == shape.halfX && shape.radius == shape.halfY ? CIRCLE : 0);
    }

    private static int traitsOf(BodyDef body) {
        return (body.type() == BodyType.STATIC ? STATIC : 0)
                | (body.type() == BodyType.KINEMATIC ? KINEMATIC : 0)
                | (body.sensor() ? SENSOR : 0)
                | (body.oneWay() ? ONE_WAY : 0)
                | (body.friction() != 0 ? ROUGH : 0)
                | (body.restitution() != 0 ? BOUNCY : 0)
                | (body.surfaceSpeed() != 0 ? CONVEYOR : 0)
                | (body.damping() != 0 || body.gravityScale() != 1 ? BUOYANT : 0);
    }

    /** A position of NaN fails every test of nearness, so the slot's contacts end with no search for them. */
    public void remove(int slot) {
        traits[slot] |= REMOVED;
        setPosition(slot, Double.NaN, Double.NaN);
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

    public void setVelocity(int slot, double vx, double vy) {
        velocity[2 * slot] = vx;
        velocity[2 * slot + 1] = vy;
    }

    /** In mass * px/s. */
    public void applyImpulse(int slot, double x, double y) {
        velocity[2 * slot] += x * inverseMass[slot];
        velocity[2 * slot + 1] += y * inverseMass[slot];
    }

    /** Moves one body by its velocity, meeting nothing. */
    public void advance(int slot, double seconds) {
        position[2 * slot] += velocity[2 * slot] * seconds;
        position[2 * slot + 1] += velocity[2 * slot + 1] * seconds;
    }

    public void read(BodyStates out) {
        for (int slot = 0; slot < limit; slot++) {
            if (!has(slot, REMOVED | CHAIN_EDGE)) {
                int x = 2 * slot;
                double angle = definition[slot].angle();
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
        order.apply(commandedAt);
        order.apply(definition);
        order.apply(polygon);
        order.apply(nextPart);
        order.rename(nextPart, limit);
        order.rename(vacant.items, vacant.size);
        for (int slot = 0; slot < limit; slot++) {
            if (!has(slot, REMOVED | CHAIN_EDGE)) {
                slotOfId[id[slot]] = slot;
            }
        }
    }

    public void transfer(Archive archive) {
        limit = archive.transfer(limit);
        idLimit = archive.transfer(idLimit);
        step = archive.transfer(step);
        if (limit > capacity()) {
            resize(limit);
        }
        for (double[] vectors : List.of(position, velocity, half, force)) {
            archive.transfer(vectors, 2 * limit);
        }
        for (Object values :
                List.of(radius, inverseMass, traits, filter, id, commandedAt, nextPart, definition, polygon)) {
            archive.transfer(values, limit);
        }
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
        commandedAt = Arrays.copyOf(commandedAt, capacity);
        nextPart = Arrays.copyOf(nextPart, capacity);
        definition = Arrays.copyOf(definition, capacity);
        polygon = Arrays.copyOf(polygon, capacity);
    }
}
