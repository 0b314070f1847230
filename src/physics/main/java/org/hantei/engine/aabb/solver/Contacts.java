package org.hantei.engine.aabb.solver;

import java.util.Arrays;
import java.util.List;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;

/**
 * A list of lasting contacts, as flat arrays. An impulse is kept as the change that it makes to the two bodies' relative
 * velocity: dividing out the masses once saves doing so in every pass.
 */
final class Contacts {
    /** A {@link #reviewSpeedSquared} that every speed is above. */
    static final double ALWAYS = -1;

    /** Each kind has its own inner loops, so that a contact pays only for what it uses. */
    public enum Kind {
        /** Two boxes with no friction. They push along x or y, so the contact is one inequality between two numbers. */
        BOXES,
        /** Two boxes with friction, which is a second inequality along the other axis. */
        ROUGH_BOXES,
        /** Any other shapes with no friction. */
        SMOOTH,
        /** Anything. */
        ROUGH
    }

    final Kind kind;
    /** Whether the arrays for friction are kept. */
    final boolean rough;
    /** Whether {@link #behind} and {@link #ahead} are. */
    final boolean betweenBoxes;

    /** What {@link ContactGraph#list} knows it by. Storing a number costs less than storing a reference. */
    int number;

    int count;
    int[] first = new int[0];
    int[] second = new int[0];
    /** From the first body to the second. */
    double[] normalX = new double[0];

    double[] normalY = new double[0];
    /**
     * Between boxes the normal points up x or y. These are that component of each body in an array of vectors:
     * {@code 2 * slot}, plus 1 for y.
     */
    int[] behind = new int[0];

    int[] ahead = new int[0];

    double[] separation = new double[0];
    /** By how much the two would close too fast, before any of this step's impulses. At first, their closing speed. */
    double[] bias = new double[0];

    double[] normalImpulse = new double[0];
    /** The first body's part of a change in relative velocity. */
    double[] share = new double[0];

    /** The Minkowski sum's core. With no radius, that is its half size along the normal and across it. */
    double[] coreX = new double[0];

    double[] coreY = new double[0];
    double[] radius = new double[0];
    /** Above this relative speed, or where the sum is no rounded box, the contact needs the full narrowphase. */
    double[] reviewSpeedSquared = new double[0];
    /** The load that {@code ShockPropagation} last held up through the contact, beside its impulse. */
    double[] held = new double[0];

    /** The part of its overlap that a contact pushes back on. It is 0 until the contact is known to be in a crowd. */
    double[] baumgarte = new double[0];

    double[] friction = new double[0];
    /** How fast the surfaces slide, before any of this step's impulses. */
    double[] slip = new double[0];

    double[] tangentImpulse = new double[0];

    /** The contacts that overlap enough for {@code PositionCorrection}. */
    final IntList deep = new IntList();

    /** The contacts that {@code IslandSolver} may take. */
    final IntList uncrowded = new IntList();

    boolean anyHeld;

    Contacts(Kind kind) {
        this.kind = kind;
        rough = kind == Kind.ROUGH || kind == Kind.ROUGH_BOXES;
        betweenBoxes = kind == Kind.BOXES || kind == Kind.ROUGH_BOXES;
    }

    /** A contact with no impulse. The next step measures it. */
    void add(int a, int b, Bodies bodies) {
        int i = next(a, b);
        normalX[i] = 0;
        normalY[i] = 0;
        radius[i] = 0;
        reviewSpeedSquared[i] = ALWAYS;
        setAxis(i, 0);
        normalImpulse[i] = 0;
        held[i] = 0;
        baumgarte[i] = 0;
        share[i] = bodies.shareOf(a, b);
        if (rough) {
            friction[i] = bodies.friction(a, b);
            tangentImpulse[i] = 0;
        }
    }

    void addCopy(Contacts source, int index) {
        copy(source, index, next(source.first[index], source.second[index]));
        anyHeld |= source.anyHeld;
    }

    /** Puts the last contact in its place. */
    void remove(int index) {
        count--;
        first[index] = first[count];
        second[index] = second[count];
        copy(this, count, index);
    }

    /** 0 for x, or 1 for y. Call it again whenever the contact's slots change. */
    void setAxis(int i, int axis) {
        if (betweenBoxes) {
            behind[i] = 2 * first[i] + axis;
            ahead[i] = 2 * second[i] + axis;
        }
    }

