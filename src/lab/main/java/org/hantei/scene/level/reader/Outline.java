package org.hantei.scene.level.reader;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.Outlines;

/**
 * A shape as a map draws it. A rectangle, ellipse or capsule is the four corners of its frame, clockwise from the top
 * left, so that every kind can be flipped, scaled and turned by moving its points.
 *
 * @param tags what is said of this shape alone, where it is one of a tile's collision shapes
 */
public record Outline(Kind kind, List<Vec> points, Tags tags) {
    public static final int MOST_POINTS = Outlines.MOST_POINTS;

    Outline(Kind kind, List<Vec> points) {
        this(kind, points, Tags.NONE);
    }

    public enum Kind {
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POLYGON,
        POLYLINE
    }

    public static Outline framed(Kind kind, Vec topLeft, Vec size) {
        return new Outline(
                kind,
                Stream.of(Vec.ZERO, new Vec(size.x(), 0), size, new Vec(0, size.y()))
                        .map(topLeft::plus)
                        .toList());
    }

    /** The half of a box that lies against its right or left side, and against its top or bottom. */
    public static Outline slope(Bounds box, boolean againstRight, boolean againstTop) {
        double base = againstTop ? box.minY() : box.maxY();
        Vec tip = new Vec(againstRight ? box.maxX() : box.minX(), againstTop ? box.maxY() : box.minY());
        return new Outline(Kind.POLYGON, List.of(new Vec(box.minX(), base), new Vec(box.maxX(), base), tip));
    }

    public Outline moved(UnaryOperator<Vec> move) {
        return new Outline(kind, points.stream().map(move).toList(), tags);
    }

    public Bounds bounds() {
        return Bounds.around(points);
    }
}
