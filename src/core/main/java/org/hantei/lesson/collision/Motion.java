package org.hantei.lesson.collision;

import org.hantei.geometry.Vec;

/** Flight, bounce and friction. Lengths are in px, time is in ticks, and y grows downward. */
public final class Motion {
    public static final double GRAVITY = 0.25;

    public static final class Ball {
        public double x;
        public double y;
        public double vx;
        public double vy;
    }

    private Motion() {}

    public static Vec bounce(Vec v, Vec normal, double e) {
        double closing = -v.dot(normal);
        return v.plus(normal.times((1 + e) * closing));
    }

    public static Vec bounceAndScale(Vec v, Vec normal, double e) {
        double closing = -v.dot(normal);
        Vec mirrored = v.plus(normal.times(2 * closing));
        return mirrored.times(e);
    }

    public static void fly(Ball ball, double dt) {
        double before = ball.vy;
        ball.vy += GRAVITY * dt;
        ball.x += ball.vx * dt;
        ball.y += (before + ball.vy) / 2 * dt;
    }

    public static void flyOnOldVelocity(Ball ball, double dt) {
        double before = ball.vy;
        ball.vy += GRAVITY * dt;
        ball.x += ball.vx * dt;
        ball.y += before * dt;
    }

    /** Returns the velocity down the slope after one tick. {@code mu} is the coefficient of friction. */
    public static double slide(double v, double slope, double mu) {
        double pulled = v + GRAVITY * Math.sin(slope);
        // The ramp's push on the crate sets the limit.
        double limit = mu * GRAVITY * Math.cos(slope);
        double friction = Math.min(limit, Math.abs(pulled));
        return pulled - Math.signum(pulled) * friction;
    }

    public static double slideWithDrag(double v, double slope, double mu) {
        double pulled = v + GRAVITY * Math.sin(slope);
        return pulled * (1 - mu / 4);
    }
}
