package org.hantei.engine.aabb.collision;

import static org.hantei.engine.aabb.body.Branchless.anyNegative;

import java.util.Arrays;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.body.Permutation;
import org.hantei.engine.aabb.body.Tolerances;

/**
 * A box round each body with room to move in, stretched the way that it is going. Two bodies are a pair for just as
 * long as these overlap, so only a body that leaves its box has to look for new neighbours.
 */
public final class FatBounds {
    /** A body always keeps this far inside its box, so that any two that may get a contact are a pair. */
    private static final double PADDING = 0.51 * Tolerances.MAX_CORRECTION;

    /** A moving body's room on every side. With less, its new box might not hold the place that it was corrected from. */
    private static final double MARGIN = Tolerances.MAX_CORRECTION;

    /** A static body's, which only has to cover rounding. */
    private static final double STATIC_MARGIN = 1e-6;

    /** The box reaches this many steps ahead, up to a length in pixels that only a fast body's may exceed. */
    private static final double STEPS_AHEAD = 9;

    private static final double LONGEST_LEAD = 16;
    private static final double FEWEST_STEPS_AHEAD = 3;

    private static final int BOXES_PER_CACHE_LINE = 2;

    /** Left, top, right and bottom, from {@code 4 * slot}. */
    double[] edges = new double[0];
    /** 1 where the box has changed since the slot's pairs were last checked. */
    byte[] moved = new byte[0];
    /** For those, the box as it was. */
    private double[] former = new double[0];

    private final Bodies bodies;
    private final boolean roomy;

    /** With no room, every box is fitted again on every step. */
    FatBounds(Bodies bodies, boolean roomy) {
        this.bodies = bodies;
        this.roomy = roomy;
    }

    /** Gives a new body a box that has never overlapped anything. */
    void add(int slot) {
        reserve();
        empty(slot);
        fit(slot, 0);
    }

    void empty(int slot) {
        edges[4 * slot] = Double.MAX_VALUE;
        edges[4 * slot + 1] = Double.MAX_VALUE;
        edges[4 * slot + 2] = -Double.MAX_VALUE;
        edges[4 * slot + 3] = -Double.MAX_VALUE;
        moved[slot] = 1;
    }

    /** Fits a new box to each of the bodies whose coming move would leave its own, and lists those. */
    public void refit(IntList awake, double dt, IntList movers) {
        if (!roomy) {
            refitAll(awake, dt, movers);
            return;
        }
        double[] position = bodies.position;
        double[] velocity = bodies.velocity;
        int[] leaving = movers.reserve(awake.size);
        int first = movers.size;
        int count = first;
        for (int i = 0; i < awake.size; i++) {
            int slot = awake.items[i];
            double x = position[2 * slot] + velocity[2 * slot] * dt;
            double y = position[2 * slot + 1] + velocity[2 * slot + 1] * dt;
            if (!holds(slot, x, y)) {
                leaving[count++] = slot;
            }
        }
        movers.size = first;
        for (int i = first; i < count; i++) {
            refit(leaving[i], dt, movers);
        }
    }

    private void refitAll(IntList awake, double dt, IntList movers) {
        int[] listed = movers.reserve(awake.size);
        int count = movers.size;
        for (int i = 0; i < awake.size; i++) {
            int slot = awake.items[i];
            if (moved[slot] == 0) {
                fit(slot, dt);
                listed[count++] = slot;
            }
        }
        movers.size = count;
    }

    /** Fits a new box to one body and lists it, unless it has just had one. */
    public void refit(int slot, double dt, IntList movers) {
        if (moved[slot] == 0) {
            fit(slot, dt);
            movers.add(slot);
        }
    }

    /** Whether a body centred here would be within its box. */
    public boolean holds(int slot, double x, double y) {
        double reachX = bodies.half[2 * slot] + PADDING;
        double reachY = bodies.half[2 * slot + 1] + PADDING;
        int at = 4 * slot;
        return x - reachX >= edges[at]
                && y - reachY >= edges[at + 1]
                && x + reachX <= edges[at + 2]
                && y + reachY <= edges[at + 3];
    }

    /** Whether the box is far larger than the body now needs, as it is when a shot has stopped. */
    public boolean isSlack(int slot, double dt) {
        double spare = edges[4 * slot + 2]
                - edges[4 * slot]
                + edges[4 * slot + 3]
                - edges[4 * slot + 1]
                - 2 * (bodies.half[2 * slot] + bodies.half[2 * slot + 1]);
        double speed = Math.abs(bodies.velocity[2 * slot]) + Math.abs(bodies.velocity[2 * slot + 1]);
        return spare > LONGEST_LEAD + 4 * (MARGIN + PADDING) + 2 * STEPS_AHEAD * speed * dt;
    }

