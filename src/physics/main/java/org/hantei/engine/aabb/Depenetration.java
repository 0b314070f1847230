package org.hantei.engine.aabb;

import org.hantei.engine.BodyType;
import org.jspecify.annotations.Nullable;

/**
 * Takes a character that starts inside something to the nearest free position. It searches the outside of all the
 * obstacles together, so a floor of tiles acts as one floor.
 */
final class Depenetration {
    /** A character that is left deeper than this, in pixels, is crushed. */
    private static final double CRUSHING_DEPTH = 0.1;

    /**
     * A character moves by at most half its diagonal. One that was put with its middle inside a wall or another character
     * may move this many times as far.
     */
    private static final double BURIED_REACH = 4;

    private static final int MOST_TRIES = 2000;

    /** Makes up the shorter of two equal ways out. */
    private static final double UPWARD_BIAS = 1e-3;

    private final Surroundings around;
    private final Probe probe;
    private final HalfPlanes planes = new HalfPlanes();
    private boolean ignoresCharacters;
    private int tries;
    private double best;
    private double bestX;
    private double bestY;
    private boolean found;

    Depenetration(Surroundings around, Probe probe) {
        this.around = around;
        this.probe = probe;
    }

    /** Moves the probe out of everything solid, and returns whether it could. */
    boolean run() {
        ignoresCharacters = false;
        if (deepest(probe.x, probe.y, Probe.SLOP) == null || escape()) {
            return true;
        }
        ignoresCharacters = true;
        escape();
        return false;
    }

    boolean isCrushed() {
        ignoresCharacters = false;
        return deepest(probe.x, probe.y, CRUSHING_DEPTH) != null;
    }

    private boolean escape() {
        boolean buried = false;
        for (int i = 0; i < around.count; i++) {
            Obstacle obstacle = around.obstacles[i];
            buried |= (obstacle.isCharacter || obstacle.body.type() == BodyType.STATIC) && holdsMiddle(obstacle);
        }
        best = Convex.length(around.maxX - around.minX, around.maxY - around.minY) / 2 * (buried ? BURIED_REACH : 1);
        found = false;
        tries = 0;
        planes.reset(probe.x, probe.y);
        search();
        if (found) {
            probe.x = bestX;
            probe.y = bestY;
        }
        return found;
    }

    /** Branch and bound: any free position lies outside one of the faces of whatever the present one is inside. */
    private void search() {
        double x = planes.x;
        double y = planes.y;
        double distance = Convex.length(x - probe.x, y - probe.y) + UPWARD_BIAS * (y - probe.y);
        if (distance >= best || tries++ > MOST_TRIES) {
            return;
        }
        around.coverPositions(x, y, x, y);
        Obstacle obstacle = deepest(x, y, Probe.SLOP);
        if (obstacle == null) {
            if (isReachable(x - probe.x, y - probe.y)) {
                best = distance;
                bestX = x;
                bestY = y;
                found = true;
            }
            return;
        }
        Convex region = obstacle.region;
        region.measure(x, y);
        int depth = planes.count;
        // The nearest face goes first. At a round corner it is none of the edges.
        for (int edge = -1; edge < region.count && depth < HalfPlanes.MOST; edge++) {
            double outX = edge < 0 ? region.outX : region.normalX[edge];
            double outY = edge < 0 ? region.outY : region.normalY[edge];
            planes.count = depth;
            if (planes.add(outX, outY, region.support(outX, outY))) {
                search();
            }
        }
    }

    /** Whether the character's middle gets there without passing through anything but what it is buried in. */
    private boolean isReachable(double moveX, double moveY) {
        for (int i = 0; i < around.count; i++) {
            Obstacle obstacle = around.obstacles[i];
            if (isSolid(obstacle)
                    && obstacle.part.cast(middleX(), middleY(), moveX, moveY, 0) <= 1
                    && !isPartOfWhatBuries(obstacle)) {
                return false;
            }
        }
        return true;
    }

    private boolean isPartOfWhatBuries(Obstacle obstacle) {
        for (int i = 0; i < around.count; i++) {
            Obstacle other = around.obstacles[i];
            boolean bothStatic = other.body.type() == BodyType.STATIC && obstacle.body.type() == BodyType.STATIC;
            if ((bothStatic || other.id == obstacle.id) && holdsMiddle(other)) {
                return true;
            }
        }
        return false;
    }

    private boolean holdsMiddle(Obstacle obstacle) {
        return isSolid(obstacle) && obstacle.part.measure(middleX(), middleY()) < Probe.SLOP;
    }

    private double middleX() {
        return probe.x + (around.minX + around.maxX) / 2;
    }

    private double middleY() {
        return probe.y + (around.minY + around.maxY) / 2;
    }

    private @Nullable Obstacle deepest(double x, double y, double leastDepth) {
        Obstacle deepest = null;
        double depth = leastDepth;
        for (int i = 0; i < around.count; i++) {
            Obstacle obstacle = around.obstacles[i];
            Convex region = obstacle.region;
            if (y > region.minY + depth
                    && y < region.maxY - depth
                    && x > region.minX + depth
                    && x < region.maxX - depth
                    && isSolid(obstacle)
                    && -region.measure(x, y) > depth) {
                depth = -region.measure(x, y);
                deepest = obstacle;
            }
        }
        return deepest;
    }

    /** The engine moves a dynamic body out of the character, and another character may be on its way out. */
    private boolean isSolid(Obstacle obstacle) {
        boolean leaves = obstacle.hasMoved && obstacle.distanceAtEnd(probe.x, probe.y) > -Probe.SLOP;
        return !obstacle.isDynamic && !obstacle.isOneWay && !(obstacle.isCharacter && (ignoresCharacters || leaves));
    }
}
