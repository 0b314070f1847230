package org.hantei.ui.widget;

import java.util.function.BiConsumer;
import java.util.function.DoubleSupplier;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;

/** A canvas that fills its room, and paints itself again when that changes. It is magnified by the text size. */
public final class Drawing {
    private static final double WARM_UP_SIZE = 400;

    private final Canvas canvas = new Canvas();
    public final Pane node = new Pane(canvas) {
        /** Width and height change one after the other, and a layout comes once, after both. */
        @Override
        protected void layoutChildren() {
            if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
                canvas.setWidth(getWidth());
                canvas.setHeight(getHeight());
                repaint();
            }
        }
    };
    private final DoubleSupplier zoom;
    private final BiConsumer<Pen, Bounds> painter;

    public Drawing(DoubleSupplier zoom, BiConsumer<Pen, Bounds> painter) {
        this.zoom = zoom;
        this.painter = painter;
        canvas.setManaged(false);
        node.setMinSize(0, 0);
    }

    /** Paints once unseen, so that its first showing does not wait for the painter's code to be loaded. */
    public void warmUp() {
        node.resize(WARM_UP_SIZE, WARM_UP_SIZE);
        node.layout();
    }

    public void repaint() {
        double factor = zoom.getAsDouble();
        if (canvas.getWidth() > 1 && canvas.getHeight() > 1) {
            Pen pen = new CanvasPen(canvas);
            canvas.getGraphicsContext2D().save();
            canvas.getGraphicsContext2D().scale(factor, factor);
            painter.accept(pen, new Bounds(0, 0, canvas.getWidth() / factor, canvas.getHeight() / factor));
            canvas.getGraphicsContext2D().restore();
        }
    }
}
