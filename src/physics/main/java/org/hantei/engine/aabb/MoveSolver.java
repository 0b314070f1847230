package org.hantei.engine.aabb;

import org.hantei.engine.CharacterRegistry;
import org.hantei.engine.Range;
import org.hantei.engine.World;
import org.jspecify.annotations.Nullable;

/**
 * Works out the moves of a world's characters, one at a time. All its geometry is its own, so a character takes the
 * same path on every engine. It keeps nothing from one move to the next.
 */
final class MoveSolver {
    /** A character that drops through a platform is kept this deep in it, in pixels, until it falls faster than that. */
    private static final double DROP_DEPTH = 2 * Probe.TOUCH;

    /** The most moves of other characters that one move may have redone. */
    private static final int MOST_REDONE = 64;

    private final World world;
    private final CharacterRegistry registry;
    private final Surroundings around;
    private final Clearance clearance;
    private final Probe probe;
    private final Ground ground;
    private final Depenetration depenetration;
    private final Carrier carrier;
    private final Walker walker;

    /** The characters whose moves are to be redone, and how much further each should fall. */
    private final CharacterMover[] queue = new CharacterMover[MOST_REDONE];

    private final double[] extraFall = new double[MOST_REDONE];
    private int queued;
    private int redone;
    /** Whether two characters were left overlapping. */
    private boolean isJammed;

    /** Whether the character must end below a plane, which has this normal and offset. */
    private boolean isDropping;

    private double ledgeX;
    private double ledgeY;
    private double ledgeOffset;

    MoveSolver(World world) {
        this.world = world;
        registry = world.characterRegistry();
        around = new Surroundings(world);
        clearance = new Clearance(around);
        probe = new Probe(around, clearance);
        ground = new Ground(around, probe);
        depenetration = new Depenetration(around, probe);
        carrier = new Carrier(around, probe, ground, clearance);
        walker = new Walker(probe, ground);
    }

    boolean isGrounded(CharacterMover mover) {
        begin(mover, 0, null);
        around.coverPositions(-Probe.TOUCH, -Probe.TOUCH, Probe.TOUCH, 2 * Probe.TOUCH);
        depenetration.run();
        return mover.hasUp && ground.find(mover.isRising());
    }

    /**
     * Moves a character. Characters that were moved before it, and that ride on it or are in its way when it is shoved,
     * are moved again. So the order of a game's calls does not decide who is carried or crushed.
     */
    void move(CharacterMover mover, CharacterMover.Move report) {
        queued = redone = 0;
        isJammed = false;
        solve(mover, report, 0, true);
        while (redone < queued) {
            int next = redone++;
            solve(queue[next], queue[next].latestMove(), extraFall[next], false);
        }
        // The game may have read the others' reports already.
        report.crushed |= isJammed;
    }

    private void begin(CharacterMover mover, double seconds, CharacterMover.@Nullable Move report) {
        around.centreOn(mover.id, mover.body(), mover.down, mover.scale, seconds);
        around.nearby.reset(mover.id, mover.mask, seconds);
        ground.reset(mover.cosSlopeLimit, mover.stepHeight * mover.scale, mover.snapDistance * mover.scale);
        probe.x = probe.y = probe.elapsed = probe.advance = 0;
        probe.ignoresOneWays = probe.liftsLoads = false;
        probe.report = report;
        walker.hitWall = walker.hitCeiling = false;
    }

    private void solve(CharacterMover mover, CharacterMover.Move report, double fall, boolean isFirstTry) {
        report.clear();
        begin(mover, mover.seconds, report);
        double moveX = around.across(mover.vx, mover.vy) * mover.seconds * mover.scale;
        double moveY = (around.downward(mover.vx, mover.vy) * mover.seconds + fall) * mover.scale;
        double slope = mover.hasUp ? Math.abs(moveX) * Math.min(ground.steepest, 2) : 0;
        around.coverPositions(
                Math.min(0, moveX) - 1, Math.min(0, moveY) - 1, Math.max(0, moveX) + 1, Math.max(slope, moveY) + 1);

        boolean isFree = depenetration.run();
        isDropping = false;
        if (mover.hasUp) {
            findFooting(mover, moveX, moveY);
        }
        probe.ignoresOneWays |= mover.drops;
        moveX += ground.obstacle == null ? 0 : ground.obstacle.surfaceSpeed * mover.seconds * mover.scale;
        moveY = isDropping ? Math.max(0, moveY) : moveY;

        if (around.anyMovable) {
            double fromX = probe.x;
            carrier.predict(Convex.length(moveX, moveY), mover.hasUp);
            isFree &= carrier.run();
            report.crushed = carrier.crushes;
            isFree &= !around.finishMoves() || depenetration.run();
            if (ground.obstacle != null && moveY >= 0) {
                ground.follow(probe.x - fromX - carrier.carryX());
            }
        } else {
            around.finishMoves();
        }

        probe.liftsLoads = mover.hasUp;
        clearance.liftsMovedRiders = isFirstTry;
        if (mover.hasUp) {
            walkOrFly(moveX, moveY);
        } else {
            walker.glide(moveX, moveY);
        }
        if (isDropping && ground.obstacle == null) {
            finishDrop();
        }

        report.crushed |= !isFree && depenetration.isCrushed();
        mover.rises = moveY < 0;
        report.finish(ground.obstacle == null ? -1 : ground.obstacle.id, walker.hitWall, walker.hitCeiling);
        report.crushed |= around.anyMovable && !queueThoseUpset(mover);
        send(mover);
    }

