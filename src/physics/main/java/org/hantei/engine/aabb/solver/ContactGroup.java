package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.beyond;
import static org.hantei.engine.aabb.body.Branchless.positivePart;
import static org.hantei.engine.aabb.body.Branchless.signBit;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;

/**
 * A compact copy of some contacts and their bodies, which is solved to a tolerance. A plain pass carries a load about one
 * body further, and from a light body to a heavy one hardly at all. Here each pass is followed by a step of conjugate
 * gradients, so a chain takes about as many passes as it has links, whatever its masses.
 *
 * <p>The right impulses are those that leave the bodies the least kinetic energy. Every step lowers it.
 */
final class ContactGroup {
    /** Every wall is this body of the group, which nothing moves. */
    static final int WALL = 0;

    /** Relative to a sum of many terms, anything smaller may be rounding error. */
    private static final double ROUNDING = 1e-9;

    final Contacts contacts = new Contacts(true, false);

    /** The slot of each body. */
    final IntList slots = new IntList();

    /** What the contacts add to each body's velocity. */
    double[] delta = new double[0];

    private final Bodies bodies;
    private int[] indexOfSlot = new int[0];
    private double[] mass = new double[0];

    /** The last step of conjugate gradients, for each contact. */
    private double[] normalStep = new double[0];

    private double[] tangentStep = new double[0];

    /** What the last pass, and that step, do to each body's velocity. */
    private double[] passMotion = new double[0];

    private double[] stepMotion = new double[0];
    private boolean anyFriction;

    ContactGroup(Bodies bodies) {
        this.bodies = bodies;
    }

