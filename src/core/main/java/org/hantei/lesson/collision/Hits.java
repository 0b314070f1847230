package org.hantei.lesson.collision;

import org.hantei.geometry.Vec;

/** The hit tests that the lessons teach. Shapes that only touch do not hit. */
public final class Hits {
    private Hits() {}

    public static boolean pointInBox(double x, double y, Rect box) {
        boolean across = box.x() < x && x < box.right();
        boolean down = box.y() < y && y < box.bottom();
        return across && down;
    }

    public static boolean byEdges(Rect a, Rect b) {
        boolean across = a.x() < b.right() && b.x() < a.right();
        boolean down = a.y() < b.bottom() && b.y() < a.bottom();
        return across && down;
    }

    public static boolean byCentres(Rect a, Rect b) {
        Vec gap = a.centre().minus(b.centre());
        boolean across = Math.abs(gap.x()) < (a.w() + b.w()) / 2;
        boolean down = Math.abs(gap.y()) < (a.h() + b.h()) / 2;
        return across && down;
    }

    public static boolean atTheEnd(Rect shot, double move, Rect wall) {
        return byEdges(shot.moved(new Vec(move, 0)), wall);
    }

    public static boolean inFourSteps(Rect shot, double move, Rect wall) {
        for (int step = 1; step <= 4; step++) {
            if (atTheEnd(shot, move * step / 4, wall)) {
                return true;
            }
        }
        return false;
    }

    public static boolean swept(Rect shot, double move, Rect wall) {
        // One long box covers everywhere the shot goes.
        double left = Math.min(shot.x(), shot.x() + move);
        double width = shot.w() + Math.abs(move);
        Rect path = new Rect(left, shot.y(), width, shot.h());
        return byEdges(path, wall);
    }
}
