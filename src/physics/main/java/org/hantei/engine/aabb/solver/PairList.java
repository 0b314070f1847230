package org.hantei.engine.aabb.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Branchless;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.collision.FatBounds;
import org.hantei.engine.aabb.collision.Response;
import org.hantei.engine.aabb.collision.Separation;

/**
 * Pairs of shapes whose fat bounds overlap, as flat arrays, with the impulses that they carry from step to step. Pairs
 * stay in the order in which they were added, so what happens in one part of the world never reorders another.
 */
final class PairList {
    /** The size of a pair that has been dropped. It fails every test of nearness, until {@link #compact} removes it. */
    private static final double DROPPED = -1e30;

    /** Each geometry has its own loops. All give the results that {@link #GENERAL} would, but for rounding. */
    enum Geometry {
        /** Two unturned boxes. */
        BOXES,
        CIRCLES,
        /** Any other two of unturned boxes, circles and unturned capsules. */
        ROUNDED_BOXES,
        /** Any two shapes. The pair keeps the plane that last separated them, so it seldom needs the narrowphase. */
        GENERAL,
        /** Pairs that get no contact, because one of the two is a sensor or asleep. */
        PASSIVE
    }

    enum Material {
        SMOOTH,
        /** With friction. */
        ROUGH,
        /** With restitution, and perhaps friction. */
        BOUNCY
    }

    final Geometry geometry;
    final Material material;

    /** Whether the second of each pair is static or kinematic. */
    final boolean againstWalls;

    /** The pairs that are near in this step. */
    final Contacts contacts;

    int count;
    int[] first = new int[0];
    int[] second = new int[0];

    /** In px/s, as in {@link Contacts}. */
    double[] normalImpulse = new double[0];

    double[] tangentImpulse = new double[0];
    double[] friction = new double[0];

    /** The half size of the core of the pair's Minkowski sum. */
    double[] coreX = new double[0];

    double[] coreY = new double[0];

    /** The sum's radius. For a general pair, how far the sum reaches along the normal. */
    double[] reach = new double[0];

    /** For a general pair, the normal of the separating plane, from the first to the second. */
    double[] normalX = new double[0];

    double[] normalY = new double[0];

    /** The stretch of that plane in which it is a flat side of the sum, as its middle and half its length. */
    double[] sideMiddle = new double[0];

    double[] sideHalf = new double[0];

    /** 1 for a pair that {@link ContactChanges} has reported as touching, else 0. */
    double[] reported = new double[0];

    /** The ids of such pairs that have been dropped since, two by two. */
    final IntList droppedWhileReported = new IntList();

    /** Whether a pair has been added since the last report. */
    boolean hasUnreported;

    /** Whether a one-way platform has been in any of the pairs. It only saves a search for them. */
    boolean mayHaveOneWay;

    private List<double[]> columns = List.of();
    private int dropped;

    PairList(Geometry geometry, Material material, boolean againstWalls) {
        this.geometry = geometry;
        this.material = material;
        this.againstWalls = againstWalls;
        contacts = new Contacts(material != Material.SMOOTH, geometry == Geometry.BOXES);
    }

    /** Returns the pair's index. A general pair then needs {@link #keepPlane}. */
    int add(int a, int b, Bodies bodies) {
        if (count == first.length) {
            resize(IntList.roomFor(count + count / 8));
        }
        int i = count++;
        double radius = bodies.radius[a] + bodies.radius[b];
        first[i] = a;
        second[i] = b;
        normalImpulse[i] = 0;
        reported[i] = 0;
        hasUnreported = true;
        reach[i] = radius;
        if (hasCore()) {
            coreX[i] = bodies.half[2 * a] + bodies.half[2 * b] - radius;
            coreY[i] = bodies.half[2 * a + 1] + bodies.half[2 * b + 1] - radius;
        }
        if (contacts.rough) {
            tangentImpulse[i] = 0;
            friction[i] = bodies.friction(a, b);
        }
        mayHaveOneWay |= bodies.eitherHas(a, b, Bodies.ONE_WAY);
        return i;
    }

    /** Keeps what the narrowphase found for a general pair. */
    void keepPlane(int i, Bodies bodies, Separation gap) {
        double x = bodies.position[2 * second[i]] - bodies.position[2 * first[i]];
        double y = bodies.position[2 * second[i] + 1] - bodies.position[2 * first[i] + 1];
        normalX[i] = gap.normalX;
        normalY[i] = gap.normalY;
        reach[i] = x * gap.normalX + y * gap.normalY - gap.distance;
        sideMiddle[i] = y * gap.normalX - x * gap.normalY;
        sideHalf[i] = gap.inset;
    }

