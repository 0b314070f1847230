package org.hantei.engine.aabb;

import org.hantei.geometry.Vec;

/**
 * The motion that other bodies impose on a character in a step: its ground carries it, and whatever moves into it
 * shoves it.
 */
final class Carrier {
    /** A closing wedge may squeeze the character out this many times as fast as it closes. A narrower one crushes it. */
    private static final double MOST_SQUEEZE = 8;

    /** After {@link #run}: whether the character is crushed, even if it ends the step overlapping nothing solid. */
    boolean crushes;

    private final Surroundings around;
    private final Probe probe;
    private final Ground ground;
    private final Clearance clearance;
    private final HalfPlanes planes = new HalfPlanes();
    private double carryX;
    private double carryY;
    /** Of the last simulation: the longest move of what the character met, and whether it met a dynamic body. */
    private double fastest;

    private boolean metDynamic;

    Carrier(Surroundings around, Probe probe, Ground ground, Clearance clearance) {
        this.around = around;
        this.probe = probe;
        this.ground = ground;
        this.clearance = clearance;
    }

    /**
     * Works out where the bodies go whose velocities cannot be relied on.
     *
     * @param reach how far the character means to move
     * @param hasUp false in a game that is seen from above
     */
    void predict(double reach, boolean hasUp) {
        Obstacle under = ground.obstacle;
        if (under != null && under.isDynamic) {
            predictGround(under);
        }
        carryX = under == null ? 0 : under.moveX;
        carryY = under == null ? 0 : under.moveY;
        int count = around.count;
        for (int i = 0; i < count; i++) {
            Obstacle obstacle = around.obstacles[i];
            if (obstacle.isCharacter) {
                predictCharacter(obstacle, hasUp, under != null && obstacle.id == under.id);
            } else if (obstacle.isDynamic && (under == null || obstacle.id != under.id)) {
                predictDynamic(obstacle, reach, hasUp);
            }
        }
    }

    private void predictGround(Obstacle under) {
        double outX = ground.normalX;
        double outY = ground.normalY;
        double drift = under.driftX * outX + under.driftY * outY;
        double change = moveAlong(under, outX, outY) - drift;
        double moveX = under.driftX + outX * change;
        double moveY = under.driftY + outY * change;
        for (int i = 0; i < around.count; i++) {
            Obstacle part = around.obstacles[i];
            if (part.id == under.id) {
                part.moveX = moveX;
                part.moveY = moveY;
                part.firmness = under.firmness;
                around.addTurn(part);
            }
        }
    }

    /** How far a dynamic body will move along an upward normal: it falls freely, until its support stops it. */
    private double moveAlong(Obstacle body, double outX, double outY) {
        Vec gravity = around.world.gravity();
        double pull = around.across(gravity.x(), gravity.y()) * outX + around.downward(gravity.x(), gravity.y()) * outY;
        double drift = body.driftX * outX + body.driftY * outY;
        double falling = drift + pull * body.body.gravityScale() * around.scale * around.seconds * around.seconds;
        double limit = Math.max(0, -falling) + around.platformReach() + Probe.TOUCH;
        double least = clearance.leastMove(body, outX, outY, limit);
        body.firmness = least > 0 ? Obstacle.SOLID : body.firmness;
        // One that hangs still with nothing below it is held by a joint, a force or something on another layer.
        boolean falls = least > -limit || (drift < (falling - drift) / 2 && !around.world.isJoined(body.id));
        return Math.max(least, falls ? falling : drift);
    }

    /** The engine stops a dynamic body at the character, so it shoves only if a platform drives it. */
    private void predictDynamic(Obstacle body, double reach, boolean hasUp) {
        double gap = body.region.measure(probe.x, probe.y);
        double outX = body.region.outX;
        double outY = body.region.outY;
        keepPace(body);
        if (gap > reach + around.platformReach() + Probe.TOUCH) {
            return;
        }
        if (hasUp && outY < -Probe.VERTICAL) {
            double rise = moveAlong(body, 0, -1);
            body.moveY = rise < 0 || body.firmness == Obstacle.SOLID ? -rise : body.moveY;
            return;
        }
        double least = around.platformReach() > 0 ? clearance.leastMove(body, outX, outY, 0) : 0;
        double driven = least - body.moveX * outX - body.moveY * outY;
        if (least > 0) {
            body.firmness = Obstacle.SOLID;
            // An engine that finds contacts a step late has let it into the character already.
            double depth = Math.max(0, -gap);
            body.shift(-outX * depth, -outY * depth);
            body.moveX += outX * (Math.max(0, driven) + depth);
            body.moveY += outY * (Math.max(0, driven) + depth);
        }
    }

    private void predictCharacter(Obstacle other, boolean hasUp, boolean isGround) {
        Convex region = other.region;
        other.rides = hasUp && region.measure(probe.x, probe.y) < Probe.TOUCH && region.outY > Probe.VERTICAL;
        if (!other.hasMoved) {
            if (!isGround) {
                keepPace(other);
            }
            return;
        }
        other.lands = hasUp
                && region.measure(probe.x - other.moveX, probe.y - other.moveY) < Probe.TOUCH
                && region.outY > Probe.VERTICAL;
        double pathX = carryX - other.moveX;
        double pathY = carryY - other.moveY;
        double middle = halfThickness();
        boolean missesIfCarried = misses(region, pathX, pathY, middle);
        if (missesIfCarried || misses(region, -other.moveX, -other.moveY, middle)) {
            // It has found a way round this character, so only where it ends matters.
            double paceX = missesIfCarried ? carryX : 0;
            double paceY = missesIfCarried ? carryY : 0;
            other.shift(other.moveX - paceX, other.moveY - paceY);
            other.moveX = paceX;
            other.moveY = paceY;
        } else {
            other.firmness = Obstacle.PUSHING_CHARACTER;
        }
    }

