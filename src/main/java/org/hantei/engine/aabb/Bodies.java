package org.hantei.engine.aabb;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.Feature;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * Every body's state in flat arrays. A body lives in a <em>slot</em>, which changes when bodies are sorted or removed.
 * Its x is at {@code 2 * slot} and its y next to it; that index is called a <em>lane</em>. Two boxes push each other
 * along one axis only, so their contact joins two lanes of one array and the solver never asks which axis it is on.
 */
final class Bodies {
    /** Slots are cut into blocks of this many: few enough to stay in cache, and the unit of work for a thread. */
    static final int BLOCK = 2048;

    static final int GONE = -1;

    private static final int SLOTS_PER_CACHE_LINE = 4;

    /** Bits of {@link #traits}. A plain box on the default layer has none, and takes the fast path. */
    static final int IMMOVABLE = 1;

    static final int SENSOR = 2;
    static final int ONE_WAY = 4;
    static final int ROUND = 8;
    static final int MATERIAL = 16;
    static final int FILTERED = 32;

    int count;
    double[] position = new double[0];
    double[] velocity = new double[0];
    double[] half = new double[0];
    double[] inverseMass = new double[0];
    int[] traits = new int[0];
    int[] id = new int[0];
    BodyDef[] definition = new BodyDef[0];
    /** Set when bodies are added, teleported or change slots, and cleared when pairs are found again. */
    boolean changed;

    boolean anyBouncy;
    int removedCount;

    private final Crew crew;
    private final IntConsumer accelerateBlock = this::accelerateBlock;
    private double[] force = new double[0];
    private int[] slotOfId = new int[0];
    /** Where each body was when {@link #takeMoves} was last called, or when it was added. */
    private int[] formerSlot = new int[0];

    private int[] moves = new int[0];
    private boolean shuffled;
    private boolean forced;
    private Vec gravity = Vec.ZERO;
    private double dt;

    Bodies(Crew crew) {
        this.crew = crew;
    }

    int blockCount() {
        return (count + BLOCK - 1) / BLOCK;
    }

    int blockEnd(int block) {
        return Math.min(count, (block + 1) * BLOCK);
    }

    int slotOf(int bodyId) {
        return slotOfId[bodyId];
    }

    boolean has(int slot, int trait) {
        return (traits[slot] & trait) != 0;
    }

    /** Whether the two can have a contact at all. */
    boolean meet(int a, int b) {
        return ((traits[a] | traits[b]) & (IMMOVABLE | FILTERED)) == 0 || definition[a].meets(definition[b]);
    }

    /** Whether that contact would push. */
    boolean collide(int a, int b) {
        return ((traits[a] | traits[b]) & SENSOR) == 0 && meet(a, b);
    }

    boolean arePlain(int a, int b) {
        return ((traits[a] | traits[b]) & ~FILTERED) == 0;
    }

    /** A box is a circle of radius 0 with straight sides put in. */
    double radius(int slot) {
        return has(slot, ROUND) ? half[2 * slot] : 0;
    }

    /** The part of a push between two bodies that the first one takes. */
    double shareOf(int slot, int other) {
        return inverseMass[slot] / (inverseMass[slot] + inverseMass[other]);
    }

    void add(int bodyId, BodyDef body) {
        reserve(bodyId);
        int slot = count++;
        Shape shape = body.shape();
        boolean turned = body.angle() != 0 && !(shape instanceof Shape.Circle);
        Bounds bounds = turned
                ? Hull.of(shape, Vec.ZERO, body.angle()).bounds()
                : Bounds.centredOn(Vec.ZERO, shape.width(), shape.height());
        half[2 * slot] = Math.max(-bounds.minX(), bounds.maxX());
        half[2 * slot + 1] = Math.max(-bounds.minY(), bounds.maxY());
        setPosition(slot, body.position().x(), body.position().y());
        setVelocity(slot, body.velocity().x(), body.velocity().y());
        force[2 * slot] = 0;
        force[2 * slot + 1] = 0;
        inverseMass[slot] = body.type() == BodyType.DYNAMIC ? 1 / body.mass() : 0;
        traits[slot] = traitsOf(body);
        definition[slot] = body;
        id[slot] = bodyId;
        formerSlot[slot] = slot;
        slotOfId[bodyId] = slot;
        anyBouncy |= body.restitution() > 0;
        changed = true;
    }

    private static int traitsOf(BodyDef body) {
        return (body.type() == BodyType.DYNAMIC ? 0 : IMMOVABLE)
                | (body.sensor() ? SENSOR : 0)
                | (body.oneWay() ? ONE_WAY : 0)
                | (Feature.CIRCLES.isUsedBy(body) ? ROUND : 0)
                | (Feature.FRICTION.isUsedBy(body) || Feature.RESTITUTION.isUsedBy(body) ? MATERIAL : 0)
                | (Feature.LAYERS.isUsedBy(body) ? FILTERED : 0);
    }

    /** Leaves a hole, which the next step closes. */
    void remove(int bodyId) {
        id[slotOfId[bodyId]] = GONE;
        removedCount++;
    }

