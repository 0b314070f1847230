package org.hantei.engine.aabb;

import org.hantei.engine.OneWay;
import org.hantei.geometry.Vec;

/**
 * The exact tests between two bodies: how far apart they are, and when a move would bring them together.
 *
 * <p>Both shrink the second body to a point and grow the first by as much. Two boxes become a box, two circles a
 * circle, and one of each a box with round corners, so one test covers all three. Results land in this object's fields,
 * and each thread has its own.
 */
final class Gap {
    /** An overlap thinner than this, in pixels, is a graze. It lets a box cross a seam and fit an exact gap. */
    static final double SKIN = 0.05;
    /** Bodies closer than this get a contact before they touch. */
    static final double NEAR = 1;

    /** Bodies closer than this are reported as touching. */
    static final double TOUCH = 0.25;

    static final double NEVER = Double.POSITIVE_INFINITY;

    /** Along the normal. Negative is an overlap. */
    double distance;
    /** The unit normal, from the first body to the second. */
    double normalX;

    double normalY;
    /** Whether only corners face each other, so that the bodies may well slide past. */
    boolean cornered;

    private final Bodies bodies;
    private double offsetX;
    private double offsetY;
    private double halfX;
    private double halfY;
    private double radius;

    Gap(Bodies bodies) {
        this.bodies = bodies;
    }

    void measure(int a, int b) {
        load(a, b);
        if (offsetX == 0 && offsetY == 0) {
            scatter(bodies.id[a], bodies.id[b]);
        }
        measureAt(offsetX, offsetY);
    }

    /** Bodies on one spot have no direction between them. One drawn from their ids spreads a pile both ways. */
    private void scatter(int idA, int idB) {
        offsetX = 1e-6 * (fraction(idB * 0.754877666) - fraction(idA * 0.754877666));
        offsetY = 1e-6 * (fraction(idB * 0.569840291) - fraction(idA * 0.569840291));
    }

    private static double fraction(double value) {
        return value - Math.floor(value);
    }

    private void measureAt(double x, double y) {
        double pastX = Math.abs(x) - (halfX - radius);
        double pastY = Math.abs(y) - (halfY - radius);
        if (radius > 0 && pastX > 0 && pastY > 0) {
            double length = Math.sqrt(pastX * pastX + pastY * pastY);
            distance = length - radius;
            normalX = Math.copySign(pastX / length, x);
            normalY = Math.copySign(pastY / length, y);
            cornered = halfX + halfY > 2 * radius && distance > -SKIN;
        } else {
            boolean vertical = pastY > pastX;
            distance = (vertical ? pastY : pastX) - radius;
            normalX = vertical ? 0 : Math.copySign(1, x);
            normalY = vertical ? Math.copySign(1, y) : 0;
            cornered = radius == 0 && (vertical ? pastX : pastY) > -SKIN;
        }
    }

    /** Whether the last test's result is something to push back on. A one-way platform is only from above. */
    boolean isSolid(int a, int b) {
        int traits = bodies.traits[a] | bodies.traits[b];
        if ((traits & Bodies.ONE_WAY) != 0) {
            double outOfPlatform = bodies.has(a, Bodies.ONE_WAY) ? normalY : -normalY;
            if (!OneWay.facesUp(outOfPlatform) || distance < -OneWay.FOOTING) {
                return false;
            }
        }
        return (traits & Bodies.SENSOR) == 0;
    }

    boolean touching(int a, int b) {
        measure(a, b);
        if (bodies.has(a, Bodies.SENSOR) || bodies.has(b, Bodies.SENSOR)) {
            return distance < 0;
        }
        return distance < TOUCH && (radius > 0 || !cornered) && isSolid(a, b);
    }

    /**
     * Moves the second body by the given amount, relative to the first, and returns the fraction of the move at which
     * they hit by more than a graze, or {@link #NEVER}. On a hit, the fields give the surface that is met and the
     * distance to it from where the bodies are now.
     */
    double sweep(int a, int b, double moveX, double moveY) {
        load(a, b);
        return sweep(moveX, moveY, Math.min(SKIN, Math.min(halfX, halfY) / 2));
    }

    /** As {@link #sweep}, for a point against one body, with no allowance for grazes. */
    double castRay(int slot, Vec from, Vec move) {
        offsetX = from.x() - bodies.position[2 * slot];
        offsetY = from.y() - bodies.position[2 * slot + 1];
        halfX = bodies.half[2 * slot];
        halfY = bodies.half[2 * slot + 1];
        radius = bodies.radius(slot);
        return sweep(move.x(), move.y(), 0);
    }

    private double sweep(double moveX, double moveY, double skin) {
        double enterX = entry(offsetX, moveX, halfX - skin);
        double enterY = entry(offsetY, moveY, halfY - skin);
        double enter = Math.max(enterX, enterY);
        double leave = -Math.max(entry(offsetX, -moveX, halfX - skin), entry(offsetY, -moveY, halfY - skin));
        if (enter > 1 || enter >= leave || leave <= 0) {
            return NEVER;
        }
        double x = offsetX + moveX * Math.max(0, enter);
        double y = offsetY + moveY * Math.max(0, enter);
        if (radius > 0 && Math.abs(x) > halfX - radius && Math.abs(y) > halfY - radius) {
            return sweepCorner(
                    Math.copySign(halfX - radius, x), Math.copySign(halfY - radius, y), moveX, moveY, radius - skin);
        }
        if (enter < 0) {
            return NEVER;
        }
        boolean vertical = enterY >= enterX;
        face(vertical ? 0 : -Math.signum(moveX), vertical ? -Math.signum(moveY) : 0);
        return enter;
    }

    /** When a point moving along one axis comes within {@code half} of 0. */
    private static double entry(double offset, double move, double half) {
        if (move == 0) {
            return Math.abs(offset) < half ? -NEVER : NEVER;
        }
        return (-Math.copySign(half, move) - offset) / move;
    }

    private double sweepCorner(double cornerX, double cornerY, double moveX, double moveY, double reach) {
        double x = offsetX - cornerX;
        double y = offsetY - cornerY;
        double approach = -(x * moveX + y * moveY);
        double moveSquared = moveX * moveX + moveY * moveY;
        double discriminant = approach * approach - moveSquared * (x * x + y * y - reach * reach);
        double time = approach <= 0 || discriminant <= 0 ? NEVER : (approach - Math.sqrt(discriminant)) / moveSquared;
        if (time < 0 || time > 1) {
            return NEVER;
        }
        double hitX = x + moveX * time;
        double hitY = y + moveY * time;
        double length = Math.sqrt(hitX * hitX + hitY * hitY);
        face(hitX / length, hitY / length);
        return time;
    }

    private void face(double x, double y) {
        normalX = x;
        normalY = y;
        double extent = Math.abs(x) * (halfX - radius) + Math.abs(y) * (halfY - radius) + radius;
        distance = offsetX * x + offsetY * y - extent;
    }

    private void load(int a, int b) {
        offsetX = bodies.position[2 * b] - bodies.position[2 * a];
        offsetY = bodies.position[2 * b + 1] - bodies.position[2 * a + 1];
        halfX = bodies.half[2 * a] + bodies.half[2 * b];
        halfY = bodies.half[2 * a + 1] + bodies.half[2 * b + 1];
        radius = bodies.radius(a) + bodies.radius(b);
    }
}
