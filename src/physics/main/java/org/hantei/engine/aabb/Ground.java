package org.hantei.engine.aabb;

import org.hantei.engine.BodyType;
import org.jspecify.annotations.Nullable;

/**
 * What a character stands on. It stands on a slope within its limit, on the edge of a step, and in a wedge between
 * steeper surfaces.
 */
final class Ground {
    /** How far past the top of a step the character is tried, and at least put, in pixels. */
    static final double PAST_EDGE = 3 * Probe.SLOP;

    /** A dynamic body counts as ground this far below, in pixels, because no engine moves it quite as predicted. */
    private static final double LOOSE_TOUCH = 2;

    private static final double ROUNDING = 1e-6;
    private static final int MOST_RISERS = 16;

    /** Null in the air. */
    @Nullable
    Obstacle obstacle;

    double normalX;
    double normalY;
    /** The y of the point where the character touches it. Steps and drops are measured from there. */
    double height;

    /** The steepest rise that can be walked, per unit of x. */
    double steepest;

    private final Surroundings around;
    private final Probe probe;
    private double cosLimit;
    private double sinLimit;
    private double stepHeight;
    private double snapDistance;

    /** What {@link #findTop} found: the obstacle, and the character's y on it. */
    private @Nullable Obstacle top;

    private double topY;

    Ground(Surroundings around, Probe probe) {
        this.around = around;
        this.probe = probe;
    }

    void reset(double newCosLimit, double newStepHeight, double newSnapDistance) {
        if (cosLimit != newCosLimit - ROUNDING) {
            cosLimit = newCosLimit - ROUNDING;
            sinLimit = Math.sqrt(1 - cosLimit * cosLimit);
            steepest = sinLimit / cosLimit;
        }
        stepHeight = newStepHeight;
        snapDistance = newSnapDistance;
        obstacle = null;
    }

    /** For a floor, whose normal has a negative y. */
    boolean isWalkable(double outY) {
        return -outY >= cosLimit - ROUNDING;
    }

    void set(Obstacle ground, double outX, double outY) {
        obstacle = ground;
        normalX = outX;
        normalY = outY;
        height = probe.y + touchY(ground, outX, outY);
    }

    /** How far below its position the character touches a surface. Along a face, that is the lowest point. */
    private static double touchY(Obstacle surface, double outX, double outY) {
        surface.character.support(-outX, ROUNDING - outY);
        return surface.character.supportY;
    }

    /** Whether the character can stand on what the probe has just met. If so, that becomes the ground. */
    private boolean standsOnHit() {
        Obstacle hit = probe.hit;
        double outX = probe.normalX;
        double outY = probe.normalY;
        if (hit == null || outY > -ROUNDING) {
            return false;
        }
        double side = -Math.signum(outX);
        if (isWalkable(outY) || isNearTop(side, false)) {
            set(hit, outX, outY);
            return true;
        }
        double slideX = side * outY * Probe.TOUCH;
        double slideY = Math.abs(outX) * Probe.TOUCH;
        double part = probe.sweep(slideX, slideY);
        Obstacle other = probe.hit;
        if (other == null || (!isWalkable(probe.normalY) && probe.normalX * outX >= 0)) {
            return false;
        }
        probe.x += slideX * part;
        probe.y += slideY * part;
        if (isWalkable(probe.normalY)) {
            set(other, probe.normalX, probe.normalY);
        } else {
            set(hit, outX, outY);
        }
        return true;
    }

    /**
     * Looks for ground that the character touches, and leaves the character where it is.
     *
     * @param isRising whether it is in mid-jump, and so only passing any one-way platform or steep edge at its feet
     */
    boolean find(boolean isRising) {
        double x = probe.x;
        double y = probe.y;
        if (!drop(Probe.TOUCH) && around.anyMovable && drop(LOOSE_TOUCH) && obstacle != null && !obstacle.isDynamic) {
            obstacle = null;
        }
        if (isRising && obstacle != null && (obstacle.isOneWay || !isWalkable(normalY))) {
            obstacle = null;
        }
        probe.x = x;
        probe.y = y;
        return obstacle != null;
    }

    /** Puts the character on ground that is within a distance below it, if there is any. */
    boolean drop(double distance) {
        double fromY = probe.y;
        double part = probe.sweep(0, distance);
        Obstacle hit = probe.hit;
        double depth = hit == null || !isWalkable(probe.normalY) ? 0 : -hit.touch * distance;
        probe.y += distance * part;
        obstacle = null;
        if (!standsOnHit()) {
            probe.y = fromY;
            return false;
        }
        if (depth > 1e-9) {
            double rise = depth * probe.sweep(0, -depth);
            probe.y -= rise;
            height -= rise;
        }
        return true;
    }

