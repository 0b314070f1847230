package org.hantei.draw.chart;

import java.util.List;
import java.util.Objects;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * Horizontal bars from zero, each named on its left, with its figure at its end.
 *
 * @param limit where to draw a dashed line, such as a budget
 */
public record BarPlot(
        String title, List<Bar> bars, @Nullable Double limit) {
    public static final double PITCH = 26;
    private static final double HEADING = 26;

    /** The error, if above zero, is drawn as a whisker to each side. */
    public record Bar(String name, double value, double error, String figure, int colour) {}

    public double height() {
        return HEADING + PITCH * bars.size();
    }

    public void draw(Pen pen, Bounds area, Ink ink) {
        double left = area.minX()
                + 16
                + LinePlot.LETTER
                        * bars.stream()
                                .mapToInt(bar -> bar.name().length())
                                .max()
                                .orElse(0);
        double width = Math.max(
                20,
                area.maxX()
                        - left
                        - 10
                        - LinePlot.LETTER
                                * bars.stream()
                                        .mapToInt(bar -> bar.figure().length())
                                        .max()
                                        .orElse(0));
        double most = bars.stream().mapToDouble(Bar::value).reduce(Objects.requireNonNullElse(limit, 1e-12), Math::max);
        pen.text(title, new Vec(area.minX(), area.minY() + 13), 13, Pen.Align.LEFT, ink.text());
        if (limit != null) {
            double at = left + width * limit / most;
            pen.line(
                    List.of(new Vec(at, area.minY() + HEADING - 4), new Vec(at, area.minY() + height())),
                    1,
                    true,
                    Ink.faded(ink.bad(), 0.7));
        }
        for (int row = 0; row < bars.size(); row++) {
            Bar bar = bars.get(row);
            double middle = area.minY() + HEADING + PITCH * (row + 0.5);
            double end = left + width * Math.min(1, (bar.value() + bar.error()) / most);
            pen.text(bar.name(), new Vec(left - 10, middle + 4), LinePlot.TEXT, Pen.Align.RIGHT, ink.text());
            pen.box(
                    left,
                    middle - 8,
                    Math.max(bar.value() > 0 ? 1.5 : 0, width * bar.value() / most),
                    16,
                    2,
                    bar.colour());
            if (bar.error() > 0) {
                pen.line(
                        new Vec(left + width * Math.max(0, bar.value() - bar.error()) / most, middle),
                        new Vec(end, middle),
                        1.5,
                        ink.text());
            }
            pen.box(end + 5, middle - 8, LinePlot.LETTER * bar.figure().length(), 16, 0, ink.paper());
            pen.text(bar.figure(), new Vec(end + 8, middle + 4), LinePlot.TEXT, Pen.Align.LEFT, ink.text());
        }
    }
}
