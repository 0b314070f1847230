package org.hantei.engine.aabb;

import static org.hantei.engine.aabb.collision.Narrowphase.NEVER;

import org.hantei.engine.Hits;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Collider;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.collision.Narrowphase;
import org.hantei.engine.aabb.collision.PairFinder;
import org.hantei.engine.aabb.collision.Separation;
import org.hantei.geometry.Shape;

/** Answers queries from the index that the step keeps anyway, so they never wait for one to be built. */
final class ShapeQueries {
    /** A length in px that is too small to see, and larger than the rounding error between two tiles that touch. */
    private static final double HAIR = 1e-7;

    /** A cast that would never go deeper than the slop, even if it were this many times as long, only grazes. */
    private static final double FAR = 1e4;

    private final Bodies bodies;
    private final PairFinder finder;
    private final Narrowphase narrowphase;

    /** For the tests that must not disturb the other's result. */
    private final Narrowphase secondTest;

    private final Collider probe = new Collider();
    private final IntList slots = new IntList();
    private final IntList atStart = new IntList();
    private double fromX;
    private double fromY;
    private double moveX;
    private double moveY;

    /** A hair across the path. */
    private double asideX;

    private double asideY;

    ShapeQueries(Bodies bodies, PairFinder finder) {
        this.bodies = bodies;
        this.finder = finder;
        narrowphase = new Narrowphase(bodies);
        secondTest = new Narrowphase(bodies);
    }

    /** Finds what reaches a box, whose corners may be round. */
    void findIn(double x, double y, double halfX, double halfY, double radius, Hits out) {
        probe.setBox(halfX, halfY, radius);
        finder.query(x - halfX, y - halfY, x + halfX, y + halfY, slots);
        for (int i = 0; i < slots.size; i++) {
            int slot = slots.items[i];
            if (!bodies.has(slot, Bodies.SHAPELESS)
                    && out.accepts(bodies.id[slot], bodies.shapeIndex[slot])
                    && narrowphase.load(slot, probe, x, y).measure().distance <= 0) {
                out.add(bodies.id[slot], bodies.shapeIndex[slot]);
            }
        }
    }

    void castRay(double startX, double startY, double toX, double toY, Hits out) {
        probe.setBox(0, 0, 0);
        cast(startX, startY, toX, toY, out);
    }

    /** Casts a shape that is {@code scale} times as large as the one given. */
    void castShape(Shape shape, double scale, double startX, double startY, double toX, double toY, Hits out) {
        probe.set(shape, 0).scale(scale);
        cast(startX, startY, toX, toY, out);
    }

    /**
     * Looks the path up in short pieces, nearest first, because one box round a diagonal holds far too much. Only the
     * stretch that crosses the world is looked at, so a longer ray costs no more.
     */
    private void cast(double startX, double startY, double toX, double toY, Hits out) {
        fromX = startX;
        fromY = startY;
        moveX = toX - startX;
        moveY = toY - startY;
        double length = Math.sqrt(moveX * moveX + moveY * moveY);
        if (length == 0) {
            return;
        }
        asideX = -moveY * HAIR / length;
        asideY = moveX * HAIR / length;
        double[] extent = finder.extent();
        double start = Math.max(
                0,
                Math.max(
                        entry(fromX, moveX, extent[0], extent[2], probe.halfX),
                        entry(fromY, moveY, extent[1], extent[3], probe.halfY)));
        double end = Math.min(
                1,
                -Math.max(
                        entry(fromX, -moveX, extent[0], extent[2], probe.halfX),
                        entry(fromY, -moveY, extent[1], extent[3], probe.halfY)));
        double piece = (finder.usualSearch() + probe.halfX + probe.halfY) / Math.max(Math.abs(moveX), Math.abs(moveY));
        // Across a wide, empty world, testing every body is less work than visiting every piece.
        piece = (end - start) / piece > bodies.limit ? 1 : piece;
        for (double at = start; at <= end && at <= out.reach(); at += piece) {
            castPiece(at, Math.min(end, at + piece), out);
        }
    }