    /**
     * Keeps to the ground after a move of {@code run} along x. The ground may fall away by the snap distance, and by as
     * much more as its slope explains.
     */
    boolean follow(double run) {
        double fromX = probe.x;
        double fromY = probe.y;
        double fromHeight = height;
        double fromSlope = descent(run);
        double slope = Math.abs(run) * steepest + Probe.TOUCH;
        double radius = obstacle == null ? 0 : obstacle.character.radius;
        double furthest = height + snapDistance + slope - (probe.y + around.maxY - radius);
        // The short drop nearly always finds it, and needs no more of the world.
        if (!drop(slope) && (furthest <= slope || !drop(furthest))) {
            return false;
        }
        if (probe.y - fromY > Probe.TOUCH
                && height - fromHeight > snapDistance + Math.max(fromSlope, descent(run)) + Probe.SLOP) {
            probe.x = fromX;
            probe.y = fromY;
            obstacle = null;
        }
        return obstacle != null;
    }

    /** How far the ground's own slope goes down over a run. */
    double descent(double run) {
        return isWalkable(normalY) && run * normalX > 0 ? run * normalX / -normalY : 0;
    }

    /** Lifts the character to the top of what it has just walked into, if that is a step and there is room. */
    boolean stepUp(double side) {
        if (!isNearTop(side, true) || top == null) {
            return false;
        }
        Obstacle tread = top;
        double treadHeight = topY + touchY(tread, -side * sinLimit, -cosLimit);
        double fromY = probe.y;
        double rise = Math.max(0, fromY - topY);
        if (height - treadHeight > stepHeight + Probe.SLOP) {
            return false;
        }
        probe.move(0, -rise);
        if (probe.y - topY > Probe.SLOP) {
            probe.y = fromY;
            return false;
        }
        obstacle = tread;
        return true;
    }

    /**
     * Whether the steep surface that the probe has just met becomes walkable within a step's height, at its own top or
     * at a ledge that sticks out of it.
     *
     * @param everyBody false to leave out other bodies that can move, which should not decide the character's footing
     */
    private boolean isNearTop(double side, boolean everyBody) {
        Obstacle riser = probe.hit;
        double outX = probe.normalX;
        double outY = probe.normalY;
        if (riser == null || findTop(riser, side, everyBody)) {
            return riser != null;
        }
        if (outY > -ROUNDING) {
            return false;
        }
        probe.sweep(stepHeight * outY / outX, -stepHeight);
        Obstacle ledge = probe.hit;
        return ledge != null && (everyBody || staysWith(ledge, riser)) && findTop(ledge, side, everyBody);
    }

    private static boolean staysWith(Obstacle other, Obstacle riser) {
        return other.id == riser.id || other.body.type() == BodyType.STATIC;
    }

    /**
     * A convex region becomes walkable at its furthest point along the steepest walkable normal. If that point is inside
     * another region, the surface goes on up that one. Returns whether it ends within a step's height.
     */
    private boolean findTop(Obstacle riser, double side, boolean everyBody) {
        double outX = -side * sinLimit;
        top = riser;
        for (int risers = 0; risers < MOST_RISERS; risers++) {
            top.region.support(outX, -cosLimit);
            double x = top.region.supportX + side * PAST_EDGE;
            topY = top.region.supportY;
            if (probe.y - topY > stepHeight + Probe.SLOP) {
                return false;
            }
            around.coverPositions(x, topY, x, topY);
            Obstacle higher = null;
            for (int i = 0; i < around.count && higher == null; i++) {
                Obstacle other = around.obstacles[i];
                boolean counts = everyBody ? !isOnHead(other) : staysWith(other, riser);
                if (counts && !other.isOneWay && other.region.measure(x, topY) < -Probe.SLOP) {
                    other.region.support(outX, -cosLimit);
                    higher = other.region.supportY < topY - Probe.SLOP ? other : null;
                }
            }
            if (higher == null) {
                return true;
            }
            top = higher;
        }
        return false;
    }

    /** Whether an obstacle is a load on the character's head, which will go up with it. */
    private boolean isOnHead(Obstacle other) {
        return (other.isDynamic || other.rides) && other.part.maxY < probe.y + around.minY + other.character.radius + 1;
    }
}
