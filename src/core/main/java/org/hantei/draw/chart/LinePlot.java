package org.hantei.draw.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/**
 * Curves on two axes. One that has a name has its points dotted, and is named beside its end, so that nobody need match
 * colours. Names with notes go in a key below the axes where the chart is too narrow for them.
 */
public record LinePlot(String title, String xLabel, Axis x, Axis y, List<Curve> curves) {
    static final double TEXT = 12;
    /** The mean width of a letter of that size. */
    static final double LETTER = 7;

    /** The height of a name with a note under it. */
    private static final double NOTED_NAME = 31;

    private static final double NOTE = 11;
    private static final double TAG = 10.5;
    private static final double NARROW = 560;

    /** An error above zero is drawn as a whisker, and the tag is written beside the point. */
    public record Point(Vec at, double error, String tag) {}

    /** The note goes under the name. */
    public record Curve(String name, String note, int colour, boolean dashed, List<Point> points) {
        public Curve(String name, int colour, List<Vec> points) {
            this(
                    name,
                    "",
                    colour,
                    false,
                    points.stream().map(at -> new Point(at, 0, "")).toList());
        }

        private Vec end() {
            return points.stream()
                    .map(Point::at)
                    .max(Comparator.comparingDouble(Vec::x))
                    .orElseThrow();
        }
    }

    /** A height that suits a chart of this width with notes. */
    public double height(double width) {
        return width < NARROW ? 300 + keyHeight(width) : Math.max(410, NOTED_NAME * (curves.size() + 2));
    }

    /** Returns where the axes are, for whoever draws more on them. */
    public Bounds draw(Pen pen, Bounds area, Ink ink) {
        double grown = growth(pen);
        double left = grown
                        * LETTER
                        * y.ticks().stream()
                                .mapToInt(tick -> Axis.label(tick).length())
                                .max()
                                .orElse(0)
                + 8;
        double longest = curves.stream()
                .mapToDouble(curve ->
                        Math.max(curve.name().length(), 0.87 * curve.note().length()))
                .max()
                .orElse(0);
        double key = keyHeight(area.width());
        double right =
                key > 0 ? 20 : Math.min(Math.max(20, grown * LETTER * longest + indent() + 6), 0.42 * area.width());
        Bounds plot = new Bounds(
                area.minX() + left,
                area.minY() + 26 * grown,
                area.maxX() - right,
                area.maxY() - key - grown * (xLabel.isEmpty() ? 18 : 32));
        pen.text(title, new Vec(area.minX(), area.minY() + pen.legible(13)), 13, Pen.Align.LEFT, ink.text());
        if (plot.width() > 20 && plot.height() > 10) {
            drawAxes(pen, plot, ink);
            if (key > 0) {
                drawKey(pen, area, ink);
            } else {
                drawNames(pen, plot, area.maxX(), ink);
            }
            curves.forEach(curve -> drawCurve(pen, curve, plot, ink));
            drawTags(pen, plot, ink);
        }
        return plot;
    }

    /** How many times larger than usual this pen draws the axes' numbers. */
    static double growth(Pen pen) {
        return pen.legible(11) / 11;
    }

    public Vec place(Vec point, Bounds plot) {
        return new Vec(
                plot.minX() + plot.width() * x.fraction(point.x()),
                plot.maxY() - plot.height() * y.fraction(point.y()));
    }

    private void drawAxes(Pen pen, Bounds plot, Ink ink) {
        double free = Double.POSITIVE_INFINITY;
        for (double tick : y.ticks()) {
            double at = place(new Vec(x.low(), tick), plot).y();
            pen.box(plot.minX(), Math.rint(at), plot.width(), 1, 0, ink.grid());
            if (at < free) {
                pen.text(Axis.label(tick), new Vec(plot.minX() - 6, at + 4), 11, Pen.Align.RIGHT, ink.muted());
                free = at - 13 * growth(pen);
            }
        }
        x.drawBelow(pen, plot, xLabel, ink);
    }

    private void drawCurve(Pen pen, Curve curve, Bounds plot, Ink ink) {
        pen.line(
                curve.points().stream().map(point -> place(point.at(), plot)).toList(),
                2,
                curve.dashed(),
                curve.colour());
        for (Point point : curve.name().isEmpty() ? List.<Point>of() : curve.points()) {
            Vec at = place(point.at(), plot);
            if (point.error() > 0) {
                Vec error = new Vec(0, point.error());
                Vec top = place(point.at().plus(error), plot);
                pen.line(
                        place(point.at().minus(error), plot),
                        new Vec(top.x(), Math.max(plot.minY(), top.y())),
                        1.2,
                        curve.colour());
            }
            drawDot(pen, at, curve, ink);
        }
    }