    void clear() {
        if (indexOfSlot.length < bodies.capacity()) {
            indexOfSlot = new int[bodies.capacity()];
        }
        slots.clear();
        contacts.count = 0;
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
            passMotion = new double[delta.length];
            stepMotion = new double[delta.length];
        }
        mass[index] = bodyMass;
        delta[2 * index] = 0;
        delta[2 * index + 1] = 0;
    }

    /** Adds a contact between two shapes, of which the first is dynamic. The caller fills in the rest. */
    int add(int a, int b, double friction) {
        int i = contacts.count++;
        contacts.reserve(contacts.count);
        if (i == normalStep.length) {
            normalStep = Arrays.copyOf(normalStep, contacts.pair.length);
            tangentStep = Arrays.copyOf(tangentStep, contacts.pair.length);
        }
        int indexA = 2 * include(a);
        int indexB = 2 * include(b);
        if (indexB == WALL) {
            contacts.setBodyAndWall(i, indexA, WALL, bodies.inverseMass[a]);
        } else {
            contacts.setBodies(i, indexA, indexB, bodies.inverseMass[a], bodies.inverseMass[b]);
        }
        contacts.normalImpulse[i] = 0;
        contacts.tangentImpulse[i] = 0;
        contacts.friction[i] = friction;
        normalStep[i] = 0;
        tangentStep[i] = 0;
        anyFriction |= friction > 0;
        return i;
    }

    void restartWithoutFriction() {
        scale(0);
        Arrays.fill(contacts.friction, 0, contacts.count, 0);
        Arrays.fill(normalStep, 0, contacts.count, 0);
        Arrays.fill(tangentStep, 0, contacts.count, 0);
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
            wanted += work(i, contacts.normalImpulse[i], contacts.tangentImpulse[i]);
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

    /** One pass there and back, which conjugate gradients need. Returns the sum of the squares of its changes. */
    double pass() {
        contacts.noteImpulses();
        for (int i = 0; i < contacts.count; i++) {
            solve(i, Tolerances.OVER_RELAXATION);
        }
        for (int i = contacts.count - 2; i >= 0; i--) {
            solve(i, Tolerances.OVER_RELAXATION);
        }
        double squares = 0;
        for (int i = 0; i < contacts.count; i++) {
            squares += contacts.squaredChange(i);
        }
        return squares;
    }

    /** Gives the walls the last word. */
    void passOverWalls() {
        for (int i = 0; i < contacts.count; i++) {
            if (contacts.indexB[i] == WALL) {
                solve(i, 1);
            }
        }
    }

    private void solve(int i, double relaxation) {
        if (anyFriction) {
            SequentialImpulses.solveRough(contacts, i, delta, relaxation);
        } else {
            SequentialImpulses.solveSmooth(contacts, i, delta, relaxation);
        }
    }

    /** Carries the impulses on, by the mix of the last pass and the last step that leaves the least energy. */
    void extrapolate() {
        Arrays.fill(passMotion, 0, 2 * slots.size, 0);
        Arrays.fill(stepMotion, 0, 2 * slots.size, 0);
        double passGain = 0;
        double stepGain = 0;
        double passSize = 0;
        double stepSize = 0;
        for (int i = 0; i < contacts.count; i++) {
            // An impulse that is at its limit takes no part. From here on, the "before" arrays hold the pass's change.
            double pushes = signBit(0 - contacts.normalImpulse[i]);
            double sticks = signBit(Math.abs(contacts.tangentImpulse[i])
                    - (1 - ROUNDING) * contacts.friction[i] * contacts.normalImpulse[i]);
            double normal = pushes * (contacts.normalImpulse[i] - contacts.normalBefore[i]);
            double tangent = sticks * (contacts.tangentImpulse[i] - contacts.tangentBefore[i]);
            contacts.normalBefore[i] = normal;
            contacts.tangentBefore[i] = tangent;
            normalStep[i] *= pushes;
            tangentStep[i] *= sticks;
            passGain += work(i, normal, tangent);
            stepGain += work(i, normalStep[i], tangentStep[i]);
            passSize += contacts.mass[i] * (normal * normal + tangent * tangent);
            stepSize += contacts.mass[i] * (normalStep[i] * normalStep[i] + tangentStep[i] * tangentStep[i]);
            SequentialImpulses.apply(contacts, i, passMotion, normal, tangent);
            SequentialImpulses.apply(contacts, i, stepMotion, normalStep[i], tangentStep[i]);
        }
        passGain -= dot(delta, passMotion);
        stepGain -= dot(delta, stepMotion);
        double passCost = dot(passMotion, passMotion) + ROUNDING * passSize;
        double stepCost = dot(stepMotion, stepMotion) + ROUNDING * stepSize;
        double mixedCost = dot(passMotion, stepMotion);
        double determinant = passCost * stepCost - mixedCost * mixedCost;
        if (determinant > ROUNDING * passCost * stepCost) {
            step(
                    (passGain * stepCost - stepGain * mixedCost) / determinant,
                    (stepGain * passCost - passGain * mixedCost) / determinant);
        } else if (passCost > 0) {
            step(passGain / passCost, 0);
        }
    }

    /** Limits the step so that no contact pulls or exceeds its friction, and then goes as far along it as lowers the energy. */
    private void step(double ofPass, double ofStep) {
        for (int i = 0; i < 2 * slots.size; i++) {
            stepMotion[i] = ofPass * passMotion[i] + ofStep * stepMotion[i];
        }
        double gain = 0;
        for (int i = 0; i < contacts.count; i++) {
            double normal = ofPass * contacts.normalBefore[i] + ofStep * normalStep[i];
            double tangent = ofPass * contacts.tangentBefore[i] + ofStep * tangentStep[i];
            double pull = contacts.normalImpulse[i] + normal;
            double limit = contacts.friction[i] * positivePart(pull);
            double slip = tangent == 0 ? 0 : beyond(contacts.tangentImpulse[i] + tangent, limit);
            if (pull < 0 || slip != 0) {
                SequentialImpulses.apply(contacts, i, stepMotion, positivePart(-pull), -slip);
            }
            normal += positivePart(-pull);
            normalStep[i] = normal;
            tangentStep[i] = tangent - slip;
            gain += work(i, normal, tangentStep[i]);
        }
        double cost = dot(stepMotion, stepMotion);
        double part = cost > 0 ? Math.max(0, Math.min(1, (gain - dot(delta, stepMotion)) / cost)) : 0;
        for (int i = 0; i < contacts.count; i++) {
            contacts.normalImpulse[i] += part * normalStep[i];
            contacts.tangentImpulse[i] += part * tangentStep[i];
            normalStep[i] = part * normalStep[i] + contacts.normalBefore[i];
            tangentStep[i] = part * tangentStep[i] + contacts.tangentBefore[i];
        }
        for (int i = 0; i < 2 * slots.size; i++) {
            delta[i] += part * stepMotion[i];
        }
    }

    /** The energy that impulses at a contact take from the bodies, to first order. */
    private double work(int i, double normal, double tangent) {
        return contacts.mass[i] * (normal * contacts.bias[i] + tangent * contacts.slip[i]);
    }

    /** The inner product of two motions, weighted by mass. */
    private double dot(double[] u, double[] v) {
        double sum = 0;
        for (int body = 1; body < slots.size; body++) {
            sum += mass[body] * (u[2 * body] * v[2 * body] + u[2 * body + 1] * v[2 * body + 1]);
        }
        return sum;
    }
}