    /** Swaps a contact's two bodies, which turns its normal round and leaves its impulses as they are. */
    void flip(int i) {
        int former = first[i];
        first[i] = second[i];
        second[i] = former;
        share[i] = 1 - share[i];
        normalX[i] = 0 - normalX[i];
        normalY[i] = 0 - normalY[i];
    }

    /** The whole push along the normal during the last step, in mass * px/s. */
    double impulse(int index, Bodies bodies) {
        // Friction can act on a load that was held a step ago, and any push at all must be reported.
        double least = rough && tangentImpulse[index] != 0 ? Double.MIN_NORMAL : 0;
        double push = anyHeld ? normalImpulse[index] + held[index] : normalImpulse[index];
        return least + push / (bodies.inverseMass[first[index]] + bodies.inverseMass[second[index]]);
    }

    /** Call when bodies may have left their crowds. */
    void forgetCrowds() {
        Arrays.fill(baumgarte, 0, count, 0);
    }

    void releaseHeld() {
        if (anyHeld) {
            Arrays.fill(held, 0, count, 0);
            anyHeld = false;
        }
    }

    /** Makes room for this many contacts, and a quarter more. */
    void reserve(int capacity) {
        if (capacity > first.length) {
            resize(IntList.roomFor(capacity));
        }
    }

    private int next(int a, int b) {
        if (count == first.length) {
            resize(IntList.roomFor(count + count / 2));
        }
        first[count] = a;
        second[count] = b;
        return count++;
    }

    private void copy(Contacts source, int from, int to) {
        normalX[to] = source.normalX[from];
        normalY[to] = source.normalY[from];
        setAxis(to, source.betweenBoxes ? source.behind[from] & 1 : (int) Math.abs(source.normalY[from]));
        separation[to] = source.separation[from];
        bias[to] = source.bias[from];
        baumgarte[to] = 0;
        normalImpulse[to] = source.normalImpulse[from];
        share[to] = source.share[from];
        coreX[to] = source.coreX[from];
        coreY[to] = source.coreY[from];
        reviewSpeedSquared[to] = source.reviewSpeedSquared[from];
        // In a large world each array that is left alone saves a fetch from main memory.
        if (!betweenBoxes) {
            radius[to] = source.radius[from];
        }
        if (anyHeld || source != this) {
            held[to] = source.held[from];
        }
        if (rough) {
            friction[to] = source.rough ? source.friction[from] : 0;
            slip[to] = source.rough ? source.slip[from] : 0;
            tangentImpulse[to] = source.rough ? source.tangentImpulse[from] : 0;
        }
    }

    /** Only what lasts from one step to the next. */
    void transfer(Archive archive) {
        count = archive.transfer(count);
        anyHeld = archive.transfer(anyHeld);
        if (count > first.length) {
            resize(count);
        }
        for (Object values : List.of(
                first,
                second,
                normalX,
                normalY,
                normalImpulse,
                share,
                coreX,
                coreY,
                radius,
                reviewSpeedSquared,
                baumgarte,
                held)) {
            archive.transfer(values, count);
        }
        archive.transfer(behind, betweenBoxes ? count : 0);
        archive.transfer(ahead, betweenBoxes ? count : 0);
        archive.transfer(friction, rough ? count : 0);
        archive.transfer(tangentImpulse, rough ? count : 0);
    }

    private void resize(int capacity) {
        first = Arrays.copyOf(first, capacity);
        second = Arrays.copyOf(second, capacity);
        normalX = Arrays.copyOf(normalX, capacity);
        normalY = Arrays.copyOf(normalY, capacity);
        behind = Arrays.copyOf(behind, betweenBoxes ? capacity : 0);
        ahead = Arrays.copyOf(ahead, behind.length);
        separation = Arrays.copyOf(separation, capacity);
        bias = Arrays.copyOf(bias, capacity);
        normalImpulse = Arrays.copyOf(normalImpulse, capacity);
        share = Arrays.copyOf(share, capacity);
        coreX = Arrays.copyOf(coreX, capacity);
        coreY = Arrays.copyOf(coreY, capacity);
        radius = Arrays.copyOf(radius, capacity);
        reviewSpeedSquared = Arrays.copyOf(reviewSpeedSquared, capacity);
        held = Arrays.copyOf(held, capacity);
        baumgarte = Arrays.copyOf(baumgarte, capacity);
        if (rough) {
            friction = Arrays.copyOf(friction, capacity);
            slip = Arrays.copyOf(slip, capacity);
            tangentImpulse = Arrays.copyOf(tangentImpulse, capacity);
        }
    }
}
