package org.hantei.lesson.exhibit;

import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.ShapeHits;
import org.hantei.lesson.collision.WrongHits;

/** Any shape against any other, with their closest points or the axis that comes nearest to separating them. */
public final class TwoShapes extends Draggable {
    static final String[] KINDS = {"point", "circle", "box", "capsule", "rotated box", "polygon"};
    private static final List<Vec> PENTAGON =
            List.of(new Vec(0, -1), new Vec(1, -0.2), new Vec(0.6, 1), new Vec(-0.7, 0.8), new Vec(-1, -0.4));

    private final List<Knob> kinds;
    private final Knob turn = Knob.slider("Turn A", 0, 180, 45);
    private final Knob size = Knob.slider("Size of A", 0, 120, 85);

    /** It starts with two round shapes, or with two that have corners. */
    TwoShapes(boolean round) {
        super(STAGE, new Vec(260, 230), new Vec(385, 135));
        kinds = List.of(Knob.choice("A", round ? 3 : 4, KINDS), Knob.choice("B", round ? 1 : 5, KINDS));
    }

    @Override
    public List<Knob> knobs() {
        return List.of(kinds.get(0), kinds.get(1), turn, size);
    }

    /** At no size, every shape is a point. */
    public static Hull shape(int kind, Vec centre, double size, double angle) {
        if (kind == 0 || size == 0) {
            return new Hull(List.of(centre), 0);
        }
        Shape shape =
                switch (kind) {
                    case 1 -> new Shape.Circle(size);
                    case 3 -> new Shape.Capsule(2 * size, size);
                    case 5 -> new Shape.Polygon(PENTAGON).scaled(size);
                    default -> new Shape.Box(2 * size, 1.2 * size);
                };
        return Hull.of(shape, centre, kind == 2 ? 0 : angle);
    }

    Hull hull(int index) {
        return index == 0
                ? shape(kinds.get(0).get(), points[0], size.get(), Math.toRadians(turn.get()))
                : shape(kinds.get(1).get(), points[1], 55, -0.4);
    }

    boolean says() {
        return isFixed() ? ShapeHits.hit(hull(0), hull(1)) : WrongHits.boxesAround(hull(0), hull(1));
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        for (int index = 1; index >= 0; index--) {
            Hull hull = hull(index);
            drawShape(pen, ink, index, hull);
            if (!isFixed()) {
                pen.outline(hull.bounds(), 1.5, true, ink.bad());
            }
        }
        if (isFixed() && bothHaveCorners()) {
            drawShadows(
                    pen,
                    ink,
                    points[0].plus(points[1]).times(0.5),
                    ShapeHits.axes(hull(0), hull(1)),
                    List.of(hull(0), hull(1)));
        } else if (isFixed()) {
            ShapeHits.Closest pair = ShapeHits.closest(hull(0), hull(1));
            List<Vec> closest = List.of(pair.first(), pair.second());
            pen.line(closest, 2, true, ink.text());
            closest.forEach(point -> pen.dot(point, 4.5, ink.text()));
            IntStream.of(0, 1)
                    .filter(index -> hull(index).radius() > 0)
                    .forEach(index -> pen.line(hull(index).core(), 1.5, false, ink.text()));
        }
        verdict(pen, ink, says(), ShapeHits.hit(hull(0), hull(1)));
    }

    private boolean bothHaveCorners() {
        return hull(0).core().size() > 2 && hull(1).core().size() > 2;
    }

    /** Every axis faintly, and both shadows on the one where they are furthest apart. */
    static void drawShadows(Pen pen, Ink ink, Vec middle, List<Vec> axes, List<Hull> shapes) {
        BiFunction<Integer, Vec, DoubleSummaryStatistics> shadow = (index, axis) -> shapes.get(index).core().stream()
                .mapToDouble(point -> point.minus(middle).dot(axis))
                .summaryStatistics();
        Vec best = Collections.max(
                axes,
                Comparator.comparingDouble(axis -> Math.max(
                        shadow.apply(0, axis).getMin() - shadow.apply(1, axis).getMax(),
                        shadow.apply(1, axis).getMin() - shadow.apply(0, axis).getMax())));
        axes.forEach(axis -> pen.line(
                middle.minus(axis.times(500)),
                middle.plus(axis.times(500)),
                1,
                Ink.faded(ink.muted(), axis.equals(best) ? 0.9 : 0.2)));
        for (int index = 0; index < 2; index++) {
            Vec beside = middle.plus(new Vec(best.y(), -best.x()).times(index == 0 ? 3 : -3));
            pen.line(
                    beside.plus(best.times(shadow.apply(index, best).getMin())),
                    beside.plus(best.times(shadow.apply(index, best).getMax())),
                    5,
                    colourOf(index, ink));
        }
    }

    @Override
    public List<Line> lines() {
        if (!isFixed()) {
            return List.of(new Line("the boxes around them overlap", says()), Line.of("Cost: 4 comparisons"));
        }
        int a = hull(0).core().size();
        int b = hull(1).core().size();
        int axes = (a > 1 ? a : 0) + (b > 1 ? b : 0);
        return List.of(
                bothHaveCorners()
                        ? new Line("the shadows overlap on every axis", says())
                        : Line.less(
                                "distance",
                                ShapeHits.closest(hull(0), hull(1)).distance(),
                                "both radii",
                                hull(0).radius() + hull(1).radius()),
                Line.of("Cost: " + axes + " axes to check, and up to " + 2 * a * b + " distances"));
    }
}
