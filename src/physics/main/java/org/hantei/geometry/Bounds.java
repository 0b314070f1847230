package org.hantei.geometry;

import java.util.List;

/** An unrotated rectangle, by its edges. */
public record Bounds(double minX, double minY, double maxX, double maxY) {
    public static Bounds centredOn(Vec centre, double width, double height) {
        return new Bounds(
                centre.x() - width / 2, centre.y() - height / 2, centre.x() + width / 2, centre.y() + height / 2);
    }

    /** The smallest bounds holding every point, of which there must be at least one. */
    public static Bounds around(List<Vec> points) {
        return points.stream()
                .map(point -> centredOn(point, 0, 0))
                .reduce(Bounds::union)
                .orElseThrow();
    }

    public double width() {
        return maxX - minX;
    }

    public double height() {
        return maxY - minY;
    }

    public Vec centre() {
        return new Vec((minX + maxX) / 2, (minY + maxY) / 2);
    }

    public Bounds grown(double margin) {
        return new Bounds(minX - margin, minY - margin, maxX + margin, maxY + margin);
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY));
    }
}
