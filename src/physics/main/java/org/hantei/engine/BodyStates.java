package org.hantei.engine;

import java.util.Arrays;

/** Every body's position, velocity, angle and spin, by id. The caller owns it, so reading a world allocates nothing. */
public final class BodyStates {
    private static final int FIELDS = 6;

    private double[] values = new double[0];
    private boolean[] known = new boolean[0];

    public double x(int id) {
        return values[start(id)];
    }

    public double y(int id) {
        return values[start(id) + 1];
    }

    public double vx(int id) {
        return values[start(id) + 2];
    }

    public double vy(int id) {
        return values[start(id) + 3];
    }

    /** An engine may count whole turns or leave them out. */
    public double angle(int id) {
        return values[start(id) + 4];
    }

    /** Radians a second, clockwise, or NaN from an engine that does not report it. */
    public double spin(int id) {
        return values[start(id) + 5];
    }

    /** Copies out one body's state. */
    public void get(int id, BodyState out) {
        out.set(x(id), y(id), vx(id), vy(id), angle(id), spin(id));
    }

    /** For engines: stores one body's state. */
    public void set(int id, BodyState state) {
        set(id, state.x(), state.y(), state.vx(), state.vy(), state.angle(), state.spin());
    }

    /** Whether a state has ever been read for this id. The getters refuse any other. */
    public boolean has(int id) {
        return id >= 0 && id < known.length && known[id];
    }

    /** For an engine that does not report spin. */
    public void set(int id, double x, double y, double vx, double vy, double angle) {
        set(id, x, y, vx, vy, angle, Double.NaN);
    }

    public void set(int id, double x, double y, double vx, double vy, double angle, double spin) {
        known[id] = true;
        values[FIELDS * id] = x;
        values[FIELDS * id + 1] = y;
        values[FIELDS * id + 2] = vx;
        values[FIELDS * id + 3] = vy;
        values[FIELDS * id + 4] = angle;
        values[FIELDS * id + 5] = spin;
    }

    /** Makes room for ids below {@code idLimit}. */
    public void reserve(int idLimit) {
        if (idLimit > known.length) {
            known = Arrays.copyOf(known, idLimit + idLimit / 4);
            values = Arrays.copyOf(values, FIELDS * known.length);
        }
    }

    private int start(int id) {
        if (!has(id)) {
            throw unread(id);
        }
        return FIELDS * id;
    }

    private static BadInputException unread(int id) {
        return new BadInputException("no state has been read for body " + id + "; add it, then call World.read");
    }
}
