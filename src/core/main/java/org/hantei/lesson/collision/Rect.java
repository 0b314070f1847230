package org.hantei.lesson.collision;

import java.util.ArrayList;
import java.util.List;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** A box as beginners meet it: its top left corner, its width and its height. */
public record Rect(double x, double y, double w, double h) {
    public double right() {
        return x + w;
    }

    public double bottom() {
        return y + h;
    }

    public Vec centre() {
        return new Vec(x + w / 2, y + h / 2);
    }

    public Rect moved(Vec by) {
        return new Rect(x + by.x(), y + by.y(), w, h);
    }

    /** Larger by these margins on each side. */
    public Rect grown(double across, double down) {
        return new Rect(x - across, y - down, w + 2 * across, h + 2 * down);
    }

    public Rect union(Rect other) {
        Bounds both = bounds().union(other.bounds());
        return new Rect(both.minX(), both.minY(), both.width(), both.height());
    }

    /** The squares of a grid that it covers. One that it only touches is not covered. */
    public List<Rect> cells(double size) {
        List<Rect> cells = new ArrayList<>();
        for (int row = (int) Math.floor(y / size); row * size < bottom(); row++) {
            for (int column = (int) Math.floor(x / size); column * size < right(); column++) {
                cells.add(new Rect(column * size, row * size, size, size));
            }
        }
        return cells;
    }

    /** Moved as little as it takes to be inside an area. */
    public Rect keptIn(Bounds area) {
        return new Rect(
                Math.max(area.minX(), Math.min(area.maxX() - w, x)),
                Math.max(area.minY(), Math.min(area.maxY() - h, y)),
                w,
                h);
    }

    public Bounds bounds() {
        return new Bounds(x, y, right(), bottom());
    }
}
