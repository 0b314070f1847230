package org.hantei.engine.aabb;

import org.hantei.engine.OneWay;

/**
 * Finds how much room a loose body has. A character's body is kinematic, so the engine would let it press a crate into
 * a wall. This is what tells the character to stop, or to move with the crate.
 */
final class Clearance {
    /** Bodies at rest may overlap by this much, in pixels, so less than that does not stop one sliding past another. */
    private static final double OVERLAP = 0.5;

    /** A surface holds a body back if the cosine between its normal and the direction is at least this. */
    private static final double LEAST_FACING = 0.3;

    /** The most bodies that one question looks behind. Any further body is taken to be free. */
    private static final int MOST_BODIES = 12;

    /** False while a move is redone, because a rider that has moved since may have had no room to go up. */
    boolean liftsMovedRiders;

    private final Surroundings around;
    private final Convex difference = new Convex();
    private final int[] visited = new int[MOST_BODIES];
    private int visitedCount;
    private boolean charactersYield;

    Clearance(Surroundings around) {
        this.around = around;
    }

    /** Whether the character may lift an obstacle that is overhead. */
    boolean isLoad(Obstacle obstacle) {
        return (obstacle.rides && (liftsMovedRiders || !obstacle.hasMoved))
                || (obstacle.isDynamic && !around.world.isJoined(obstacle.id));
    }

    /** Raises a load's body by as much of a height as it has room for, and returns whether it had any. */
    boolean lift(Obstacle load, double height) {
        charactersYield = load.isCharacter;
        visitedCount = 0;
        double room = -leastMove(load.id, 0, 1, height);
        for (int i = 0; room > Probe.SLOP && i < around.count; i++) {
            if (around.obstacles[i].id == load.id) {
                around.obstacles[i].shift(0, -room);
            }
        }
        return room > Probe.SLOP;
    }

    /**
     * The least that a dynamic body can move along a unit vector in the rest of the step, given what is behind it. That
     * is positive if a platform pushes it, and otherwise minus the room that it has, which counts up to {@code limit}.
     */
    double leastMove(Obstacle obstacle, double towardX, double towardY, double limit) {
        charactersYield = false;
        visitedCount = 0;
        return leastMove(obstacle.id, towardX, towardY, limit);
    }

    private double leastMove(int id, double towardX, double towardY, double limit) {
        double least = -limit;
        if (visitedCount == MOST_BODIES) {
            return least;
        }
        visited[visitedCount++] = id;
        for (int i = 0; i < around.count; i++) {
            Obstacle own = around.obstacles[i];
            if (own.id != id) {
                continue;
            }
            double margin = limit + restingGap() + Probe.TOUCH;
            Convex part = own.part;
            around.cover(part.minX - margin, part.minY - margin, part.maxX + margin, part.maxY + margin);
            for (int k = 0; k < around.count; k++) {
                least = Math.max(least, leastMove(own, around.obstacles[k], towardX, towardY, limit));
            }
        }
        return least;
    }

    /** The same, for what one other obstacle allows. */
    private double leastMove(Obstacle own, Obstacle other, double towardX, double towardY, double limit) {
        boolean yields = other.isDynamic || (charactersYield && other.isCharacter);
        if ((yields && wasVisited(other.id))
                || !own.body.shapes().get(own.shape).accepts(other.body.shapes().get(other.shape))) {
            return -limit;
        }
        difference.setDifference(other.part, own.part);
        double entry = difference.cast(0, 0, -towardX, -towardY, OVERLAP);
        if (entry == Convex.NEVER) {
            return -limit;
        }
        double depth = entry > 0 ? 0 : -difference.measure(0, 0);
        double outX = difference.outX;
        double outY = difference.outY;
        double facing = outX * towardX + outY * towardY;
        boolean passes = other.isOneWay
                && (depth > OneWay.FOOTING || !OneWay.facesUp(outX * around.gravityX + outY * around.gravityY));
        if (depth < 0 || facing < LEAST_FACING || passes) {
            return -limit;
        }
        double gap = difference.cast(0, 0, -towardX, -towardY, 0) - restingGap();
        gap = gap < Probe.TOUCH ? 0 : gap;
        if (!yields) {
            return (other.moveX * outX + other.moveY * outY) / facing - gap;
        }
        return gap > limit + around.platformReach() ? -limit : leastMove(other.id, towardX, towardY, limit) - gap;
    }

    private boolean wasVisited(int id) {
        for (int i = 0; i < visitedCount; i++) {
            if (visited[i] == id) {
                return true;
            }
        }
        return false;
    }

    private double restingGap() {
        return around.world.restingGap() * around.scale;
    }
}