    private void fit(int slot, double dt) {
        moved[slot] = 1;
        double moveX = bodies.velocity[2 * slot] * dt;
        double moveY = bodies.velocity[2 * slot + 1] * dt;
        double steps = roomy ? stepsAhead(Math.abs(moveX) + Math.abs(moveY)) : 1;
        double margin = bodies.has(slot, Bodies.STATIC) ? STATIC_MARGIN : MARGIN;
        fitAxis(slot, 0, moveX * steps, margin);
        fitAxis(slot, 1, moveY * steps, margin);
    }

    private static double stepsAhead(double move) {
        return move * STEPS_AHEAD <= LONGEST_LEAD ? STEPS_AHEAD : Math.max(FEWEST_STEPS_AHEAD, LONGEST_LEAD / move);
    }

    private void fitAxis(int slot, int axis, double lead, double margin) {
        double middle = bodies.position[2 * slot + axis] + lead / 2;
        double reach = bodies.half[2 * slot + axis] + PADDING + margin + Math.abs(lead) / 2;
        int low = 4 * slot + axis;
        former[low] = edges[low];
        former[low + 2] = edges[low + 2];
        edges[low] = middle - reach;
        edges[low + 2] = middle + reach;
    }

    /** Stretches a box to hold its body centred here too. It only grows, so it keeps every pair that it had. */
    void stretch(int slot, double x, double y) {
        System.arraycopy(edges, 4 * slot, former, 4 * slot, 4);
        double reachX = bodies.half[2 * slot] + PADDING + Tolerances.MAX_CORRECTION;
        double reachY = bodies.half[2 * slot + 1] + PADDING + Tolerances.MAX_CORRECTION;
        int at = 4 * slot;
        edges[at] = Math.min(edges[at], x - reachX);
        edges[at + 1] = Math.min(edges[at + 1], y - reachY);
        edges[at + 2] = Math.max(edges[at + 2], x + reachX);
        edges[at + 3] = Math.max(edges[at + 3], y + reachY);
    }

    /** Reads some bodies' boxes in order, so that scattered reads find them in cache. The caller must keep the result. */
    public double prefetch(IntList slots) {
        double sum = 0;
        for (int i = 0; i < slots.size; i += BOXES_PER_CACHE_LINE) {
            sum += edges[4 * slots.items[i]];
        }
        return sum;
    }

    /** Drops the pairs whose boxes have parted. It looks only at those with a marked body. */
    public void dropParted(IntList pairs) {
        int[] slots = pairs.items;
        // Marks are collected as bits, since a branch on each would be a guess. From the end, a removal moves no pair
        // to come.
        for (int last = pairs.size / 2 - 1; last >= 0; last -= Long.SIZE) {
            long marked = 0;
            for (int pair = Math.max(0, last - Long.SIZE + 1); pair <= last; pair++) {
                marked = 2 * marked + (moved[slots[2 * pair]] | moved[slots[2 * pair + 1]]);
            }
            for (; marked != 0; marked &= marked - 1) {
                int place = 2 * (last - Long.numberOfTrailingZeros(marked));
                if (apart(slots[place], slots[place + 1]) != 0) {
                    pairs.removePair(place);
                }
            }
        }
    }

    /** 1 if either box has changed since the pairs were last checked, else 0. */
    public int eitherMoved(int a, int b) {
        return moved[a] | moved[b];
    }

    /** 1 if two bodies' boxes do not overlap, else 0. */
    public int apart(int a, int b) {
        return apart(edges, 4 * a, edges, 4 * b);
    }

    /** The same as things were before the last changes, given whether the first one's box has changed. */
    int wereApart(int a, int b, boolean firstMoved) {
        return apart(firstMoved ? former : edges, 4 * a, moved[b] == 0 ? edges : former, 4 * b);
    }

    private static int apart(double[] first, int a, double[] second, int b) {
        return anyNegative(
                first[a + 2] - second[b],
                first[a + 3] - second[b + 1],
                second[b + 2] - first[a],
                second[b + 3] - first[a + 1]);
    }

    /** The same for a body's box and an area. */
    int misses(int slot, double left, double top, double right, double bottom) {
        int at = 4 * slot;
        return anyNegative(right - edges[at], bottom - edges[at + 1], edges[at + 2] - left, edges[at + 3] - top);
    }

    double left(int slot) {
        return edges[4 * slot];
    }

    double top(int slot) {
        return edges[4 * slot + 1];
    }

    double right(int slot) {
        return edges[4 * slot + 2];
    }

    double bottom(int slot) {
        return edges[4 * slot + 3];
    }

    void reorder(Permutation order) {
        order.apply(edges, 4);
        Arrays.fill(moved, (byte) 0);
    }

    void transfer(Archive archive) {
        reserve();
        archive.transfer(edges, 4 * bodies.limit);
        archive.transfer(former, 4 * bodies.limit);
        archive.transfer(moved, bodies.limit);
    }

    private void reserve() {
        if (moved.length < bodies.capacity()) {
            moved = Arrays.copyOf(moved, bodies.capacity());
            edges = Arrays.copyOf(edges, 4 * moved.length);
            former = Arrays.copyOf(former, 4 * moved.length);
        }
    }
}