    /** Finds the ground, or else a one-way platform that the character is dropping through. */
    private void findFooting(CharacterMover mover, double moveX, double moveY) {
        boolean drops = mover.drops;
        Obstacle under = ground.find(mover.wasRising && moveY < 0) ? ground.obstacle : null;
        probe.ignoresOneWays = drops;
        double outX = ground.normalX;
        double outY = ground.normalY;
        if (drops && under != null && !ground.find(false)) {
            dropBelow(under, outX, outY);
        }
        if (under == null && moveY >= 0) {
            keepPassing(moveX, moveY);
        }
    }

    /** A one-way platform that sinks, or slopes away, would come out below a character in it and catch it again. */
    private void keepPassing(double moveX, double moveY) {
        Obstacle ledge = null;
        double deepest = Probe.TOUCH;
        for (int i = 0; i < around.count; i++) {
            Obstacle obstacle = around.obstacles[i];
            double depth = obstacle.isOneWay ? -obstacle.region.measure(probe.x, probe.y) : 0;
            if (depth > deepest && obstacle.region.outY < -Probe.VERTICAL) {
                ledge = obstacle;
                deepest = depth;
            }
        }
        if (ledge != null) {
            double outX = ledge.region.outX;
            double outY = ledge.region.outY;
            double change = (ledge.moveX - moveX) * outX + ledge.moveY * outY;
            if (Math.abs(deepest - DROP_DEPTH) < Probe.SLOP && change < moveY * outY) {
                dropBelow(ledge, outX, outY);
            }
            probe.ignoresOneWays = isDropping || deepest + ledge.moveX * outX + ledge.moveY * outY <= Probe.TOUCH;
        }
    }

    private void dropBelow(Obstacle ledge, double outX, double outY) {
        isDropping = true;
        ledgeX = outX;
        ledgeY = outY;
        ledgeOffset = ledge.region.support(outX, outY) + ledge.moveX * outX + ledge.moveY * outY - DROP_DEPTH;
    }

    private void finishDrop() {
        walker.moveUpOrDown(Math.max(0, (probe.x * ledgeX + probe.y * ledgeY - ledgeOffset) / -ledgeY));
        // A curved platform falls away from that plane, so the character may still be on it.
        probe.ignoresOneWays = false;
        Obstacle under = ground.find(false) ? ground.obstacle : null;
        probe.ignoresOneWays = true;
        if (under != null && under.isOneWay) {
            ground.obstacle = null;
            walker.moveUpOrDown(Math.min(under.region.cast(probe.x, probe.y, 0, 1, DROP_DEPTH), 4 * DROP_DEPTH));
        }
        ground.drop(Probe.TOUCH);
    }

    private void walkOrFly(double moveX, double moveY) {
        if (ground.obstacle == null || moveY < 0) {
            walker.fly(moveX, moveY);
        } else {
            double fromX = probe.x;
            double fromY = probe.y;
            walker.walk(moveX);
            if (ground.obstacle == null) {
                walker.moveUpOrDown(moveY);
            } else if (Math.abs(probe.x - fromX) + Math.abs(probe.y - fromY) < 1e-6) {
                ground.drop(Probe.TOUCH);
            }
        }
        if (moveY >= 0 && ground.obstacle == null) {
            ground.drop(Probe.TOUCH);
        }
        if (moveY > 0 && ground.obstacle != null) {
            if (!ground.obstacle.equals(probe.hit)) {
                probe.sweep(0, Probe.TOUCH);
            }
            probe.record();
        }
    }

    /** Queues the characters whose moves this one upsets. Returns false if it overlaps one that has nowhere to go. */
    private boolean queueThoseUpset(CharacterMover mover) {
        boolean hadMoved = registry.movedBy(mover.id) != null;
        double changeX = probe.x - (hadMoved ? around.driftX : 0);
        double changeY = probe.y - (hadMoved ? around.driftY : 0);
        boolean changed = Math.abs(changeX) + Math.abs(changeY) > Probe.SLOP / 10;
        boolean fits = true;
        for (int i = 0; i < around.count; i++) {
            Obstacle other = around.obstacles[i];
            if (!other.hasMoved || !(registry.movedBy(other.id) instanceof CharacterMover.Input input)) {
                continue;
            }
            boolean overlaps = !other.isOneWay && other.distanceAtEnd(probe.x, probe.y) < -2 * Probe.SLOP;
            boolean isUpset =
                    (overlaps || other.isPushed) ? changed || !hadMoved : changed && (other.rides || other.lands);
            if (isUpset && !isWaiting(input.mover()) && queued < MOST_REDONE) {
                queue[queued] = input.mover();
                extraFall[queued++] = other.lands && !other.rides ? Math.max(0, probe.y) * around.unit : 0;
            }
            fits &= !overlaps || isWaiting(input.mover());
        }
        isJammed |= !fits;
        return fits;
    }

    private boolean isWaiting(CharacterMover mover) {
        for (int i = redone; i < queued; i++) {
            if (queue[i].equals(mover)) {
                return true;
            }
        }
        return false;
    }

    /** Gives the body the velocity that takes it to the probe. */
    private void send(CharacterMover mover) {
        double perSecond = around.unit / mover.seconds;
        double vx = around.worldX(probe.x, probe.y) * perSecond;
        double vy = around.worldY(probe.x, probe.y) * perSecond;
        double speed = Convex.length(vx, vy);
        // Leaving an overlap within a very short step could pass the world's limit.
        double fastest = 0.99 * Range.SPEED.max() / Math.max(1, world.pixelsPerUnit());
        double share = speed > fastest ? fastest / speed : 1;
        registry.markMoved(mover.id, mover.input, speed * share, mover.layers);
        world.setVelocity(mover.id, vx * share, vy * share);
        registry.relyOn(
                mover.id, around.pointX(0, 0), around.pointY(0, 0), vx * share, vy * share, Probe.SLOP * around.unit);
    }
}