    void setPosition(int slot, double x, double y) {
        position[2 * slot] = x;
        position[2 * slot + 1] = y;
    }

    void setVelocity(int slot, double vx, double vy) {
        // Adding zero rules out -0.0, so that threads which add a zero push to a wall all leave the same bits.
        velocity[2 * slot] = vx + 0.0;
        velocity[2 * slot + 1] = vy + 0.0;
    }

    void addForce(int slot, double fx, double fy) {
        force[2 * slot] += fx;
        force[2 * slot + 1] += fy;
        forced = true;
    }

    void clearForces() {
        if (forced) {
            Arrays.fill(force, 0, 2 * count, 0);
            forced = false;
        }
    }

    void accelerate(Vec newGravity, double seconds) {
        gravity = newGravity;
        dt = seconds;
        if (forced || haveWeight()) {
            crew.forEach(blockCount(), accelerateBlock);
        }
    }

    boolean haveWeight() {
        return gravity.x() != 0 || gravity.y() != 0;
    }

    private void accelerateBlock(int block) {
        for (int lane = 2 * block * BLOCK, end = 2 * blockEnd(block); lane < end; lane++) {
            velocity[lane] += gainedSpeed(lane);
        }
    }

    /** What gravity and forces added to a lane's velocity in this step. */
    double gainedSpeed(int lane) {
        double weight = lane % 2 == 0 ? gravity.x() : gravity.y();
        return has(lane / 2, IMMOVABLE) ? 0 : (weight + force[lane] * inverseMass[lane / 2]) * dt;
    }

    /**
     * Reads a block in order, which the processor does at full speed, so that the scattered reads that follow find it
     * in cache. The caller must keep the result, or the JIT drops the loop.
     */
    double prefetch(int block) {
        double sum = 0;
        for (int slot = block * BLOCK, end = blockEnd(block); slot < end; slot += SLOTS_PER_CACHE_LINE) {
            sum += (position[2 * slot] + velocity[2 * slot]) + (half[2 * slot] + inverseMass[slot] + traits[slot]);
        }
        return sum;
    }

    /** Moves one body by its velocity, meeting nothing. */
    void advance(int slot, double seconds) {
        position[2 * slot] += velocity[2 * slot] * seconds;
        position[2 * slot + 1] += velocity[2 * slot + 1] * seconds;
    }

    void read(BodyStates out) {
        for (int slot = 0; slot < count; slot++) {
            if (id[slot] != GONE) {
                int x = 2 * slot;
                out.set(id[slot], position[x], position[x + 1], velocity[x], velocity[x + 1], definition[slot].angle());
            }
        }
    }

    void swap(int a, int b) {
        for (int axis = 0; axis < 2; axis++) {
            swap(position, 2 * a + axis, 2 * b + axis);
            swap(velocity, 2 * a + axis, 2 * b + axis);
            swap(half, 2 * a + axis, 2 * b + axis);
            swap(force, 2 * a + axis, 2 * b + axis);
        }
        swap(inverseMass, a, b);
        swap(traits, a, b);
        swap(id, a, b);
        swap(formerSlot, a, b);
        BodyDef held = definition[a];
        definition[a] = definition[b];
        definition[b] = held;
        noteSlot(a);
        noteSlot(b);
        changed = true;
        shuffled = true;
    }

    boolean shuffled() {
        return shuffled;
    }

    /** For each slot as it was at the last call, where its body is now, or {@link #GONE}. */
    int[] takeMoves() {
        moves = moves.length < id.length ? new int[id.length] : moves;
        Arrays.fill(moves, GONE);
        for (int slot = 0; slot < count; slot++) {
            moves[formerSlot[slot]] = slot;
            formerSlot[slot] = slot;
        }
        shuffled = false;
        return moves;
    }

    private void noteSlot(int slot) {
        if (id[slot] != GONE) {
            slotOfId[id[slot]] = slot;
        }
    }

    private static void swap(double[] values, int a, int b) {
        double held = values[a];
        values[a] = values[b];
        values[b] = held;
    }

    private static void swap(int[] values, int a, int b) {
        int held = values[a];
        values[a] = values[b];
        values[b] = held;
    }

    private void reserve(int bodyId) {
        if (bodyId >= slotOfId.length) {
            slotOfId = Arrays.copyOf(slotOfId, Ints.roomFor(bodyId));
        }
        if (count == id.length) {
            int capacity = Ints.roomFor(count);
            position = Arrays.copyOf(position, 2 * capacity);
            velocity = Arrays.copyOf(velocity, 2 * capacity);
            half = Arrays.copyOf(half, 2 * capacity);
            force = Arrays.copyOf(force, 2 * capacity);
            inverseMass = Arrays.copyOf(inverseMass, capacity);
            traits = Arrays.copyOf(traits, capacity);
            id = Arrays.copyOf(id, capacity);
            formerSlot = Arrays.copyOf(formerSlot, capacity);
            definition = Arrays.copyOf(definition, capacity);
        }
    }
}
