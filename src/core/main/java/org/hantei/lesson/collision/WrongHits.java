package org.hantei.lesson.collision;

import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;

/** The usual mistakes. Every test here is wrong on purpose. */
public final class WrongHits {
    private WrongHits() {}

    public static boolean withOr(double x, double y, Rect box) {
        boolean across = box.x() < x && x < box.right();
        boolean down = box.y() < y && y < box.bottom();
        return across || down;
    }

    public static boolean cornerAsCentre(Rect a, Rect b) {
        boolean across = Math.abs(a.x() - b.x()) < (a.w() + b.w()) / 2;
        boolean down = Math.abs(a.y() - b.y()) < (a.h() + b.h()) / 2;
        return across && down;
    }

    public static boolean halfSizes(Rect a, Rect b) {
        Rect halfA = new Rect(a.x(), a.y(), a.w() / 2, a.h() / 2);
        Rect halfB = new Rect(b.x(), b.y(), b.w() / 2, b.h() / 2);
        return Hits.byEdges(halfA, halfB);
    }

    public static boolean touchingCounts(Rect a, Rect b) {
        boolean across = a.x() <= b.right() && b.x() <= a.right();
        boolean down = a.y() <= b.bottom() && b.y() <= a.bottom();
        return across && down;
    }

    public static boolean cornersOnly(Rect a, Rect b) {
        return Hits.pointInBox(a.x(), a.y(), b)
                || Hits.pointInBox(a.right(), a.y(), b)
                || Hits.pointInBox(a.x(), a.bottom(), b)
                || Hits.pointInBox(a.right(), a.bottom(), b);
    }

    public static boolean boxesAround(Hull a, Hull b) {
        Rect one = boxAround(a);
        Rect two = boxAround(b);
        boolean across = one.x() < two.right() && two.x() < one.right();
        boolean down = one.y() < two.bottom() && two.y() < one.bottom();
        return across && down;
    }

    private static Rect boxAround(Hull shape) {
        Bounds bounds = shape.bounds();
        return new Rect(bounds.minX(), bounds.minY(), bounds.width(), bounds.height());
    }
}
