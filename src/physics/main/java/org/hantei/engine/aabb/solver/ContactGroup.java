package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;

/** A compact copy of some contacts and their bodies, for {@link ConjugateGradients} to solve. */
final class ContactGroup {
    /** Every wall is this body of the group, which nothing moves. */
    static final int WALL = 0;

    final Contacts contacts = new Contacts(Geometry.GENERAL, Material.ROUGH, false);

    /** The slot of each body. */
    final IntList slots = new IntList();

    /** What the contacts add to each body's velocity. */
    double[] delta = new double[0];

    /** Of each body. */
    double[] mass = new double[0];

    boolean anyFriction;

    /** Whether two of its walls move relative to each other, so that it may have no solution. */
    boolean mayBeCrushed;

    private final Bodies bodies;
    private int lastWall;
    private int[] indexOfSlot = new int[0];

    ContactGroup(Bodies bodies) {
        this.bodies = bodies;
    }

    void clear() {
        if (indexOfSlot.length < bodies.capacity()) {
            indexOfSlot = new int[bodies.capacity()];
        }
        slots.clear();
        contacts.count = 0;
        mayBeCrushed = false;
        lastWall = Bodies.NONE;
        anyFriction = false;
        append(Bodies.NONE, 0);
    }

    /** The index of a shape's body, or {@link Bodies#NONE} if it is not in the group. */
    int indexOf(int slot) {
        int owner = bodies.owner[slot];
        int index = indexOfSlot[owner];
        return index < slots.size && slots.items[index] == owner ? index : Bodies.NONE;
    }

    private int include(int slot) {
        if (bodies.has(slot, Bodies.IMMOVABLE)) {
            mayBeCrushed |= lastWall != Bodies.NONE
                    && (bodies.closingSpeed(slot, lastWall, 1, 0) != 0
                            || bodies.closingSpeed(slot, lastWall, 0, 1) != 0);
            lastWall = slot;
            return WALL;
        }
        if (indexOf(slot) == Bodies.NONE) {
            indexOfSlot[bodies.owner[slot]] = slots.size;
            append(bodies.owner[slot], 1 / bodies.inverseMass[slot]);
        }
        return indexOfSlot[bodies.owner[slot]];
    }

    private void append(int slot, double bodyMass) {
        int index = slots.size;
        slots.add(slot);
        if (index == mass.length) {
            mass = Arrays.copyOf(mass, slots.items.length);
            delta = Arrays.copyOf(delta, 2 * mass.length);
        }
        mass[index] = bodyMass;
        delta[2 * index] = 0;
        delta[2 * index + 1] = 0;
    }

    /**
     * Adds a contact between two shapes, of which the first is dynamic. The group works on changes of velocity, so the bias
     * and the slip hold the speeds at which the two arrive.
     */
    int add(int a, int b, double normalX, double normalY, double friction) {
        int i = contacts.append();
        contacts.bodyA[i] = 2 * include(a);
        contacts.bodyB[i] = 2 * include(b);
        contacts.setMasses(i, a, b, bodies);
        contacts.normalX[i] = normalX;
        contacts.normalY[i] = normalY;
        contacts.bias[i] = bodies.closingSpeed(a, b, normalX, normalY);
        contacts.slip[i] = bodies.slidingSpeed(a, b, normalX, normalY);
        contacts.normalImpulse[i] = 0;
        contacts.tangentImpulse[i] = 0;
        contacts.friction[i] = friction;
        anyFriction |= friction > 0;
        return i;
    }

    /** Adds one of the world's contacts, with its impulses. */
    int addCopy(Contacts source, int from) {
        double friction = source.rough ? source.friction[from] : 0;
        int i = add(source.first(from), source.second(from), source.normalX(from), source.normalY(from), friction);
        contacts.gap[i] = source.gap[from];
        contacts.bias[i] += source.bias[from];
        contacts.normalImpulse[i] = source.normalImpulse[from];
        contacts.tangentImpulse[i] = source.rough ? source.tangentSign(from) * source.tangentImpulse[from] : 0;
        return i;
    }

    /** In mass * px/s. */
    double impulse(int i) {
        return contacts.normalImpulse[i] * contacts.mass[i];
    }

    void restartWithoutFriction() {
        scale(0);
        Arrays.fill(contacts.friction, 0, contacts.count, 0);
        anyFriction = false;
    }

    /** Sets the velocities from the impulses. */
    void warmStart() {
        Arrays.fill(delta, 0, 2 * slots.size, 0);
        SequentialImpulses.warmStart(contacts, delta);
    }

    /** The factor on all the impulses that leaves the least energy. It is 1 if they are right. */
    double bestScale() {
        double wanted = 0;
        for (int i = 0; i < contacts.count; i++) {
            wanted += contacts.mass[i]
                    * (contacts.normalImpulse[i] * contacts.bias[i] + contacts.tangentImpulse[i] * contacts.slip[i]);
        }
        double given = dot(delta, delta);
        return given > 0 ? Math.max(0, wanted) / given : 1;
    }

    void scale(double factor) {
        for (int i = 0; i < contacts.count; i++) {
            contacts.normalImpulse[i] *= factor;
            contacts.tangentImpulse[i] *= factor;
        }
        for (int i = 0; i < 2 * slots.size; i++) {
            delta[i] *= factor;
        }
    }

    /** Gives the walls the last word. */
    void passOverWalls() {
        for (int i = 0; i < contacts.count; i++) {
            if (contacts.bodyB[i] == WALL) {
                SequentialImpulses.solveRough(contacts, i, delta, 1);
            }
        }
    }

    /** The inner product of two motions, weighted by mass. */
    double dot(double[] u, double[] v) {
        double sum = 0;
        for (int body = 1; body < slots.size; body++) {
            sum += mass[body] * (u[2 * body] * v[2 * body] + u[2 * body + 1] * v[2 * body + 1]);
        }
        return sum;
    }
}
