package org.hantei.lesson.collision;

import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.ShapeHits.Shadow;

/** The separating axis test for two convex polygons, and the push that parts them. */
public final class Separation {
    private Separation() {}

    public static boolean byBothShapes(Hull a, Hull b) {
        for (Vec axis : ShapeHits.axes(a, b)) {
            if (overlapOn(axis, a, b) <= 0) {
                return false;
            }
        }
        return true;
    }

    public static boolean byOneShape(Hull a, Hull b) {
        for (Vec axis : ShapeHits.axesOf(a)) {
            if (overlapOn(axis, a, b) <= 0) {
                return false;
            }
        }
        return true;
    }

    /** How far a must move, either way along the axis, for the shadows to part. It is negative if there is a gap. */
    public static double overlapOn(Vec axis, Hull a, Hull b) {
        Shadow one = ShapeHits.shadow(a, axis);
        Shadow two = ShapeHits.shadow(b, axis);
        return Math.min(one.end() - two.start(), two.end() - one.start());
    }

    /** For shapes that overlap. The push is for a. */
    public static Vec shortestPush(Hull a, Hull b) {
        Vec best = Vec.ZERO;
        double least = Double.POSITIVE_INFINITY;
        for (Vec axis : ShapeHits.axes(a, b)) {
            double overlap = overlapOn(axis, a, b);
            if (overlap < least) {
                least = overlap;
                best = awayFrom(b, a, axis);
            }
        }
        return best.times(least);
    }

    public static Vec pushFromCentre(Hull a, Hull b) {
        Vec axis = unit(centre(a).minus(centre(b)));
        double overlap = overlapOn(axis, a, b);
        return awayFrom(b, a, axis).times(overlap);
    }

    /** The axis or its opposite, whichever is the shorter way out for the mover. */
    private static Vec awayFrom(Hull fixed, Hull mover, Vec axis) {
        Shadow one = ShapeHits.shadow(mover, axis);
        Shadow two = ShapeHits.shadow(fixed, axis);
        return one.start() + one.end() < two.start() + two.end() ? axis.times(-1) : axis;
    }

    private static Vec centre(Hull shape) {
        return shape.bounds().centre();
    }

    private static Vec unit(Vec way) {
        return way.length() == 0 ? new Vec(0, -1) : way.times(1 / way.length());
    }
}
