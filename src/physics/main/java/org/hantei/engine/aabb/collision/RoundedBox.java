package org.hantei.engine.aabb.collision;

import org.hantei.engine.aabb.body.Tolerances;

/** The sum of any two boxes, circles or unturned capsules: a box whose corners may be round. */
final class RoundedBox implements MinkowskiSum {
    private double halfX;
    private double halfY;
    private double radius;

    RoundedBox set(double newHalfX, double newHalfY, double newRadius) {
        halfX = newHalfX;
        halfY = newHalfY;
        radius = newRadius;
        return this;
    }

    @Override
    public void measure(double x, double y, Separation out) {
        double pastX = Math.abs(x) - (halfX - radius);
        double pastY = Math.abs(y) - (halfY - radius);
        if (radius > 0 && (isCircle() || (pastX > 0 && pastY > 0)) && pastX + pastY > 0) {
            double length = Math.sqrt(pastX * pastX + pastY * pastY);
            out.set(length - radius, Math.copySign(pastX / length, x), Math.copySign(pastY / length, y));
            out.inset = -1;
            out.atCorner = !isCircle() && out.distance > -Tolerances.LINEAR_SLOP;
        } else if (pastY > pastX) {
            out.set(pastY - radius, 0, Math.copySign(1, y));
            out.inset = -pastX;
            out.atCorner = radius == 0 && pastX > -Tolerances.LINEAR_SLOP;
        } else {
            out.set(pastX - radius, Math.copySign(1, x), 0);
            out.inset = -pastY;
            out.atCorner = radius == 0 && pastY > -Tolerances.LINEAR_SLOP;
        }
    }

    /** The slab test: the point is inside while it is between the sides on both axes at once. */
    @Override
    public double cast(double x, double y, double moveX, double moveY, double slop, Separation out) {
        if (isCircle()) {
            return castAtCorner(x, y, moveX, moveY, slop, out);
        }
        double enterX = entry(x, moveX, halfX - slop);
        double enterY = entry(y, moveY, halfY - slop);
        double enter = enterX > enterY ? enterX : enterY;
        if (enter > 1) {
            return NEVER;
        }
        double leave = -Math.max(entry(x, -moveX, halfX - slop), entry(y, -moveY, halfY - slop));
        if (enter >= leave || leave <= 0) {
            return NEVER;
        }
        double atX = x + moveX * Math.max(0, enter);
        double atY = y + moveY * Math.max(0, enter);
        if (radius > slop && Math.abs(atX) > halfX - radius && Math.abs(atY) > halfY - radius) {
            double cornerX = Math.copySign(halfX - radius, atX);
            double cornerY = Math.copySign(halfY - radius, atY);
            return castAtCorner(x - cornerX, y - cornerY, moveX, moveY, slop, out);
        }
        boolean vertical = enterY >= enterX;
        out.normalX = vertical ? 0 : -Math.signum(moveX);
        out.normalY = vertical ? -Math.signum(moveY) : 0;
        return enter < 0 ? NEVER : enter;
    }

    @Override
    public double support(double x, double y) {
        return Math.abs(x) * (halfX - radius) + Math.abs(y) * (halfY - radius) + radius;
    }

    private boolean isCircle() {
        return halfX == radius && halfY == radius;
    }

    /** When a point moving along one axis comes within {@code half} of 0. */
    private static double entry(double offset, double move, double half) {
        if (move == 0) {
            return Math.abs(offset) < half ? -NEVER : NEVER;
        }
        return (-Math.copySign(half, move) - offset) / move;
    }

    /** The slop decides whether it is a hit. The normal is the true surface's, or a shot would leave at a wrong angle. */
    private double castAtCorner(double x, double y, double moveX, double moveY, double slop, Separation out) {
        double time = MinkowskiSum.castAtCircle(x, y, moveX, moveY, radius - slop);
        if (time != NEVER) {
            double touch = isCircle() ? Math.min(time, MinkowskiSum.castAtCircle(x, y, moveX, moveY, radius)) : time;
            MinkowskiSum.faceAwayFromOrigin(x + moveX * touch, y + moveY * touch, out);
        }
        return time;
    }
}
