package org.hantei.draw.chart;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** Small tables of bars and figures, side by side where there is room. Each has its own scale, from zero to its longest bar. */
public record PanelPlot(List<Panel> panels) {
    private static final double TEXT = 11.5;
    private static final double SMALL = 10.5;
    private static final double PITCH = 18;
    private static final double HEADING = 38;
    private static final double GAP = 8;
    private static final double GUTTER = 36;
    private static final double BETWEEN_ROWS = 16;
    private static final double LEAST_WIDTH = 420;
    private static final double LEAST_BAR = 30;

    /** The headings are those of the figures. */
    public record Panel(String title, String note, List<String> headings, List<Row> rows) {}

    /** A row with no figures has its remark in their place, and no bar. A marked one stands out. */
    public record Row(String name, double value, int colour, List<String> figures, String remark, boolean marked) {}

    public double height(double width) {
        return lines(width).stream()
                .mapToDouble(line -> heightOf(line, panelWidth(width)))
                .sum();
    }

    public void draw(Pen pen, Bounds area, Ink ink) {
        double width = panelWidth(area.width());
        double top = area.minY();
        for (List<Panel> line : lines(area.width())) {
            double bottom = top + heightOf(line, width);
            for (int column = 0; column < line.size(); column++) {
                double left = area.minX() + column * (width + GUTTER);
                draw(pen, line.get(column), new Bounds(left, top, left + width, bottom), ink);
            }
            top = bottom;
        }
    }

    private int columns(double width) {
        return Math.max(1, Math.min(panels.size(), (int) (width / LEAST_WIDTH)));
    }

    private double panelWidth(double width) {
        return (width + GUTTER) / columns(width) - GUTTER;
    }

    private List<List<Panel>> lines(double width) {
        int columns = columns(width);
        return IntStream.iterate(0, first -> first < panels.size(), first -> first + columns)
                .mapToObj(first -> panels.subList(first, Math.min(panels.size(), first + columns)))
                .toList();
    }

    private double heightOf(List<Panel> line, double width) {
        int rows =
                line.stream().mapToInt(panel -> textLines(panel, width)).max().orElse(0);
        return HEADING + PITCH * rows + BETWEEN_ROWS;
    }

    private int textLines(Panel panel, double width) {
        double pastNames = width - namesWidth(panel, width);
        return panel.rows().stream()
                .mapToInt(row -> remarkLines(row, pastNames).size())
                .sum();
    }

    private void draw(Pen pen, Panel panel, Bounds area, Ink ink) {
        String title = Labels.cut(panel.title(), 14, area.width());
        double noteAt = area.minX() + Labels.width(title, 14) + GAP;
        pen.text(title, new Vec(area.minX(), area.minY() + 14), 14, Pen.Align.LEFT, ink.text());
        if (area.maxX() - noteAt > LEAST_BAR) {
            String note = Labels.cut(panel.note(), SMALL, area.maxX() - noteAt);
            pen.text(note, new Vec(area.maxX(), area.minY() + 14), SMALL, Pen.Align.RIGHT, ink.muted());
        }
        pen.box(area.minX(), area.minY() + 20, area.width(), 1, 0, ink.body());

        double[] rightEdges = new double[panel.headings().size()];
        double free = area.maxX();
        for (int column = rightEdges.length - 1; column >= 0; column--) {
            rightEdges[column] = free;
            pen.text(
                    panel.headings().get(column), new Vec(free, area.minY() + 34), SMALL, Pen.Align.RIGHT, ink.muted());
            free -= columnWidth(column) + GAP;
        }
        double names = namesWidth(panel, area.width());
        double barsAt = area.minX() + names + GAP;
        double most = panel.rows().stream().mapToDouble(Row::value).max().orElse(1);
        double y = area.minY() + HEADING + 13;
        for (Row row : panel.rows()) {
            int colour = row.marked() ? ink.bad() : row.figures().isEmpty() ? ink.muted() : ink.text();
            pen.text(Labels.cut(row.name(), TEXT, names), new Vec(area.minX(), y), TEXT, Pen.Align.LEFT, colour);
            if (!row.figures().isEmpty()) {
                pen.box(barsAt, y - 10, Math.max(1.5, (free - barsAt) * row.value() / most), 12, 1.5, row.colour());
            }
            for (int column = 0; column < row.figures().size(); column++) {
                pen.text(row.figures().get(column), new Vec(rightEdges[column], y), TEXT, Pen.Align.RIGHT, colour);
            }
            for (String remark : remarkLines(row, area.width() - names)) {
                if (!remark.isEmpty()) {
                    pen.text(remark, new Vec(barsAt, y), TEXT, Pen.Align.LEFT, colour);
                }
                y += PITCH;
            }
        }
    }

    /** There is at least one, which may be empty. */
    private static List<String> remarkLines(Row row, double pastNames) {
        return Labels.wrap(row.remark(), TEXT, pastNames - GAP);
    }

    private double namesWidth(Panel panel, double width) {
        double figures = IntStream.range(0, panel.headings().size())
                .mapToDouble(column -> columnWidth(column) + GAP)
                .sum();
        return Math.min(
                width - figures - LEAST_BAR - GAP,
                rows().mapToDouble(row -> Labels.width(row.name(), TEXT)).max().orElse(0));
    }

    /** The same in every panel, so that the columns line up down the page. */
    private double columnWidth(int column) {
        double headings = panels.stream()
                .flatMap(panel -> panel.headings().stream().skip(column).limit(1))
                .mapToDouble(heading -> Labels.width(heading, SMALL))
                .max()
                .orElse(0);
        return rows().flatMap(row -> row.figures().stream().skip(column).limit(1))
                .mapToDouble(figure -> Labels.figureWidth(figure, TEXT))
                .reduce(headings, Math::max);
    }

    private Stream<Row> rows() {
        return panels.stream().flatMap(panel -> panel.rows().stream());
    }
}
