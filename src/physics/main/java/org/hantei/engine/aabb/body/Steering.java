package org.hantei.engine.aabb.body;

import java.util.Arrays;

/** What the game's commands have lately added to each body's velocity. A body's values share one cache line. */
public final class Steering {
    /** The places of a body's values: what the latest commands added, the square of that for the step before, and their step. */
    private static final int X = 0;

    private static final int Y = 1;
    private static final int FORMER = 2;
    private static final int STEP = 3;
    private static final int VALUES = 4;

    private final Bodies bodies;
    private double[] values = new double[0];

    Steering(Bodies bodies) {
        this.bodies = bodies;
    }

    /** For a new body, which has had no command. */
    void forget(int slot) {
        values[VALUES * slot + STEP] = -Tolerances.STEPS_BETWEEN_SPLITS;
    }

    /** Notes that the game has given a body a command for the coming step, which adds this much to its velocity. */
    public void note(int body, double x, double y) {
        int at = VALUES * body;
        double age = stepsSinceCommand(body);
        if (age == 0) {
            values[at + X] += x;
            values[at + Y] += y;
            return;
        }
        values[at + FORMER] = age == 1 ? values[at + X] * values[at + X] + values[at + Y] * values[at + Y] : 0;
        values[at + X] = x;
        values[at + Y] = y;
        values[at + STEP] += age;
    }

    /** 0 for a body that has a command for this step. */
    public double stepsSinceCommand(int body) {
        return bodies.step - values[VALUES * body + STEP];
    }

    /** The square of what the last step's commands added, in (px/s)^2, if the body has a command again. Otherwise 0. */
    public double repeated(int body) {
        return stepsSinceCommand(body) == 0 ? values[VALUES * body + FORMER] : 0;
    }

    /** What this step's commands add along a direction, as far as the step before had as much. A single kick is no pull. */
    double pull(int body, double x, double y) {
        double added = values[VALUES * body + X] * x + values[VALUES * body + Y] * y;
        return Branchless.clamp(added, Math.sqrt(repeated(body)));
    }

    void reorder(Permutation order) {
        order.apply(values, VALUES);
    }

    void transfer(Archive archive) {
        archive.transfer(values, VALUES * bodies.limit);
    }

    void resize(int capacity) {
        values = Arrays.copyOf(values, VALUES * capacity);
    }
}
