package org.hantei.draw;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** Something to draw on, in screen pixels. Colours are 0xAARRGGBB. */
public interface Pen {
    enum Align {
        LEFT,
        CENTRE,
        RIGHT
    }

    void box(double left, double top, double width, double height, double cornerRadius, int colour);

    void oval(Vec centre, double radiusX, double radiusY, int colour);

    void polygon(List<Vec> points, int colour);

    void line(List<Vec> points, double width, boolean dashed, int colour);

    /** {@code at} is on the baseline. */
    void text(String text, Vec at, double size, Align align, int colour);

    /** Keeps what {@code drawing} draws inside an area. */
    void clipped(Bounds area, Runnable drawing);

    /** The size that text is drawn at. A pen whose picture is shown small may enlarge it. */
    default double legible(double size) {
        return size;
    }

    default void box(Bounds bounds, int colour) {
        box(bounds.minX(), bounds.minY(), bounds.width(), bounds.height(), 0, colour);
    }

    default void line(Vec from, Vec to, double width, int colour) {
        line(List.of(from, to), width, false, colour);
    }

    default void dot(Vec centre, double radius, int colour) {
        oval(centre, radius, radius, colour);
    }

    default void outline(List<Vec> points, double width, boolean dashed, int colour) {
        line(Stream.concat(points.stream(), points.stream().limit(1)).toList(), width, dashed, colour);
    }

    default void outline(Bounds bounds, double width, boolean dashed, int colour) {
        outline(
                List.of(
                        new Vec(bounds.minX(), bounds.minY()),
                        new Vec(bounds.maxX(), bounds.minY()),
                        new Vec(bounds.maxX(), bounds.maxY()),
                        new Vec(bounds.minX(), bounds.maxY())),
                width,
                dashed,
                colour);
    }
}
