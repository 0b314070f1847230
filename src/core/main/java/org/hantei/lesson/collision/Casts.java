package org.hantei.lesson.collision;

import java.util.List;
import org.hantei.geometry.Vec;

/** Ray and box casts. A ray that starts inside a box, or only runs along its edge, does not hit it. */
public final class Casts {
    /** The distance between a marched ray's samples, in px. */
    public static final double STRIDE = 40;

    /**
     * Where a cast stops.
     *
     * @param time the fraction of the move that is free, from 0 to 1
     * @param normal points out of the face that was hit
     */
    public record Hit(double time, Vec normal) {
        public static final Hit MISS = new Hit(1, Vec.ZERO);

        public boolean isMiss() {
            return equals(MISS);
        }
    }

    /** The fractions of a move between which it is inside a box's range on one axis. */
    private record Span(double enter, double leave) {}

    private static final Span ALWAYS = new Span(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    private static final Span NEVER = new Span(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

    private Casts() {}

    public static Hit ray(Vec from, Vec move, Rect box) {
        Span x = span(from.x(), move.x(), box.x(), box.right());
        Span y = span(from.y(), move.y(), box.y(), box.bottom());
        double enter = Math.max(x.enter(), y.enter());
        double leave = Math.min(x.leave(), y.leave());
        if (enter >= leave || enter < 0 || enter >= 1) {
            return Hit.MISS;
        }
        return new Hit(enter, face(x, y, move));
    }

    private static Span span(double from, double move, double low, double high) {
        if (move == 0) {
            return low < from && from < high ? ALWAYS : NEVER;
        }
        double one = (low - from) / move;
        double two = (high - from) / move;
        return new Span(Math.min(one, two), Math.max(one, two));
    }

    /** The axis that is entered last is the one whose face is hit. */
    private static Vec face(Span x, Span y, Vec move) {
        return x.enter() > y.enter() ? new Vec(-Math.signum(move.x()), 0) : new Vec(0, -Math.signum(move.y()));
    }

    public static Hit march(Vec from, Vec move, Rect box) {
        double step = STRIDE / move.length();
        for (double time = 0; time < 1; time += step) {
            Vec at = from.plus(move.times(time));
            if (Hits.pointInBox(at.x(), at.y(), box)) {
                return new Hit(time, Vec.ZERO);
            }
        }
        return Hit.MISS;
    }

    public static Hit nearest(List<Hit> hits) {
        Hit best = Hit.MISS;
        for (Hit hit : hits) {
            if (hit.time() < best.time()) {
                best = hit;
            }
        }
        return best;
    }

    public static Hit firstListed(List<Hit> hits) {
        for (Hit hit : hits) {
            if (!hit.isMiss()) {
                return hit;
            }
        }
        return Hit.MISS;
    }

    public static Hit box(Rect mover, Vec move, Rect wall) {
        // Grow the wall by half the mover on every side.
        Rect grown = wall.grown(mover.w() / 2, mover.h() / 2);
        return ray(mover.centre(), move, grown);
    }

    public static Hit centreOnly(Rect mover, Vec move, Rect wall) {
        return ray(mover.centre(), move, wall);
    }

    /** The first of the walls that a moving box hits. */
    public static Hit firstWall(Rect mover, Vec move, List<Rect> walls) {
        return nearest(walls.stream().map(wall -> box(mover, move, wall)).toList());
    }
}
