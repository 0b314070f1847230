package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Branchless;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Tolerances;

/** The pairs that the solver works on. A contact lasts, with its impulses, for as long as its two shapes stay near. */
final class Contacts extends PairList {
    /**
     * Whether each contact acts on one component of the velocities, and its friction on the other, as between unturned
     * boxes. Its indices then give its normal.
     */
    final boolean alongAxes;

    /** Whether each normal is found afresh from the offset between two cores, as between circles or rounded boxes. */
    final boolean round;

    /** Whether the contacts give a little under their load. See {@link Tolerances#COMPLIANCE}. */
    boolean elastic;

    /** As the indices of the shapes, but of their bodies. Only a general pair has parts, so only there do they differ. */
    int[] bodyA = new int[0];

    int[] bodyB = new int[0];

    /** A's part of a change in relative velocity. */
    double[] share = new double[0];

    /** The reduced mass, which turns an impulse in px/s into one in mass * px/s. */
    double[] mass = new double[0];

    double[] friction = new double[0];

    /** How fast the surfaces slide when their bodies do not, as on a conveyor. */
    double[] slip = new double[0];

    /** In px. Negative is an overlap. It is found again in each step, as is all that follows. */
    double[] gap = new double[0];

    /** The least speed at which the two must part, in px/s. It is negative where there is a gap to close. */
    double[] bias = new double[0];

    /** The squares of the changes that the first pass made, and the latest. */
    double[] firstChange = new double[0];

    double[] lastChange = new double[0];

    /** The contacts whose overlap is to be undone by moving their bodies. */
    final IntList overlapping = new IntList();

    /** The contacts across so wide a gap that the fat bounds may part. */
    final IntList wide = new IntList();

    Contacts(Geometry geometry, Material material, boolean againstWalls) {
        super(geometry, material, againstWalls, true);
        alongAxes = geometry == Geometry.BOXES;
        round = geometry == Geometry.CIRCLES || geometry == Geometry.ROUNDED_BOXES;
    }

    @Override
    void complete(int i, Bodies bodies) {
        super.complete(i, bodies);
        setMasses(i, first(i), second(i), bodies);
        if (rough) {
            friction[i] = bodies.friction(first(i), second(i));
            slip[i] = bodies.beltSpeed(first(i), second(i));
        }
    }

    void findBodies(Bodies bodies) {
        for (int i = 0; i < count; i++) {
            bodyA[i] = 2 * bodies.owner[first(i)];
            bodyB[i] = 2 * bodies.owner[second(i)];
        }
    }

    /** A wall's share is exactly zero, so that no rounding error moves it. */
    void setMasses(int i, int a, int b, Bodies bodies) {
        share[i] = bodies.shareOf(a, b);
        mass[i] = 1 / (bodies.inverseMass[a] + bodies.inverseMass[b]);
    }

    /** The part of the bias that brings the overlap to its resting depth. */
    double lift(int i, double stepsPerSecond) {
        return bias[i] + stepsPerSecond * Branchless.positivePart(gap[i]);
    }

    double normalX(int i) {
        return alongAxes ? ~indexA[i] & 1 : normalX[i];
    }

    double normalY(int i) {
        return alongAxes ? indexA[i] & 1 : normalY[i];
    }

    /** -1 where the tangent impulse is kept against the usual tangent, which is the normal turned a quarter clockwise. */
    double tangentSign(int i) {
        return alongAxes ? 1 - 2 * (indexA[i] & 1) : 1;
    }

    /** In px. */
    double deepestAtRest() {
        return elastic ? Tolerances.MOST_GIVE : Tolerances.RESTING_OVERLAP;
    }

    @Override
    void resize(int capacity) {
        super.resize(capacity);
        boolean general = geometry == Geometry.GENERAL;
        bodyA = general ? Arrays.copyOf(bodyA, capacity) : indexA;
        bodyB = general ? Arrays.copyOf(bodyB, capacity) : indexB;
        normalX = column(normalX, round);
        normalY = column(normalY, round);
        share = column(share, true);
        mass = column(mass, true);
        friction = column(friction, rough);
        slip = column(slip, rough);
        gap = column(gap, true);
        bias = Arrays.copyOf(bias, capacity);
        firstChange = new double[capacity];
        lastChange = new double[capacity];
    }
}
