package org.hantei.report.bench;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.draw.Svg;
import org.hantei.draw.SvgPen;
import org.hantei.draw.chart.Axis;
import org.hantei.draw.chart.Labels;
import org.hantei.draw.chart.LinePlot;
import org.hantei.draw.chart.PanelPlot;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.io.Document;

/**
 * One of the report's charts, as SVG for a wide page and for a phone.
 *
 * @param name of its file
 * @param subtitle says how to read it
 * @param footnote may be empty
 */
record Chart(String name, String title, String subtitle, String footnote) {
    private static final double WIDE = 920;
    private static final double NARROW = 390;
    private static final double MARGIN = 12;
    private static final double TITLE = 17;
    private static final double TEXT = 12;
    private static final double LEADING = 1.35;

    /** Curves on log-log axes. */
    public void addLines(Document document, String xLabel, String yLabel, List<LinePlot.Curve> curves) {
        List<Vec> all = curves.stream()
                .flatMap(curve -> curve.points().stream())
                .map(LinePlot.Point::at)
                .toList();
        LinePlot plot = new LinePlot(
                yLabel,
                xLabel,
                Axis.closeLogarithmic(all.stream().mapToDouble(Vec::x)),
                Axis.closeLogarithmic(all.stream().mapToDouble(Vec::y)),
                curves);
        add(document, plot::height, (pen, area) -> plot.draw(pen, area, Ink.LIGHT));
    }

    void addPanels(Document document, List<PanelPlot.Panel> panels) {
        PanelPlot plot = new PanelPlot(panels);
        add(document, plot::height, (pen, area) -> plot.draw(pen, area, Ink.LIGHT));
    }

    private void add(Document document, DoubleUnaryOperator heightAtWidth, BiConsumer<Pen, Bounds> plot) {
        DoubleFunction<String> svg = width -> svg(width, heightAtWidth.applyAsDouble(width - 2 * MARGIN), plot);
        document.figure(name, title, svg.apply(WIDE), svg.apply(NARROW));
    }

    private String svg(double width, double plotHeight, BiConsumer<Pen, Bounds> plot) {
        double room = width - 2 * MARGIN;
        List<String> titles = Labels.wrap(title, TITLE, room);
        List<String> above = Labels.wrap(subtitle, TEXT, room);
        List<String> below = footnote.isEmpty() ? List.of() : Labels.wrap(footnote, TEXT, room);
        double underTitle = MARGIN + LEADING * TITLE * titles.size();
        double top = underTitle + LEADING * TEXT * above.size() + MARGIN;
        Svg svg = new Svg(width, top + plotHeight + LEADING * TEXT * below.size() + MARGIN, title);
        for (int line = 0; line < titles.size(); line++) {
            svg.heading(MARGIN, MARGIN + TITLE * (1 + LEADING * line), titles.get(line));
        }
        Pen pen = new SvgPen(svg);
        write(pen, above, underTitle);
        plot.accept(pen, new Bounds(MARGIN, top, width - MARGIN, top + plotHeight));
        write(pen, below, top + plotHeight);
        return svg.finish();
    }

    private static void write(Pen pen, List<String> lines, double top) {
        for (int line = 0; line < lines.size(); line++) {
            Vec at = new Vec(MARGIN, top + TEXT * (1 + LEADING * line));
            pen.text(lines.get(line), at, TEXT, Pen.Align.LEFT, Ink.LIGHT.muted());
        }
    }
}
