package org.hantei.draw;

import java.util.Optional;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** The one camera that all panes share. Until it is moved, it fits the scene to each pane's size. */
public final class Viewpoint {
    private Bounds extent = new Bounds(0, 0, 1, 1);
    private Bounds furthest = extent;
    private Bounds screen = extent;
    private @Nullable Camera moved;

    public void reset(Bounds newExtent) {
        extent = newExtent;
        furthest = newExtent.grown(Math.max(newExtent.width(), newExtent.height()));
        moved = null;
    }

    /** Widens the fitted view to hold something, but not so far that a runaway body would shrink the rest to a dot. */
    public void takeIn(Bounds thing) {
        Bounds wanted = extent.union(thing.grown(4));
        extent = new Bounds(
                Math.max(furthest.minX(), wanted.minX()),
                Math.max(furthest.minY(), wanted.minY()),
                Math.min(furthest.maxX(), wanted.maxX()),
                Math.min(furthest.maxY(), wanted.maxY()));
    }

    public Bounds extent() {
        return extent;
    }

    public void fit() {
        moved = null;
    }

    public Optional<Camera> moved() {
        return Optional.ofNullable(moved);
    }

    /** A pane that has not been laid out yet has no size to fit. */
    public Camera on(Bounds paneScreen) {
        screen = paneScreen.width() > 1 && paneScreen.height() > 1 ? paneScreen : screen;
        return current();
    }

    public Camera current() {
        return moved == null ? Camera.fitting(extent, screen) : new Camera(moved.centre(), moved.scale(), screen);
    }

    public void zoom(double factor, Vec onScreen) {
        moved = current().zoomed(factor, onScreen);
    }

    public void zoom(double factor) {
        zoom(factor, screen.centre());
    }

    public void pan(Vec onScreen) {
        look(
                current().centre().minus(onScreen.times(1 / current().scale())),
                current().scale());
    }

    public void look(Vec centre, double scale) {
        moved = new Camera(centre, scale, screen);
    }
}
