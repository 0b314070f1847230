package org.hantei.engine.aabb;

/** The motion that the game asks for: along the ground, through the air, or across a floor that is seen from above. */
final class Walker {
    /** A walk has a leg for each tile, step or edge that it crosses. */
    private static final int MOST_LEGS = 64;

    private static final int MOST_SLIDES = 8;

    /** A shorter move than this, in pixels, is rounding. */
    private static final double ROUNDING = 1e-7;

    /** A path that is this many times as tall as it is wide could graze a tile that a longer wall would stop. */
    private static final double NEARLY_VERTICAL = 50;

    boolean hitWall;
    boolean hitCeiling;

    private final Probe probe;
    private final Ground ground;
    private final HalfPlanes planes = new HalfPlanes();

    Walker(Probe probe, Ground ground) {
        this.probe = probe;
        this.ground = ground;
    }

    /**
     * Moves along the ground. It comes down to the ground again at the end of each obstacle, so it takes the same path
     * at any speed.
     */
    void walk(double moveX) {
        double side = Math.signum(moveX);
        double goalX = probe.x + moveX;
        double groundedAt = probe.x;
        boolean isOnGround = true;
        double steppedAt = Convex.NEVER;
        double rise = 0;
        for (int legs = 0; legs < MOST_LEGS && (goalX - probe.x) * side > ROUNDING; legs++) {
            Obstacle under = ground.obstacle;
            if (under == null) {
                moveAcross(goalX - probe.x);
                return;
            }
            double run = Math.min((goalX - probe.x) * side, legLength(under.region, side, rise));
            isOnGround &= probe.move(side * run, -rise * run) * run < ROUNDING && probe.hit != null;
            Obstacle hit = probe.hit;
            if (hit != null && ground.isWalkable(probe.normalY)) {
                probe.record();
                ground.set(hit, probe.normalX, probe.normalY);
                groundedAt = probe.x;
                rise = side * probe.normalX / probe.normalY;
            } else if (!isOnGround) {
                ground.follow(probe.x - groundedAt);
                groundedAt = probe.x;
                isOnGround = true;
                rise = 0;
            } else if (rise == 0 && probe.normalY > 0 && ground.descent(side) > 0) {
                // Under a low ceiling, there is no room to go out level and then drop.
                rise = -ground.descent(side);
            } else if (Math.abs(probe.x - steppedAt) > ROUNDING && ground.stepUp(side)) {
                steppedAt = probe.x;
                goalX = probe.x + side * Math.max((goalX - probe.x) * side, Ground.PAST_EDGE);
                isOnGround = false;
                rise = 0;
            } else {
                probe.sweep(side * run, -rise * run);
                probe.record();
                hitWall = true;
                return;
            }
        }
        if (!isOnGround) {
            ground.follow(probe.x - groundedAt);
        }
    }

    /** A leg ends just past the end of the ground's region, or at its top. */
    private double legLength(Convex region, double side, double rise) {
        double toEnd = side > 0 ? region.maxX - probe.x : probe.x - region.minX;
        double toTop = rise > 0 ? (probe.y - region.minY) / rise : toEnd;
        return toTop < toEnd ? Math.max(toTop, Probe.SLOP) : Math.max(0, toEnd) + 2 * Probe.SLOP;
    }

    /**
     * Moves straight until it meets something, and then along one axis at a time. So it keeps its speed along x on a
     * slope that it can walk, and a steeper one does not lift it.
     */
    void fly(double moveX, double moveY) {
        ground.obstacle = null;
        if (Math.abs(moveY) > NEARLY_VERTICAL * Math.abs(moveX)) {
            moveAcross(moveX);
            moveUpOrDown(moveY);
            return;
        }
        double left = 1 - probe.move(moveX, moveY);
        if (probe.hit == null) {
            return;
        }
        probe.record();
        boolean meetsCeiling = moveY < 0 && ground.isWalkable(-probe.normalY);
        hitCeiling |= meetsCeiling;
        double blocked = 0;
        if (moveY >= 0 && ground.drop(Probe.TOUCH)) {
            walk(moveX * left);
        } else {
            blocked = moveAcross(moveX * left);
        }
        if (ground.obstacle == null && !meetsCeiling) {
            moveUpOrDown(moveY * left);
        }
        if (ground.obstacle == null) {
            // Going up may have made room. Without this, a jump along a steep slope would zigzag.
            moveAcross(blocked);
        }
    }

    /** Follows a floor or a ceiling within the slope limit, and stops at anything steeper. Returns what is left. */
    private double moveAcross(double moveX) {
        double left = moveX;
        double slope = 0;
        double lastOutY = 0;
        for (int slides = 0; slides < MOST_SLIDES && left != 0; slides++) {
            left *= 1 - probe.move(left, left * slope);
            if (probe.hit == null) {
                break;
            }
            probe.record();
            if (!ground.isWalkable(-Math.abs(probe.normalY)) || probe.normalY * lastOutY < 0) {
                hitWall = true;
                break;
            }
            slope = -probe.normalX / probe.normalY;
            lastOutY = probe.normalY;
        }
        return left;
    }

    /** Stops on ground or at a ceiling, and slides along anything steeper. */
    void moveUpOrDown(double moveY) {
        double left = moveY;
        double alongX = 0;
        double alongY = 1;
        double lastOutX = 0;
        for (int slides = 0; slides < MOST_SLIDES && left != 0; slides++) {
            left *= 1 - probe.move(left * alongX, left * alongY);
            if (probe.hit == null) {
                return;
            }
            probe.record();
            double outX = probe.normalX;
            double outY = probe.normalY;
            if ((moveY > 0 ? ground.drop(Probe.TOUCH) : ground.isWalkable(-outY)) || outX * lastOutX < 0 || outX == 0) {
                hitCeiling |= moveY < 0;
                return;
            }
            alongX = -outX * outY;
            alongY = outX * outX;
            lastOutX = outX;
        }
    }

    /** With no up, everything is a wall, and the character slides along it. */
    void glide(double moveX, double moveY) {
        double left = 1;
        planes.reset(moveX, moveY);
        for (int slides = 0; slides < MOST_SLIDES; slides++) {
            double part = probe.move(planes.x, planes.y);
            if (probe.hit == null) {
                return;
            }
            probe.record();
            hitWall = true;
            if (part > ROUNDING) {
                left *= 1 - part;
                planes.reset(moveX * left, moveY * left);
            }
            planes.add(probe.normalX, probe.normalY, 0);
        }
    }
}