    private double halfThickness() {
        return Math.min(around.maxX - around.minX, around.maxY - around.minY) / 2;
    }

    /** Whether a path ends outside a region, and does no more than cut a corner to a given depth. */
    private boolean misses(Convex region, double pathX, double pathY, double depth) {
        double entry = region.cast(probe.x, probe.y, pathX, pathY, depth);
        return region.measure(probe.x + pathX, probe.y + pathY) > -Probe.SLOP && (entry > 1 || entry < 0);
    }

    /** Expects a body to move with the character's ground, as far as it has been doing so. */
    private void keepPace(Obstacle body) {
        body.moveX = Math.max(Math.min(0, carryX), Math.min(Math.max(0, carryX), body.driftX));
        body.moveY = Math.max(Math.min(0, carryY), Math.min(Math.max(0, carryY), body.driftY));
    }

    /**
     * Carries and shoves the character through the step, and returns whether there was room. Where there is none, the
     * less firm obstacles give way first.
     */
    boolean run() {
        double fromX = probe.x;
        double fromY = probe.y;
        Obstacle under = ground.obstacle;
        boolean fits = false;
        int ignored = -1;
        while (!fits && ignored < Obstacle.ONE_WAY) {
            probe.ignoredFirmness = ++ignored;
            probe.x = fromX;
            probe.y = fromY;
            ground.obstacle = under;
            fits = simulate();
        }
        probe.ignoredFirmness = 0;
        // The engine moves a dynamic body out of the character, and a fast body may go right through it.
        crushes = !fits && (metDynamic || fastest * (1 - probe.elapsed) > halfThickness());
        double toX = probe.x;
        double toY = probe.y;
        probe.x = fromX;
        probe.y = fromY;
        probe.elapsed = 0;
        probe.advance = 1;
        for (int i = 0; ignored > 0 && i < around.count; i++) {
            Obstacle obstacle = around.obstacles[i];
            if (obstacle.firmness <= Math.min(ignored, Obstacle.PUSHING_CHARACTER)
                    && probe.meets(obstacle, toX - fromX, toY - fromY)) {
                crushes |= !push(obstacle, toX - fromX, toY - fromY);
            }
        }
        probe.advance = 0;
        probe.x = toX;
        probe.y = toY;
        ground.height += carryY;
        return fits;
    }

    /** How far the ground has carried the character along x. */
    double carryX() {
        return carryX;
    }

    /** Follows the step from one contact to the next, moving as nearly with the ground as the contacts allow. */
    private boolean simulate() {
        probe.elapsed = 0;
        planes.reset(carryX, carryY);
        metDynamic = false;
        fastest = Convex.length(carryX, carryY);
        for (int contacts = 0; contacts < HalfPlanes.MOST; contacts++) {
            probe.advance = 1 - probe.elapsed;
            double time = probe.advance * probe.sweep(planes.x * probe.advance, planes.y * probe.advance);
            probe.x += planes.x * time;
            probe.y += planes.y * time;
            probe.elapsed += time;
            Obstacle hit = probe.hit;
            if (hit == null) {
                return true;
            }
            double outX = probe.normalX;
            double outY = probe.normalY;
            probe.record();
            boolean isRiser = !hit.moves() && planes.x * outX < 0 && !ground.isWalkable(outY);
            if (isRiser && ground.obstacle != null && stepsUp(Math.signum(planes.x))) {
                continue;
            }
            if (time > 1e-9) {
                planes.reset(carryX, carryY);
            }
            metDynamic |= hit.isDynamic;
            fastest = Math.max(fastest, Convex.length(hit.moveX, hit.moveY));
            if (!planes.add(outX, outY, hit.moveX * outX + hit.moveY * outY)
                    || Convex.length(planes.x, planes.y) > MOST_SQUEEZE * fastest) {
                return false;
            }
        }
        return false;
    }

    private boolean stepsUp(double side) {
        double fromY = probe.y;
        probe.advance = 0;
        return ground.stepUp(side) && probe.y < fromY - 1e-6;
    }

    /** Moves an obstacle that the character has gone into out of its way, and returns whether it has room for that. */
    private boolean push(Obstacle obstacle, double pathX, double pathY) {
        boolean isVertical = obstacle.normalY > Probe.VERTICAL || obstacle.normalY < -0.9;
        double outX = isVertical ? 0 : Math.signum(obstacle.normalX);
        double outY = isVertical ? Math.signum(obstacle.normalY) : 0;
        double closing = (obstacle.moveX - pathX) * obstacle.normalX + (obstacle.moveY - pathY) * obstacle.normalY;
        double distance =
                closing * (1 - Math.max(0, obstacle.touch)) / (outX * obstacle.normalX + outY * obstacle.normalY);
        obstacle.isPushed = true;
        obstacle.moveX -= outX * distance;
        obstacle.moveY -= outY * distance;
        double needed = obstacle.moveX * outX + obstacle.moveY * outY;
        return !obstacle.isDynamic
                || clearance.leastMove(obstacle, outX, outY, Math.max(0, -needed)) <= needed + Probe.SLOP;
    }
}
