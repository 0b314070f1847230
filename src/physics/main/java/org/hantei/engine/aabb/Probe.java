package org.hantei.engine.aabb;

import org.hantei.engine.OneWay;
import org.jspecify.annotations.Nullable;

/** The character's trial position, which is swept among its {@link Surroundings}. Lengths are in pixels. */
final class Probe {
    /** A path that would go no deeper than this only grazes. That lets a character cross seams and fit exact gaps. */
    static final double SLOP = 0.03;

    /** A character this near to the ground stands on it. One that is this deep in a one-way platform passes through. */
    static final double TOUCH = 0.25;

    /** A normal whose vertical component is larger than this belongs to something overhead, or underfoot. */
    static final double VERTICAL = 0.5;

    private static final double ROUNDING = 1e-9;
    /** What a platform is taken to move by, in deciding whether two are met together. */
    private static final double LONG_MOVE = 30;

    private static final int MOST_LOADS = 4;

    double x;
    double y;
    /** What the last sweep met, and the normal out of it. */
    @Nullable
    Obstacle hit;

    double normalX;
    double normalY;

    /** Obstacles that are no firmer than this are passed through. */
    int ignoredFirmness;

    boolean ignoresOneWays;
    /** Whether what rests on the character's head is lifted out of its way. */
    boolean liftsLoads;
    /** The part of their moves that obstacles have made before a sweep, and the part that they make during it. */
    double elapsed;

    double advance;
    /** Where collisions are listed. */
    CharacterMover.@Nullable Move report;

    private final Surroundings around;
    private final Clearance clearance;
    /** Obstacles whose times differ by less than this part of the last sweep are met together. */
    private double tie;

    Probe(Surroundings around, Clearance clearance) {
        this.around = around;
        this.clearance = clearance;
    }

    /** Moves as far as the first obstacle, and returns the part of the move that was made. */
    double move(double moveX, double moveY) {
        double left = 1;
        for (int loads = 0; ; loads++) {
            double part = sweep(moveX * left, moveY * left);
            x += moveX * left * part;
            y += moveY * left * part;
            left *= 1 - part;
            Obstacle load = hit;
            if (load == null || !liftsLoads || normalY < VERTICAL || loads == MOST_LOADS || !clearance.isLoad(load)) {
                return 1 - left;
            }
            record();
            double depth = -(moveX * normalX + moveY * normalY) * left - load.region.measure(x, y);
            if (!clearance.lift(load, depth / normalY + TOUCH)) {
                return 1 - left;
            }
        }
    }

    /** Finds the first obstacle on a path, and returns the part of the path before it. */
    double sweep(double moveX, double moveY) {
        around.coverPositions(
                moveX < 0 ? x + moveX : x,
                moveY < 0 ? y + moveY : y,
                moveX > 0 ? x + moveX : x,
                moveY > 0 ? y + moveY : y);
        tie = SLOP / 4 / (Math.abs(moveX) + Math.abs(moveY) + (advance > 0 ? LONG_MOVE : SLOP));
        Obstacle first = null;
        for (int i = 0; i < around.count; i++) {
            Obstacle obstacle = around.obstacles[i];
            obstacle.entry = Convex.NEVER;
            if (obstacle.firmness > ignoredFirmness
                    && meets(obstacle, moveX, moveY)
                    && (first == null || precedes(obstacle, first))) {
                first = obstacle;
            }
        }
        hit = first;
        if (first == null) {
            return 1;
        }
        normalX = first.normalX;
        normalY = first.normalY;
        return first.touch > 0 ? first.touch : 0;
    }

    /**
     * Whether a path runs into an obstacle. It must touch within the move, and go deeper than a graze if it went on, so
     * the answer does not depend on how slowly the character moves.
     */
    boolean meets(Obstacle obstacle, double pathX, double pathY) {
        Convex region = obstacle.region;
        double fromX = x - obstacle.moveX * elapsed;
        double fromY = y - obstacle.moveY * elapsed;
        double moveX = pathX - obstacle.moveX * advance;
        double moveY = pathY - obstacle.moveY * advance;
        if (misses(fromX, moveX, region.minX, region.maxX) || misses(fromY, moveY, region.minY, region.maxY)) {
            return false;
        }
        if (moveX == 0 && moveY > ROUNDING && isOverFlatTop(region, fromX, fromY) && !obstacle.isOneWay) {
            obstacle.normalX = 0;
            obstacle.normalY = -1;
            obstacle.touch = (region.minY - fromY) / moveY;
            obstacle.entry = obstacle.touch + SLOP / moveY;
            return true;
        }
        double entry = region.cast(fromX, fromY, moveX, moveY, SLOP);
        if (entry == Convex.NEVER) {
            return false;
        }
        // A sharp corner takes the normal of the face that is entered past the graze, which is never a seam.
        obstacle.normalX = region.outX;
        obstacle.normalY = region.outY;
        obstacle.touch = region.cast(fromX, fromY, moveX, moveY, 0);
        if (entry <= 0 || region.radius > SLOP) {
            if (obstacle.touch <= 0 && region.measure(fromX, fromY) > SLOP) {
                return false;
            }
            obstacle.normalX = region.outX;
            obstacle.normalY = region.outY;
        }
        double closing = -(moveX * obstacle.normalX + moveY * obstacle.normalY);
        if (obstacle.touch > 1 || closing < ROUNDING || (obstacle.isOneWay && !holds(obstacle, pathX, pathY))) {
            return false;
        }
        obstacle.entry = entry > 0 ? entry : 0;
        return true;
    }

