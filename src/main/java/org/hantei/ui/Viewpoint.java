package org.hantei.ui;

import java.util.Optional;
import org.hantei.draw.Camera;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** The one camera that all panes share. Until it is moved, it fits the scene to each pane's size. */
final class Viewpoint {
    private Bounds extent = new Bounds(0, 0, 1, 1);
    private Bounds screen = extent;
    private @Nullable Camera moved;

    void reset(Bounds newExtent) {
        extent = newExtent;
        moved = null;
    }

    Bounds extent() {
        return extent;
    }

    void fit() {
        moved = null;
    }

    Optional<Camera> moved() {
        return Optional.ofNullable(moved);
    }

    /** A pane that has not been laid out yet has no size to fit. */
    Camera on(Bounds paneScreen) {
        screen = paneScreen.width() > 1 && paneScreen.height() > 1 ? paneScreen : screen;
        return current();
    }

    Camera current() {
        return moved == null ? Camera.fitting(extent, screen) : new Camera(moved.centre(), moved.scale(), screen);
    }

    void zoom(double factor, Vec onScreen) {
        moved = current().zoomed(factor, onScreen);
    }

    void zoom(double factor) {
        zoom(factor, screen.centre());
    }

    void pan(Vec onScreen) {
        look(
                current().centre().minus(onScreen.times(1 / current().scale())),
                current().scale());
    }

    void look(Vec centre, double scale) {
        moved = new Camera(centre, scale, screen);
    }
}
