package org.hantei.web;

import java.util.ArrayList;
import java.util.List;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Draws on an HTML canvas, or on the offscreen canvas that a worker is given. */
final class CanvasPen implements Pen {
    /** The smallest text on the screen, in CSS pixels. */
    private static final double LEAST_TEXT = 12;

    /** The words that were drawn, for those who cannot see them. */
    final List<String> words = new ArrayList<>();

    private final CanvasRenderingContext2D graphics;
    private final double rightEdge;
    private final double zoom;
    private int fill;

    /**
     * Starts a new picture of this size.
     *
     * @param zoom CSS pixels for each of the picture's own
     * @param pixelRatio pixels of the screen for each CSS pixel
     */
    CanvasPen(HTMLCanvasElement canvas, Vec size, double zoom, double pixelRatio) {
        this.zoom = zoom;
        rightEdge = size.x();
        int width = (int) Math.ceil(size.x() * zoom * pixelRatio);
        int height = (int) Math.ceil(size.y() * zoom * pixelRatio);
        if (canvas.getWidth() != width || canvas.getHeight() != height) {
            canvas.setWidth(width);
            canvas.setHeight(height);
        }
        graphics = (CanvasRenderingContext2D) canvas.getContext("2d");
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.clearRect(0, 0, width, height);
        graphics.scale(width / size.x(), height / size.y());
        graphics.setLineJoin("bevel");
        setColour(graphics, true, fill);
    }

    @JSBody(
            params = {"graphics", "fill", "argb"},
            script = "graphics[fill ? 'fillStyle' : 'strokeStyle'] ="
                    + " '#' + ((argb << 8 | argb >>> 24) >>> 0).toString(16).padStart(8, '0');")
    private static native void setColour(JSObject graphics, boolean fill, int argb);

    @JSBody(
            params = {"graphics", "dashed"},
            script = "graphics.setLineDash(dashed ? [5, 5] : []);")
    private static native void setDashed(JSObject graphics, boolean dashed);

    @JSBody(
            params = {"graphics", "x", "y", "width", "height", "radius"},
            script = "(graphics.roundRect || graphics.rect).call(graphics, x, y, width, height, radius);")
    private static native void roundRect(
            JSObject graphics, double x, double y, double width, double height, double radius);

    private void fill(int argb) {
        if (argb != fill) {
            fill = argb;
            setColour(graphics, true, argb);
        }
    }

    @Override
    public void box(double left, double top, double width, double height, double cornerRadius, int colour) {
        fill(colour);
        if (cornerRadius <= 0) {
            graphics.fillRect(left, top, width, height);
        } else {
            graphics.beginPath();
            roundRect(graphics, left, top, width, height, cornerRadius);
            graphics.fill();
        }
    }

    @Override
    public void oval(Vec centre, double radiusX, double radiusY, int colour) {
        fill(colour);
        graphics.beginPath();
        graphics.ellipse(centre.x(), centre.y(), Math.abs(radiusX), Math.abs(radiusY), 0, 0, 2 * Math.PI);
        graphics.fill();
    }

    @Override
    public void polygon(List<Vec> points, int colour) {
        fill(colour);
        trace(points);
        graphics.fill();
    }

    @Override
    public void line(List<Vec> points, double width, boolean dashed, int colour) {
        setColour(graphics, false, colour);
        graphics.setLineWidth(width);
        setDashed(graphics, dashed);
        trace(points);
        graphics.stroke();
    }

    private void trace(List<Vec> points) {
        graphics.beginPath();
        for (Vec point : points) {
            graphics.lineTo(point.x(), point.y());
        }
    }

    @Override
    public void text(String text, Vec at, double size, Align align, int colour) {
        words.add(text);
        fill(colour);
        graphics.setFont(legible(size) + "px Inter, system-ui, sans-serif");
        graphics.setTextAlign(align == Align.LEFT ? "left" : align == Align.RIGHT ? "right" : "center");
        double room =
                switch (align) {
                    case LEFT -> rightEdge - at.x();
                    case RIGHT -> at.x();
                    case CENTRE -> 2 * Math.min(at.x(), rightEdge - at.x());
                };
        // Enlarged text is narrowed to stay in the picture, but never to less than its usual width.
        double usual = graphics.measureText(text).getWidth() * size / legible(size);
        graphics.fillText(text, at.x(), at.y(), Math.max(room, usual));
    }

    @Override
    public double legible(double size) {
        return zoom > 0 && zoom < 1 ? Math.max(size, LEAST_TEXT / zoom) : size;
    }

    @Override
    public void clipped(Bounds area, Runnable drawing) {
        int before = fill;
        graphics.save();
        try {
            graphics.beginPath();
            graphics.rect(area.minX(), area.minY(), area.width(), area.height());
            graphics.clip();
            drawing.run();
        } finally {
            graphics.restore();
            fill = before;
        }
    }
}