    /** The commonest case by far needs no cast. */
    private static boolean isOverFlatTop(Convex region, double x, double y) {
        return region.aligned && x > region.x[0] && x < region.x[1] && y < region.minY + SLOP;
    }

    private static boolean misses(double from, double move, double low, double high) {
        return (move > 0 ? from + move < low : from <= low + SLOP)
                || (move < 0 ? from + move > high : from >= high - SLOP);
    }

    /**
     * Of two that are touched together, the one that would be entered first counts, so a floor comes before the seam in
     * it. Of two tiles in one surface, it is the one that is nearer to the character's middle.
     */
    private boolean precedes(Obstacle obstacle, Obstacle other) {
        if (areMetTogether(obstacle, other)) {
            return distance(obstacle.part) < distance(other.part) - SLOP;
        }
        double lead = lead(obstacle, other);
        return Math.abs(lead) < tie ? obstacle.entry < other.entry : lead > 0;
    }

    private boolean areMetTogether(Obstacle obstacle, Obstacle other) {
        return obstacle.entry != Convex.NEVER
                && Math.abs(lead(obstacle, other)) < tie
                && obstacle.normalX * other.normalX + obstacle.normalY * other.normalY > 1 - ROUNDING;
    }

    private static double lead(Obstacle obstacle, Obstacle other) {
        return (other.touch > 0 ? other.touch : 0) - (obstacle.touch > 0 ? obstacle.touch : 0);
    }

    private double distance(Convex part) {
        return (x < part.minX ? part.minX - x : x > part.maxX ? x - part.maxX : 0)
                + (y < part.minY ? part.minY - y : y > part.maxY ? y - part.maxY : 0);
    }

    /** Whether a one-way platform that a path meets is solid to it. */
    private boolean holds(Obstacle platform, double pathX, double pathY) {
        double outX = platform.normalX;
        double outY = platform.normalY;
        if (ignoresOneWays || !facesUp(outX, outY) || depthIn(platform, 0, 0, 0) > TOUCH) {
            return false;
        }
        Convex part = platform.part;
        if (part.faceEnd(outX, outY, 1) + part.faceEnd(outX, outY, -1) > SLOP) {
            return true;
        }
        // A corner that is shared with a platform which the character is passing through is only a seam.
        part.support(outX, outY);
        double touch = Math.max(0, platform.touch);
        for (int i = 0; i < around.count; i++) {
            Obstacle other = around.obstacles[i];
            if (other.isOneWay
                    && Math.abs(other.part.measure(part.supportX, part.supportY)) < SLOP
                    && depthIn(other, pathX, pathY, touch) > TOUCH) {
                return false;
            }
        }
        return true;
    }

    boolean facesUp(double outX, double outY) {
        return OneWay.facesUp(outX * around.gravityX + outY * around.gravityY);
    }

    private double depthIn(Obstacle obstacle, double pathX, double pathY, double part) {
        double time = elapsed + advance * part;
        return -obstacle.region.measure(
                x + pathX * part - obstacle.moveX * time, y + pathY * part - obstacle.moveY * time);
    }

    /** Lists what the last sweep met, and whatever it met together with that. The probe must be where it touches. */
    void record() {
        Obstacle first = hit;
        if (first == null) {
            return;
        }
        record(first);
        for (int i = 0; i < around.count; i++) {
            if (areMetTogether(around.obstacles[i], first)) {
                record(around.obstacles[i]);
            }
        }
    }

    private void record(Obstacle obstacle) {
        if (report == null || report.lists(obstacle.id)) {
            return;
        }
        double outX = obstacle.normalX;
        double outY = obstacle.normalY;
        double shiftX = obstacle.moveX * elapsed;
        double shiftY = obstacle.moveY * elapsed;
        obstacle.locate(x - shiftX, y - shiftY, outX, outY);
        double pointX = shiftX + obstacle.pointX;
        double pointY = shiftY + obstacle.pointY;
        report.add(
                obstacle.id,
                obstacle.shape,
                around.worldX(outX, outY),
                around.worldY(outX, outY),
                around.pointX(pointX, pointY),
                around.pointY(pointX, pointY));
    }
}
