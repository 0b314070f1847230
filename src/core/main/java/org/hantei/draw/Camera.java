package org.hantei.draw;

import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** Shows the world point {@code centre} in the middle of {@code screen}, magnified by {@code scale}. */
public record Camera(Vec centre, double scale, Bounds screen) {
    private static final double FILL = 0.96;
    private static final double CLOSEST_FIT = 4;

    public static Camera fitting(Bounds world, Bounds screen) {
        double scale = FILL * Math.min(screen.width() / world.width(), screen.height() / world.height());
        return new Camera(world.centre(), Math.max(1e-9, Math.min(CLOSEST_FIT, scale)), screen);
    }

    public double x(double worldX) {
        return (worldX - centre.x()) * scale + (screen.minX() + screen.maxX()) / 2;
    }

    public double y(double worldY) {
        return (worldY - centre.y()) * scale + (screen.minY() + screen.maxY()) / 2;
    }

    public Vec toScreen(Vec world) {
        return new Vec(x(world.x()), y(world.y()));
    }

    public Bounds toScreen(Bounds world) {
        return new Bounds(x(world.minX()), y(world.minY()), x(world.maxX()), y(world.maxY()));
    }

    public Vec toWorld(Vec onScreen) {
        return onScreen.minus(screen.centre()).times(1 / scale).plus(centre);
    }

    /** Keeps the world point under {@code onScreen} where it is. */
    public Camera zoomed(double factor, Vec onScreen) {
        double next = Math.max(1e-4, Math.min(200, scale * factor));
        return new Camera(
                toWorld(onScreen).minus(onScreen.minus(screen.centre()).times(1 / next)), next, screen);
    }

    /** The part of some screen bounds that is near the screen, so that a vast shape costs no more than a small one. */
    public Bounds cropped(Bounds bounds) {
        Bounds near = screen.grown(20);
        return new Bounds(
                Math.max(near.minX(), bounds.minX()),
                Math.max(near.minY(), bounds.minY()),
                Math.min(near.maxX(), bounds.maxX()),
                Math.min(near.maxY(), bounds.maxY()));
    }
}
