package org.hantei.draw.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.text.Text;

/**
 * A range of values with round ends, linear or logarithmic.
 *
 * @param step between two ticks: a distance, or on a logarithmic axis 10 for the powers of ten and 2 for 1, 2 and 5 times each
 */
public record Axis(double low, double high, double step, boolean logarithmic) {
    /** From zero to a round number at or above {@code most}, in at most {@code steps} steps. */
    public static Axis linear(double most, int steps) {
        double rough = Math.max(1e-9, most) / steps;
        double power = Math.pow(10, Math.floor(Math.log10(rough)));
        double step = DoubleStream.of(1, 2, 2.5, 5)
                .map(digit -> digit * power)
                .filter(round -> round >= rough)
                .findFirst()
                .orElse(10 * power);
        return new Axis(0, step * Math.max(1, Math.ceil(most / step)), step, false);
    }

    /** Whole powers of ten around the values that are above zero. */
    public static Axis logarithmic(DoubleStream values) {
        DoubleSummaryStatistics range = values.filter(value -> value > 0).summaryStatistics();
        double low = range.getCount() == 0 ? 1 : Math.pow(10, Math.floor(Math.log10(range.getMin())));
        return new Axis(
                low, Math.max(10 * low, Math.pow(10, Math.ceil(Math.log10(Math.max(low, range.getMax()))))), 10, true);
    }

    /** The nearest of 1, 2 and 5 times a power of ten around the values that are above zero. It suits a large chart. */
    public static Axis closeLogarithmic(DoubleStream values) {
        DoubleSummaryStatistics range = values.filter(value -> value > 0).summaryStatistics();
        double least = range.getCount() == 0 ? 1 : range.getMin();
        double most = Math.max(least, range.getMax());
        double low = roundNumbers(least / 10, least, 1, 2, 5).max().orElse(least);
        double high = roundNumbers(most, most * 10, 1, 2, 5)
                .filter(round -> round > low)
                .min()
                .orElse(most * 10);
        return new Axis(low, high, high / low <= 500 ? 2 : 10, true);
    }

    /** From 0 at the low end to 1 at the high. */
    public double fraction(double value) {
        return logarithmic ? Math.log(Math.max(low, value) / low) / Math.log(high / low) : (value - low) / (high - low);
    }

    public List<Double> ticks() {
        DoubleStream ticks = logarithmic
                ? roundNumbers(low * 0.999999, high * 1.000001, step < 10 ? new int[] {1, 2, 5} : new int[] {1})
                : DoubleStream.iterate(
                        Math.ceil(low / step) * step, tick -> tick <= high * 1.000001, tick -> tick + step);
        return ticks.boxed().toList();
    }

    /** As the horizontal axis of a plot. A logarithmic one gets grid lines, since its ticks are uneven. */
    void drawBelow(Pen pen, Bounds plot, String name, Ink ink) {
        double grown = LinePlot.growth(pen);
        double free = Double.NEGATIVE_INFINITY;
        for (double tick : ticks()) {
            double at = plot.minX() + plot.width() * fraction(tick);
            double half = grown * LinePlot.LETTER * label(tick).length() / 2;
            if (logarithmic) {
                pen.box(Math.rint(at), plot.minY(), 1, plot.height(), 0, ink.grid());
            }
            if (at - half > free) {
                pen.text(label(tick), new Vec(at, plot.maxY() + 15 * grown), 11, Pen.Align.CENTRE, ink.muted());
                free = at + half + 4;
            }
        }
        pen.text(name, new Vec(plot.centre().x(), plot.maxY() + 29 * grown), 11, Pen.Align.CENTRE, ink.muted());
    }

    private static DoubleStream roundNumbers(double least, double most, int... digits) {
        return IntStream.rangeClosed((int) Math.floor(Math.log10(least)), (int) Math.ceil(Math.log10(most)))
                .boxed()
                .flatMapToDouble(
                        power -> IntStream.of(digits).mapToDouble(digit -> Double.parseDouble(digit + "e" + power)))
                .filter(round -> round >= least && round <= most);
    }

    static String label(double tick) {
        BigDecimal rounded = BigDecimal.valueOf(tick).round(new MathContext(6));
        if (tick >= 999_999) {
            return rounded.movePointLeft(6).stripTrailingZeros().toPlainString() + " M";
        }
        return tick >= 999
                ? Text.count(Math.round(tick))
                : rounded.stripTrailingZeros().toPlainString();
    }
}