    /** A tag takes the first corner of its point that is inside the axes and clear of other tags and dots, or is left out. */
    private void drawTags(Pen pen, Bounds plot, Ink ink) {
        List<Point> points =
                curves.stream().flatMap(curve -> curve.points().stream()).toList();
        List<Bounds> taken = new ArrayList<>();
        for (Point point : points) {
            Vec at = place(point.at(), plot);
            taken.add(new Bounds(at.x() - 3, at.y() - 3, at.x() + 3, at.y() + 3));
        }
        for (Point point : points.stream().filter(one -> !one.tag().isEmpty()).toList()) {
            double width = Labels.width(point.tag(), TAG);
            Stream.of(new Vec(5, -5), new Vec(5, 14), new Vec(-5 - width, -5), new Vec(-5 - width, 14))
                    .map(place(point.at(), plot)::plus)
                    .map(at -> new Bounds(at.x(), at.y() - TAG, at.x() + width, at.y()))
                    .filter(box -> box.minX() >= plot.minX()
                            && box.maxY() <= plot.maxY()
                            && taken.stream().noneMatch(other -> overlap(box, other)))
                    .findFirst()
                    .ifPresent(box -> {
                        taken.add(box);
                        pen.text(point.tag(), new Vec(box.minX(), box.maxY()), TAG, Pen.Align.LEFT, ink.text());
                    });
        }
    }

    private static boolean overlap(Bounds one, Bounds other) {
        return one.minX() < other.maxX()
                && other.minX() < one.maxX()
                && one.minY() < other.maxY()
                && other.minY() < one.maxY();
    }

    /** A dashed curve's dots are hollow. */
    private void drawDot(Pen pen, Vec at, Curve curve, Ink ink) {
        pen.dot(at, hasNotes() ? 4 : 2.6, curve.colour());
        if (curve.dashed()) {
            pen.dot(at, 2.4, ink.paper());
        }
    }

    /** Names keep the order of the curves' ends, and are moved just enough to clear each other and the ticks' labels. */
    private void drawNames(Pen pen, Bounds plot, double right, Ink ink) {
        List<Curve> named = lowestFirst();
        double pitch = hasNotes() ? NOTED_NAME : pen.legible(TEXT) + 1;
        double free = plot.maxY() - (hasNotes() ? 18 : 5);
        for (int rank = 0; rank < named.size(); rank++) {
            Curve curve = named.get(rank);
            Vec end = place(curve.end(), plot);
            double highest = plot.minY() + pitch * (named.size() - 1 - rank);
            Vec at = new Vec(plot.maxX() + indent(), Math.min(free, Math.max(highest, end.y())));
            if (hasNotes()) {
                pen.line(
                        List.of(end, new Vec(plot.maxX() + 4, end.y()), at.minus(new Vec(10, 0))),
                        0.7,
                        true,
                        Ink.faded(curve.colour(), 0.45));
                drawNoted(pen, curve, at, right, ink);
            } else {
                int colour = Ink.mixed(curve.colour(), ink.text(), 0.2);
                pen.text(curve.name(), at.plus(new Vec(0, 4)), TEXT, Pen.Align.LEFT, colour);
            }
            free = at.y() - pitch;
        }
    }

    private void drawKey(Pen pen, Bounds area, Ink ink) {
        double row = area.maxY() - 18;
        for (Curve curve : lowestFirst()) {
            drawNoted(pen, curve, new Vec(area.minX() + 14, row), area.maxX(), ink);
            row -= NOTED_NAME;
        }
    }

    private void drawNoted(Pen pen, Curve curve, Vec at, double right, Ink ink) {
        double room = right - at.x();
        drawDot(pen, at.minus(new Vec(10, 0)), curve, ink);
        pen.text(Labels.cut(curve.name(), TEXT, room), at.plus(new Vec(0, 4)), TEXT, Pen.Align.LEFT, ink.text());
        pen.text(Labels.cut(curve.note(), NOTE, room), at.plus(new Vec(0, 17)), NOTE, Pen.Align.LEFT, ink.muted());
    }

    private double keyHeight(double width) {
        return hasNotes() && width < NARROW ? 10 + NOTED_NAME * lowestFirst().size() : 0;
    }

    private List<Curve> lowestFirst() {
        return curves.stream()
                .filter(curve -> !curve.name().isEmpty() && !curve.points().isEmpty())
                .sorted(Comparator.comparingDouble(curve -> curve.end().y()))
                .toList();
    }

    /** Notes push the names far from their curves, so each is then led to by a line. */
    private boolean hasNotes() {
        return curves.stream().anyMatch(curve -> !curve.note().isEmpty());
    }

    private double indent() {
        return hasNotes() ? 40 : 8;
    }
}
