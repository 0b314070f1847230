package org.hantei.engine.aabb.solver;

import static org.hantei.engine.aabb.body.Branchless.beyond;
import static org.hantei.engine.aabb.body.Branchless.bits;

import java.util.Arrays;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;

/**
 * Solves a {@link ContactGroup} to a tolerance. A plain pass carries a load about one body further, and from a light body
 * to a heavy one hardly at all. Here each pass is followed by a step of conjugate gradients, so a chain takes about as
 * many passes as it has links, whatever its masses.
 *
 * <p>The right impulses are those that leave the bodies the least kinetic energy. Every step lowers it.
 */
final class ConjugateGradients {
    /** Relative to a sum of many terms, anything smaller may be rounding error. */
    private static final double ROUNDING = 1e-9;

    private static final double MOST_DRIFT = 1e4;

    /** So few passes have seldom reached the best, so it is not looked for among them. */
    private static final int EARLY_PASSES = 32;

    private final ContactGroup group;
    private final Contacts contacts;

    /** What the last pass did to each contact's impulses, and to each body's velocity. */
    private double[] normalChange = new double[0];

    private double[] tangentChange = new double[0];
    private double[] passMotion = new double[0];

    /** The same for the last step. */
    private double[] normalStep = new double[0];

    private double[] tangentStep = new double[0];
    private double[] stepMotion = new double[0];

    /**
     * A step's motion is mixed from earlier ones, which saves applying its impulses. This bounds how many times that has
     * magnified their rounding error. It grows fast where two contacts do nearly the same thing, as at a seam.
     */
    private double drift;

    /** The impulses after the pass that had the least error. */
    private double[] bestNormal = new double[0];

    private double[] bestTangent = new double[0];
    private double leastError;
    private int passes;

    /** How many contacts and bodies those arrays are set for. */
    private int knownContacts;

    private int knownBodies;

    ConjugateGradients(ContactGroup group) {
        this.group = group;
        contacts = group.contacts;
    }

    /** Forgets the last step. Call it before the first pass over a new problem. */
    void restart() {
        knownContacts = 0;
        knownBodies = 0;
        drift = 0;
        passes = 0;
    }

    /** The group may have grown since the last pass. What is new has not moved. */
    private void catchUp() {
        if (knownContacts < contacts.count) {
            normalChange = zeroed(normalChange, knownContacts, contacts.count);
            tangentChange = zeroed(tangentChange, knownContacts, contacts.count);
            normalStep = zeroed(normalStep, knownContacts, contacts.count);
            tangentStep = zeroed(tangentStep, knownContacts, contacts.count);
            passMotion = zeroed(passMotion, 2 * knownBodies, 2 * group.slots.size);
            stepMotion = zeroed(stepMotion, 2 * knownBodies, 2 * group.slots.size);
            bestNormal = zeroed(bestNormal, knownContacts, contacts.count);
            bestTangent = zeroed(bestTangent, knownContacts, contacts.count);
            leastError = Double.MAX_VALUE;
            knownContacts = contacts.count;
            knownBodies = group.slots.size;
        }
    }

    private static double[] zeroed(double[] values, int from, int to) {
        double[] longer = to <= values.length ? values : Arrays.copyOf(values, IntList.roomFor(to));
        Arrays.fill(longer, from, to, 0);
        return longer;
    }

    /** One pass there and back, which conjugate gradients need. Returns the sum of the squares of its changes. */
    double pass() {
        catchUp();
        int count = contacts.count;
        System.arraycopy(contacts.normalImpulse, 0, normalChange, 0, count);
        System.arraycopy(contacts.tangentImpulse, 0, tangentChange, 0, count);
        System.arraycopy(group.delta, 0, passMotion, 0, 2 * group.slots.size);
        if (group.anyFriction) {
            passRough();
        } else {
            passSmooth();
        }
        subtractFrom(group.delta, passMotion, 2 * group.slots.size);
        double error = subtractFrom(contacts.normalImpulse, normalChange, count)
                + subtractFrom(contacts.tangentImpulse, tangentChange, group.anyFriction ? count : 0);
        if (++passes > EARLY_PASSES && error < leastError) {
            leastError = error;
            System.arraycopy(contacts.normalImpulse, 0, bestNormal, 0, count);
            System.arraycopy(contacts.tangentImpulse, 0, bestTangent, 0, count);
        }
        return error;
    }

