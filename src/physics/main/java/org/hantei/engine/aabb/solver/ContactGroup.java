package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.beyond;
import static org.hantei.engine.aabb.body.Branchless.bits;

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

    final Contacts contacts = new Contacts(PairList.Geometry.GENERAL, PairList.Material.ROUGH, false);

    /** The slot of each body. */
    final IntList slots = new IntList();

    /** What the contacts add to each body's velocity. */
    double[] delta = new double[0];

    private final Bodies bodies;
    private int[] indexOfSlot = new int[0];
    private double[] mass = new double[0];

    /** What the last pass did to the impulses. */
    private double[] normalChange = new double[0];

    private double[] tangentChange = new double[0];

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
            passMotion = Arrays.copyOf(passMotion, delta.length);
            stepMotion = Arrays.copyOf(stepMotion, delta.length);
        }
        mass[index] = bodyMass;
        for (int x = 2 * index; x < 2 * index + 2; x++) {
            delta[x] = 0;
            passMotion[x] = 0;
            stepMotion[x] = 0;
        }
    }

    /**
     * Adds a contact between two shapes, of which the first is dynamic. The group works on changes of velocity, so the bias
     * and the slip hold the speeds at which the two arrive.
     */
    int add(int a, int b, double normalX, double normalY, double friction) {
        int i = contacts.append();
        if (i == normalStep.length) {
            normalStep = Arrays.copyOf(normalStep, contacts.indexA.length);
            tangentStep = Arrays.copyOf(tangentStep, normalStep.length);
            normalChange = Arrays.copyOf(normalChange, normalStep.length);
            tangentChange = Arrays.copyOf(tangentChange, normalStep.length);
        }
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
        normalStep[i] = 0;
        tangentStep[i] = 0;
        normalChange[i] = 0;
        tangentChange[i] = 0;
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
        Arrays.fill(normalStep, 0, contacts.count, 0);
        Arrays.fill(tangentStep, 0, contacts.count, 0);
        Arrays.fill(stepMotion, 0, 2 * slots.size, 0);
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

    /** One pass there and back, which conjugate gradients need. Returns the sum of the squares of its changes. */
    double pass() {
        int count = contacts.count;
        System.arraycopy(contacts.normalImpulse, 0, normalChange, 0, count);
        System.arraycopy(contacts.tangentImpulse, 0, tangentChange, 0, count);
        System.arraycopy(delta, 0, passMotion, 0, 2 * slots.size);
        if (anyFriction) {
            passRough();
        } else {
            passSmooth();
        }
        subtractFrom(delta, passMotion, 2 * slots.size);
        return subtractFrom(contacts.normalImpulse, normalChange, count)
                + subtractFrom(contacts.tangentImpulse, tangentChange, anyFriction ? count : 0);
    }

    private void passRough() {
        for (int i = 0; i < contacts.count; i++) {
            SequentialImpulses.solveRough(contacts, i, delta, Tolerances.OVER_RELAXATION);
        }
        for (int i = contacts.count - 2; i >= 0; i--) {
            SequentialImpulses.solveRough(contacts, i, delta, Tolerances.OVER_RELAXATION);
        }
    }

    private void passSmooth() {
        for (int i = 0; i < contacts.count; i++) {
            SequentialImpulses.solveSmooth(contacts, i, delta, Tolerances.OVER_RELAXATION);
        }
        for (int i = contacts.count - 2; i >= 0; i--) {
            SequentialImpulses.solveSmooth(contacts, i, delta, Tolerances.OVER_RELAXATION);
        }
    }

    /** Replaces former values with their changes, and returns the sum of the squares of those. */
    private static double subtractFrom(double[] values, double[] former, int count) {
        double squares = 0;
        for (int i = 0; i < count; i++) {
            double change = values[i] - former[i];
            former[i] = change;
            squares += change * change;
        }
        return squares;
    }

    /** Gives the walls the last word. */
    void passOverWalls() {
        for (int i = 0; i < contacts.count; i++) {
            if (contacts.bodyB[i] == WALL) {
                SequentialImpulses.solveRough(contacts, i, delta, 1);
            }
        }
    }

    /** Carries the impulses on, by the mix of the last pass and the last step that leaves the least energy. */
    void extrapolate() {
        leaveOutNormalsAtLimit();
        if (anyFriction) {
            leaveOutTangentsAtLimit();
        }
        double passGain = 0;
        double stepGain = 0;
        double passCost = 0;
        double stepCost = 0;
        for (int axis = 0; axis < (anyFriction ? 2 : 1); axis++) {
            double[] speed = axis == 0 ? contacts.bias : contacts.slip;
            double[] change = axis == 0 ? normalChange : tangentChange;
            double[] step = axis == 0 ? normalStep : tangentStep;
            for (int i = 0; i < contacts.count; i++) {
                double ofPass = contacts.mass[i] * change[i];
                double ofStep = contacts.mass[i] * step[i];
                passGain += ofPass * speed[i];
                stepGain += ofStep * speed[i];
                passCost += ofPass * change[i];
                stepCost += ofStep * step[i];
            }
        }
        passCost *= ROUNDING;
        stepCost *= ROUNDING;
        double mixedCost = 0;
        for (int x = 2; x < 2 * slots.size; x++) {
            double ofPass = mass[x >> 1] * passMotion[x];
            double ofStep = mass[x >> 1] * stepMotion[x];
            passGain -= ofPass * delta[x];
            stepGain -= ofStep * delta[x];
            passCost += ofPass * passMotion[x];
            stepCost += ofStep * stepMotion[x];
            mixedCost += ofPass * stepMotion[x];
        }
        double determinant = passCost * stepCost - mixedCost * mixedCost;
        if (determinant > ROUNDING * passCost * stepCost) {
            step(
                    (passGain * stepCost - stepGain * mixedCost) / determinant,
                    (stepGain * passCost - passGain * mixedCost) / determinant);
        } else if (passCost > 0) {
            step(passGain / passCost, 0);
        }
    }

    /** An impulse that is at its limit takes no part. */
    private void leaveOutNormalsAtLimit() {
        for (int i = 0; i < contacts.count; i++) {
            double part = Math.abs(normalChange[i]) + Math.abs(normalStep[i]);
            if ((~bits(0 - contacts.normalImpulse[i]) & bits(0 - part)) < 0) {
                SequentialImpulses.apply(contacts, i, passMotion, -normalChange[i], 0);
                SequentialImpulses.apply(contacts, i, stepMotion, -normalStep[i], 0);
                normalChange[i] = 0;
                normalStep[i] = 0;
            }
        }
    }

    private void leaveOutTangentsAtLimit() {
        for (int i = 0; i < contacts.count; i++) {
            double limit = (1 - ROUNDING) * contacts.friction[i] * contacts.normalImpulse[i];
            double part = Math.abs(tangentChange[i]) + Math.abs(tangentStep[i]);
            if ((~bits(Math.abs(contacts.tangentImpulse[i]) - limit) & bits(0 - part)) < 0) {
                SequentialImpulses.apply(contacts, i, passMotion, 0, -tangentChange[i]);
                SequentialImpulses.apply(contacts, i, stepMotion, 0, -tangentStep[i]);
                tangentChange[i] = 0;
                tangentStep[i] = 0;
            }
        }
    }

    /** Limits the step so that no contact pulls or exceeds its friction, and then goes as far along it as lowers the energy. */
    private void step(double ofPass, double ofStep) {
        mix(stepMotion, ofStep, passMotion, ofPass, 2 * slots.size);
        mix(normalStep, ofStep, normalChange, ofPass, contacts.count);
        double gain = limitNormals();
        if (anyFriction) {
            mix(tangentStep, ofStep, tangentChange, ofPass, contacts.count);
            gain += limitTangents();
        }
        double cost = dot(stepMotion, stepMotion);
        double part = cost > 0 ? Math.max(0, Math.min(1, (gain - dot(delta, stepMotion)) / cost)) : 0;
        take(part, contacts.normalImpulse, normalStep, normalChange, contacts.count);
        take(part, contacts.tangentImpulse, tangentStep, tangentChange, anyFriction ? contacts.count : 0);
        take(part, delta, stepMotion, passMotion, 2 * slots.size);
    }

    /** These two return the energy that what is left of the step takes from the bodies, to first order. */
    private double limitNormals() {
        double gain = 0;
        for (int i = 0; i < contacts.count; i++) {
            double pull = -(contacts.normalImpulse[i] + normalStep[i]);
            if (pull > 0) {
                SequentialImpulses.apply(contacts, i, stepMotion, pull, 0);
                normalStep[i] = -contacts.normalImpulse[i];
            }
            gain += contacts.mass[i] * normalStep[i] * contacts.bias[i];
        }
        return gain;
    }

    private double limitTangents() {
        double gain = 0;
        for (int i = 0; i < contacts.count; i++) {
            double limit = contacts.friction[i] * (contacts.normalImpulse[i] + normalStep[i]);
            double slip = beyond(contacts.tangentImpulse[i] + tangentStep[i], limit);
            if (slip * tangentStep[i] != 0) {
                SequentialImpulses.apply(contacts, i, stepMotion, 0, -slip);
                tangentStep[i] -= slip;
            }
            gain += contacts.mass[i] * tangentStep[i] * contacts.slip[i];
        }
        return gain;
    }

    private static void mix(double[] values, double kept, double[] others, double added, int count) {
        for (int i = 0; i < count; i++) {
            values[i] = kept * values[i] + added * others[i];
        }
    }

    /** Adds a part of a step to some values. The next step starts from that and the last pass together. */
    private static void take(double part, double[] values, double[] step, double[] change, int count) {
        mix(values, 1, step, part, count);
        mix(step, part, change, 1, count);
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
