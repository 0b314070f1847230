package org.hantei.ui.widget;

import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** Draws on a JavaFX canvas. */
public final class CanvasPen implements Pen {
    private final GraphicsContext graphics;
    private int fill;

    /** Starts a new picture. Clearing the whole canvas also drops any commands that were never shown. */
    public CanvasPen(Canvas canvas) {
        graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        graphics.setFill(colour(fill));
    }

    static Color colour(int argb) {
        return Color.rgb((argb >> 16) & 0xff, (argb >> 8) & 0xff, argb & 0xff, (argb >>> 24) / 255.0);
    }

    public static Bounds boundsOf(Canvas canvas) {
        return new Bounds(0, 0, Math.max(1, canvas.getWidth()), Math.max(1, canvas.getHeight()));
    }

    /** A region that keeps a canvas at its own size. */
    public static Pane holder(Canvas canvas) {
        Pane holder = new Pane(canvas);
        holder.setMinSize(0, 0);
        canvas.setManaged(false);
        canvas.widthProperty().bind(holder.widthProperty());
        canvas.heightProperty().bind(holder.heightProperty());
        return holder;
    }

    private void fill(int argb) {
        if (argb != fill) {
            fill = argb;
            graphics.setFill(colour(argb));
        }
    }

    @Override
    public void box(double left, double top, double width, double height, double cornerRadius, int colour) {
        fill(colour);
        if (cornerRadius == 0) {
            graphics.fillRect(left, top, width, height);
        } else {
            graphics.fillRoundRect(left, top, width, height, 2 * cornerRadius, 2 * cornerRadius);
        }
    }

    @Override
    public void oval(Vec centre, double radiusX, double radiusY, int colour) {
        fill(colour);
        graphics.fillOval(centre.x() - radiusX, centre.y() - radiusY, 2 * radiusX, 2 * radiusY);
    }

    @Override
    public void polygon(List<Vec> points, int colour) {
        fill(colour);
        trace(points);
        graphics.fill();
    }

    @Override
    public void line(List<Vec> points, double width, boolean dashed, int colour) {
        graphics.setStroke(colour(colour));
        graphics.setLineWidth(width);
        graphics.setLineJoin(javafx.scene.shape.StrokeLineJoin.BEVEL);
        graphics.setLineDashes(dashed ? new double[] {5, 5} : new double[0]);
        trace(points);
        graphics.stroke();
    }

    private void trace(List<Vec> points) {
        graphics.beginPath();
        points.stream().limit(1).forEach(start -> graphics.moveTo(start.x(), start.y()));
        points.stream().skip(1).forEach(point -> graphics.lineTo(point.x(), point.y()));
    }

    @Override
    public void text(String text, Vec at, double size, Align align, int colour) {
        fill(colour);
        graphics.setFont(Font.font(Widgets.FONT, size));
        graphics.setTextAlign(
                align == Align.LEFT
                        ? TextAlignment.LEFT
                        : align == Align.RIGHT ? TextAlignment.RIGHT : TextAlignment.CENTER);
        graphics.fillText(text, at.x(), at.y());
    }

    @Override
    public void clipped(Bounds area, Runnable drawing) {
        int before = fill;
        graphics.save();
        graphics.beginPath();
        graphics.rect(
                Math.rint(area.minX()), Math.rint(area.minY()), Math.rint(area.width()), Math.rint(area.height()));
        graphics.clip();
        drawing.run();
        graphics.restore();
        fill = before;
    }
}
