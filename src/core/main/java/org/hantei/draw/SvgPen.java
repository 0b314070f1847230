package org.hantei.draw;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.text.Text;

/** Draws into SVG, so that the handout's pictures are the window's. */
public final class SvgPen implements Pen {
    private final Svg svg;

    public SvgPen(Svg svg) {
        this.svg = svg;
    }

    private static String paint(String kind, int colour) {
        int alpha = colour >>> 24;
        return String.format(Locale.ROOT, "%s=\"#%06x\"", kind, colour & 0xffffff)
                + (alpha == 255 ? "" : String.format(Locale.ROOT, " %s-opacity=\"%.2f\"", kind, alpha / 255.0));
    }

    private static String list(List<Vec> points) {
        return points.stream()
                .map(point -> Text.fixed(point.x(), 1) + "," + Text.fixed(point.y(), 1))
                .collect(Collectors.joining(" "));
    }

    @Override
    public void box(double left, double top, double width, double height, double cornerRadius, int colour) {
        svg.add(
                "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"%.1f\" %s/>",
                left, top, width, height, cornerRadius, paint("fill", colour));
    }

    @Override
    public void oval(Vec centre, double radiusX, double radiusY, int colour) {
        svg.add(
                "<ellipse cx=\"%.1f\" cy=\"%.1f\" rx=\"%.1f\" ry=\"%.1f\" %s/>",
                centre.x(), centre.y(), radiusX, radiusY, paint("fill", colour));
    }

    @Override
    public void polygon(List<Vec> points, int colour) {
        svg.add("<polygon points=\"%s\" %s/>", list(points), paint("fill", colour));
    }

    @Override
    public void line(List<Vec> points, double width, boolean dashed, int colour) {
        svg.add(
                "<polyline points=\"%s\" fill=\"none\" stroke-width=\"%.1f\" %s%s/>",
                list(points), width, paint("stroke", colour), dashed ? " stroke-dasharray=\"5 5\"" : "");
    }

    @Override
    public void text(String text, Vec at, double size, Align align, int colour) {
        svg.text(
                at.x(),
                at.y(),
                align == Align.LEFT ? "start" : align == Align.RIGHT ? "end" : "middle",
                size,
                String.format(Locale.ROOT, "#%06x", colour & 0xffffff),
                text);
    }

    /** A nested picture clips without an id, which would clash between the pictures of one page. */
    @Override
    public void clipped(Bounds area, Runnable drawing) {
        svg.add(
                "<svg x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" viewBox=\"%1$.1f %2$.1f %3$.1f %4$.1f\">",
                area.minX(), area.minY(), area.width(), area.height());
        drawing.run();
        svg.add("</svg>");
    }
}
