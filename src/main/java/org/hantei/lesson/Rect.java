package org.hantei.lesson;

import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** A box as beginners meet it: its top left corner, its width and its height. */
record Rect(double x, double y, double w, double h) {
    double right() {
        return x + w;
    }

    double bottom() {
        return y + h;
    }

    Vec centre() {
        return new Vec(x + w / 2, y + h / 2);
    }

    Rect moved(Vec by) {
        return new Rect(x + by.x(), y + by.y(), w, h);
    }

    /** Moved as little as it takes to be inside an area. */
    Rect keptIn(Bounds area) {
        return new Rect(
                Math.max(area.minX(), Math.min(area.maxX() - w, x)),
                Math.max(area.minY(), Math.min(area.maxY() - h, y)),
                w,
                h);
    }

    Bounds bounds() {
        return new Bounds(x, y, right(), bottom());
    }
}
