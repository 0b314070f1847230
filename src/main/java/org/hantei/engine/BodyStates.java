package org.hantei.engine;

import java.util.Arrays;

/** Every body's position, velocity and angle, by id. The caller owns it, so reading a world allocates nothing. */
public final class BodyStates {
    private static final int FIELDS = 5;

    private double[] values = new double[0];

    public double x(int id) {
        return values[FIELDS * id];
    }

    public double y(int id) {
        return values[FIELDS * id + 1];
    }

    public double vx(int id) {
        return values[FIELDS * id + 2];
    }

    public double vy(int id) {
        return values[FIELDS * id + 3];
    }

    public double angle(int id) {
        return values[FIELDS * id + 4];
    }

    public void set(int id, double x, double y, double vx, double vy, double angle) {
        values[FIELDS * id] = x;
        values[FIELDS * id + 1] = y;
        values[FIELDS * id + 2] = vx;
        values[FIELDS * id + 3] = vy;
        values[FIELDS * id + 4] = angle;
    }

    /** Makes room for ids below {@code idLimit}. */
    public void reserve(int idLimit) {
        if (FIELDS * idLimit > values.length) {
            values = Arrays.copyOf(values, FIELDS * (idLimit + idLimit / 4));
        }
    }
}
