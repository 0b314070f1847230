package org.hantei.engine;

/** One body's position, velocity, angle and spin. The caller owns it, so reading into it allocates nothing. */
public final class BodyState {
    private double x;
    private double y;
    private double vx;
    private double vy;
    private double angle;
    private double spin;

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double vx() {
        return vx;
    }

    public double vy() {
        return vy;
    }

    /** As {@link BodyStates#angle}. */
    public double angle() {
        return angle;
    }

    /** As {@link BodyStates#spin}. */
    public double spin() {
        return spin;
    }

    /** For engines. */
    public void set(double x, double y, double vx, double vy, double angle, double spin) {
        this.x = x;
        this.y = y;
        this.vx = vx;
        this.vy = vy;
        this.angle = angle;
        this.spin = spin;
    }
}
