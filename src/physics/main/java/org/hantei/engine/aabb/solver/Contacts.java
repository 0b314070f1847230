package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Branchless;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;

/**
 * The contacts that the solver works on, as flat arrays. They are made afresh for each step. An impulse is kept in px/s,
 * as the change that it makes to the two bodies' relative velocity, which saves dividing by the masses in every pass.
 */
final class Contacts {
    /** Whether the arrays for friction are kept. */
    final boolean rough;

    /** Whether each contact acts on one component of the velocities alone, as that of two smooth, unturned boxes does. */
    final boolean alongAxes;

    /** Whether the contacts give a little under their load. See {@link Tolerances#COMPLIANCE}. */
    boolean elastic;

    int count;

    /** The contact's index in its {@link PairList}. */
    int[] pair = new int[0];

    /** Where each of the two bodies starts in an array of vectors. Along the y axis, that plus 1. */
    int[] indexA = new int[0];

    int[] indexB = new int[0];

    /** From A to B. */
    double[] normalX = new double[0];

    double[] normalY = new double[0];

    /** In px. Negative is an overlap. */
    double[] gap = new double[0];

    /** By how many px/s the two would close too fast if no contact pushed. */
    double[] bias = new double[0];

    /** The part of the bias that brings the overlap to its resting depth. */
    double[] lift = new double[0];

    /** A's part of a change in relative velocity. */
    double[] share = new double[0];

    /** The reduced mass, which turns an impulse in px/s into one in mass * px/s. */
    double[] mass = new double[0];

    double[] normalImpulse = new double[0];
    double[] tangentImpulse = new double[0];
    double[] friction = new double[0];

    /** How fast the surfaces would slide if no contact pushed. */
    double[] slip = new double[0];

    /** The contacts whose overlap is to be undone by moving their bodies. */
    final IntList overlapping = new IntList();

    /** The impulses as they were before a pass. */
    double[] normalBefore = new double[0];

    double[] tangentBefore = new double[0];

    /** The square of the change that the first pass made. */
    double[] firstChange = new double[0];

    Contacts(boolean rough, boolean betweenBoxes) {
        this.rough = rough;
        alongAxes = betweenBoxes && !rough;
    }

    /** A contact may close by its gap within the step, and no further. */
    void setGeometry(int i, double x, double y, double distance, double closing, double stepsPerSecond) {
        normalX[i] = x;
        normalY[i] = y;
        gap[i] = distance;
        bias[i] = closing - Branchless.positivePart(distance) * stepsPerSecond;
    }

    void setBodies(int i, int a, int b, double inverseMassA, double inverseMassB) {
        double reduced = 1 / (inverseMassA + inverseMassB);
        indexA[i] = a;
        indexB[i] = b;
        mass[i] = reduced;
        share[i] = inverseMassA * reduced;
    }

    /** The same as those two for many contacts, whose bias, share and mass hold the closing speed and the inverse masses. */
    void finishMeasuring(int size, double stepsPerSecond) {
        for (int i = 0; i < size; i++) {
            bias[i] -= Branchless.positivePart(gap[i]) * stepsPerSecond;
        }
        for (int i = 0; i < size; i++) {
            double inverseMassA = share[i];
            double reduced = 1 / (inverseMassA + mass[i]);
            mass[i] = reduced;
            share[i] = inverseMassA * reduced;
        }
    }

    /** Where B is a wall. Its share is exactly zero, so that no rounding error moves it. */
    void setBodyAndWall(int i, int a, int wall, double inverseMassA) {
        indexA[i] = a;
        indexB[i] = wall;
        mass[i] = 1 / inverseMassA;
        share[i] = 1;
    }

    /** In px. */
    double deepestAtRest() {
        return elastic ? Tolerances.MOST_GIVE : Tolerances.RESTING_OVERLAP;
    }

    void noteImpulses() {
        System.arraycopy(normalImpulse, 0, normalBefore, 0, count);
        System.arraycopy(tangentImpulse, 0, tangentBefore, 0, rough ? count : 0);
    }

    /** Call after the first pass. The loops are plain enough for the JIT to vectorise. */
    void noteFirstChange() {
        for (int i = 0; i < count; i++) {
            firstChange[i] = (normalImpulse[i] - normalBefore[i]) * (normalImpulse[i] - normalBefore[i]);
        }
        for (int i = 0, end = rough ? count : 0; i < end; i++) {
            firstChange[i] += (tangentImpulse[i] - tangentBefore[i]) * (tangentImpulse[i] - tangentBefore[i]);
        }
    }

    /** The square of the change since {@link #noteImpulses}. */
    double squaredChange(int i) {
        double normal = normalImpulse[i] - normalBefore[i];
        double tangent = rough ? tangentImpulse[i] - tangentBefore[i] : 0;
        return normal * normal + tangent * tangent;
    }

    /** Copies all but the bodies. */
    void copy(int to, Contacts source, int from) {
        pair[to] = source.pair[from];
        normalX[to] = source.normalX[from];
        normalY[to] = source.normalY[from];
        gap[to] = source.gap[from];
        bias[to] = source.bias[from];
        share[to] = source.share[from];
        mass[to] = source.mass[from];
        normalImpulse[to] = source.normalImpulse[from];
        if (rough) {
            tangentImpulse[to] = source.rough ? source.tangentImpulse[from] : 0;
            friction[to] = source.rough ? source.friction[from] : 0;
            slip[to] = source.rough ? source.slip[from] : 0;
        }
    }

    void reserve(int size) {
        if (size <= pair.length) {
            return;
        }
        int capacity = IntList.roomFor(size);
        pair = Arrays.copyOf(pair, capacity);
        indexA = Arrays.copyOf(indexA, capacity);
        indexB = Arrays.copyOf(indexB, capacity);
        normalX = Arrays.copyOf(normalX, capacity);
        normalY = Arrays.copyOf(normalY, capacity);
        gap = Arrays.copyOf(gap, capacity);
        bias = Arrays.copyOf(bias, capacity);
        lift = Arrays.copyOf(lift, capacity);
        share = Arrays.copyOf(share, capacity);
        mass = Arrays.copyOf(mass, capacity);
        normalImpulse = Arrays.copyOf(normalImpulse, capacity);
        normalBefore = Arrays.copyOf(normalBefore, capacity);
        firstChange = Arrays.copyOf(firstChange, capacity);
        if (rough) {
            tangentImpulse = Arrays.copyOf(tangentImpulse, capacity);
            tangentBefore = Arrays.copyOf(tangentBefore, capacity);
            friction = Arrays.copyOf(friction, capacity);
            slip = Arrays.copyOf(slip, capacity);
        }
    }
}