    /** Gives a pair the impulses that it had in another list. */
    void copyImpulses(int to, PairList source, int from) {
        normalImpulse[to] = source.normalImpulse[from];
        if (contacts.rough && source.contacts.rough) {
            tangentImpulse[to] = source.tangentImpulse[from];
        }
    }

    /** Takes this step's impulses from the contacts. */
    void keepImpulses() {
        Arrays.fill(normalImpulse, 0, count, 0);
        for (int i = 0; i < contacts.count; i++) {
            normalImpulse[contacts.pair[i]] = contacts.normalImpulse[i];
        }
        if (contacts.rough) {
            Arrays.fill(tangentImpulse, 0, count, 0);
            for (int i = 0; i < contacts.count; i++) {
                tangentImpulse[contacts.pair[i]] = contacts.tangentImpulse[i];
            }
        }
    }

    /** How many pairs there are that have not been dropped. */
    int size() {
        return count - dropped;
    }

    boolean isDropped(int i) {
        return first[i] == second[i];
    }

    /** Leaves a gap, since closing each at once would move every later pair. */
    void drop(int i, Bodies bodies) {
        if (reported[i] != 0) {
            droppedWhileReported.add(bodies.id[first[i]], bodies.id[second[i]]);
        }
        reported[i] = 0;
        first[i] = 0;
        second[i] = 0;
        normalImpulse[i] = 0;
        reach[i] = DROPPED;
        dropped++;
    }

    /** Drops the pairs whose fat bounds have parted. It tests only those with a body that has new bounds. */
    void dropParted(FatBounds bounds, Bodies bodies) {
        for (int start = 0; start < count; start += Integer.SIZE) {
            // The marks are collected as bits, because a branch on each would be mispredicted.
            int marked = 0;
            for (int i = Math.min(count, start + Integer.SIZE) - 1; i >= start; i--) {
                marked = 2 * marked + bounds.eitherMoved(first[i], second[i]);
            }
            for (; marked != 0; marked &= marked - 1) {
                int i = start + Integer.numberOfTrailingZeros(marked);
                if (bounds.apart(first[i], second[i]) != 0 && !isDropped(i)) {
                    drop(i, bodies);
                }
            }
        }
    }

    /** Closes the gaps, if there are enough to be worth it. When that happens has no effect on any result. */
    void compact(IntList scratch) {
        if (dropped <= count / 8) {
            return;
        }
        scratch.clear();
        int[] kept = scratch.reserve(count);
        for (int i = 0; i < count; i++) {
            kept[i] = -(first[i] ^ second[i]) >>> 31;
        }
        int size = Branchless.indicesOfOnes(kept, count);
        for (int i = 0; i < size; i++) {
            first[i] = first[kept[i]];
            second[i] = second[kept[i]];
        }
        for (int column = 0; column < columns.size(); column++) {
            double[] values = columns.get(column);
            for (int i = 0; i < size; i++) {
                values[i] = values[kept[i]];
            }
        }
        count = size;
        dropped = 0;
    }

    void forEach(Response.PairVisitor visitor, Bodies bodies) {
        for (int i = 0; i < count; i++) {
            int a = first[i];
            int b = second[i];
            if (a != b) {
                double impulse = normalImpulse[i];
                visitor.visit(a, b, impulse == 0 ? 0 : impulse / (bodies.inverseMass[a] + bodies.inverseMass[b]));
            }
        }
    }

    void transfer(Archive archive) {
        count = archive.transfer(count);
        dropped = archive.transfer(dropped);
        mayHaveOneWay = archive.transfer(mayHaveOneWay);
        if (count > first.length) {
            resize(count);
        }
        if (count > 0) {
            archive.transfer(first, count);
            archive.transfer(second, count);
            columns.forEach(values -> archive.transfer(values, count));
        }
    }

    private boolean hasCore() {
        return geometry != Geometry.CIRCLES && geometry != Geometry.GENERAL;
    }

    private void resize(int capacity) {
        first = Arrays.copyOf(first, capacity);
        second = Arrays.copyOf(second, capacity);
        columns = new ArrayList<>();
        normalImpulse = column(normalImpulse, true);
        reach = column(reach, true);
        reported = column(reported, true);
        tangentImpulse = column(tangentImpulse, contacts.rough);
        friction = column(friction, contacts.rough);
        coreX = column(coreX, hasCore());
        coreY = column(coreY, hasCore());
        normalX = column(normalX, geometry == Geometry.GENERAL);
        normalY = column(normalY, geometry == Geometry.GENERAL);
        sideMiddle = column(sideMiddle, geometry == Geometry.GENERAL);
        sideHalf = column(sideHalf, geometry == Geometry.GENERAL);
    }

    private double[] column(double[] values, boolean used) {
        if (!used) {
            return values;
        }
        columns.add(Arrays.copyOf(values, first.length));
        return columns.get(columns.size() - 1);
    }
}