    /** When a point moving along one axis comes within {@code reach} of a range. */
    private static double entry(double from, double move, double low, double high, double reach) {
        if (move == 0) {
            return from >= low - reach && from <= high + reach ? -NEVER : NEVER;
        }
        return ((move > 0 ? low - reach : high + reach) - from) / move;
    }

    private void castPiece(double from, double to, Hits out) {
        double x = fromX + moveX * (from + to) / 2;
        double y = fromY + moveY * (from + to) / 2;
        double reachX = Math.abs(moveX) * (to - from) / 2 + probe.halfX;
        double reachY = Math.abs(moveY) * (to - from) / 2 + probe.halfY;
        finder.query(x - reachX, y - reachY, x + reachX, y + reachY, slots);
        for (int i = 0; i < slots.size; i++) {
            int slot = slots.items[i];
            if (isBesideLine(slot) || bodies.has(slot, Bodies.SHAPELESS)) {
                continue;
            }
            double fraction = castAt(slot);
            if (fraction <= out.reach()) {
                report(slot, fraction, out);
            }
        }
    }

    /**
     * A cast is two, a hair to either side of its path, so it cannot slip down a seam or enter by a side that another
     * tile covers. Returns the earlier hit, and leaves its normal in the narrowphase.
     */
    private double castAt(int slot) {
        double left = castAt(slot, -1);
        double leftNormalX = narrowphase.gap.normalX;
        double leftNormalY = narrowphase.gap.normalY;
        double right = castAt(slot, 1);
        if (left < right) {
            narrowphase.gap.normalX = leftNormalX;
            narrowphase.gap.normalY = leftNormalY;
        }
        if (left == NEVER && right == NEVER) {
            return NEVER;
        }
        // A ray that runs along a surface from its start uses only the side that is in the open.
        int side = left < right ? -1 : 1;
        boolean slides = probe.halfX > 0
                ? slidesOver(slot)
                : (left == NEVER || right == NEVER) && startsInside(side) && !startsInside(-side);
        return slides ? NEVER : Math.min(left, right);
    }

    private double castAt(int slot, int side) {
        return narrowphase
                .load(slot, probe, fromX + side * asideX, fromY + side * asideY)
                .cast(moveX, moveY);
    }

    private boolean startsInside(int side) {
        double x = fromX + side * asideX;
        double y = fromY + side * asideY;
        finder.query(x, y, x, y, atStart);
        for (int i = 0; i < atStart.size; i++) {
            if (secondTest.load(atStart.items[i], probe, x, y).measure().distance <= 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether a shape goes along one of a body's sides no deeper than the slop, as one that rests on a floor does. */
    private boolean slidesOver(int slot) {
        if (secondTest.load(slot, probe, fromX, fromY).sweep(FAR * moveX, FAR * moveY) != NEVER) {
            return !secondTest.gap.rounded && secondTest.gap.distance < -HAIR;
        }
        double x = asideX / HAIR;
        double y = asideY / HAIR;
        return bodies.hasSide(slot, x, y) || bodies.hasSide(slot, -x, -y);
    }

    /** The separating axis test across the path, which rules out most bodies with no division. */
    private boolean isBesideLine(int slot) {
        double across = (bodies.position[2 * slot] - fromX) * moveY - (bodies.position[2 * slot + 1] - fromY) * moveX;
        return Math.abs(across)
                > (bodies.half[2 * slot] + probe.halfX + HAIR) * Math.abs(moveY)
                        + (bodies.half[2 * slot + 1] + probe.halfY + HAIR) * Math.abs(moveX);
    }

    private void report(int slot, double fraction, Hits out) {
        Separation gap = narrowphase.gap;
        double x = fromX + moveX * fraction;
        double y = fromY + moveY * fraction;
        if (probe.halfX > 0) {
            narrowphase.locate(moveX * fraction, moveY * fraction);
            x = narrowphase.pointX;
            y = narrowphase.pointY;
        }
        out.add(bodies.id[slot], bodies.shapeIndex[slot], fraction, x, y, gap.normalX, gap.normalY);
    }
}