    /**
     * Goes back to the pass that had the least error. Call it when giving up: a step may take friction past its limit,
     * and a light body that is wedged under a heavy one would then be shot out.
     */
    void returnToBest() {
        if (leastError < Double.MAX_VALUE && knownContacts == contacts.count) {
            System.arraycopy(bestNormal, 0, contacts.normalImpulse, 0, contacts.count);
            System.arraycopy(bestTangent, 0, contacts.tangentImpulse, 0, contacts.count);
            group.warmStart();
        }
    }

    private void passRough() {
        for (int i = 0; i < contacts.count; i++) {
            SequentialImpulses.solveRough(contacts, i, group.delta, Tolerances.OVER_RELAXATION);
        }
        for (int i = contacts.count - 2; i >= 0; i--) {
            SequentialImpulses.solveRough(contacts, i, group.delta, Tolerances.OVER_RELAXATION);
        }
    }

    private void passSmooth() {
        for (int i = 0; i < contacts.count; i++) {
            SequentialImpulses.solveSmooth(contacts, i, group.delta, Tolerances.OVER_RELAXATION);
        }
        for (int i = contacts.count - 2; i >= 0; i--) {
            SequentialImpulses.solveSmooth(contacts, i, group.delta, Tolerances.OVER_RELAXATION);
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

    /** Carries the impulses on, by the mix of the last pass and the last step that leaves the least energy. */
    void extrapolate() {
        catchUp();
        leaveOutNormalsAtLimit();
        if (group.anyFriction) {
            leaveOutTangentsAtLimit();
        }
        double passGain = 0;
        double stepGain = 0;
        double passCost = 0;
        double stepCost = 0;
        for (int axis = 0; axis < (group.anyFriction ? 2 : 1); axis++) {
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
        for (int x = 2; x < 2 * group.slots.size; x++) {
            double ofPass = group.mass[x >> 1] * passMotion[x];
            double ofStep = group.mass[x >> 1] * stepMotion[x];
            passGain -= ofPass * group.delta[x];
            stepGain -= ofStep * group.delta[x];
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
        mix(stepMotion, ofStep, passMotion, ofPass, 2 * group.slots.size);
        mix(normalStep, ofStep, normalChange, ofPass, contacts.count);
        double gain = limitNormals();
        if (group.anyFriction) {
            mix(tangentStep, ofStep, tangentChange, ofPass, contacts.count);
            gain += limitTangents();
        }
        drift = Math.abs(ofStep) * drift + Math.abs(ofPass);
        if (drift > MOST_DRIFT) {
            findStepMotionAfresh();
        }
        double cost = group.dot(stepMotion, stepMotion);
        double part = cost > 0 ? Math.max(0, Math.min(1, (gain - group.dot(group.delta, stepMotion)) / cost)) : 0;
        take(part, contacts.normalImpulse, normalStep, normalChange, contacts.count);
        take(part, contacts.tangentImpulse, tangentStep, tangentChange, group.anyFriction ? contacts.count : 0);
        take(part, group.delta, stepMotion, passMotion, 2 * group.slots.size);
        drift = part * drift + 1;
    }

    private void findStepMotionAfresh() {
        Arrays.fill(stepMotion, 0, 2 * group.slots.size, 0);
        for (int i = 0; i < contacts.count; i++) {
            SequentialImpulses.apply(contacts, i, stepMotion, normalStep[i], tangentStep[i]);
        }
        drift = 0;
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
}
