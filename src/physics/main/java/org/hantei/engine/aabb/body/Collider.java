package org.hantei.engine.aabb.body;

import java.util.List;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A convex shape as the engine sees it: every point within {@code radius} of a core. The core of a box, a circle or an
 * unturned capsule is a box, and of anything else a polygon.
 */
public final class Collider {
    /** Half the size of its bounds, the radius included. */
    public double halfX;

    public double halfY;
    public double radius;
    public @Nullable Polygon polygon;

    private final Polygon storage = new Polygon();

    public Collider setBox(double newHalfX, double newHalfY, double newRadius) {
        halfX = newHalfX;
        halfY = newHalfY;
        radius = newRadius;
        polygon = null;
        return this;
    }

    public Collider set(Shape shape, double angle) {
        if (shape instanceof Shape.Polygon corners && angle == 0) {
            return setPolygon(corners.points(), 0);
        }
        boolean round = shape instanceof Shape.Circle || shape instanceof Shape.Capsule;
        if (angle == 0 || (round && shape.width() == shape.height())) {
            double width = shape.width();
            double height = shape.height();
            return setBox(width / 2, height / 2, round ? Math.min(width, height) / 2 : 0);
        }
        Hull hull = Hull.of(shape, Vec.ZERO, angle);
        return setPolygon(hull.core(), hull.radius());
    }

    /** Makes it {@code factor} times as large. */
    public Collider scale(double factor) {
        halfX *= factor;
        halfY *= factor;
        radius *= factor;
        for (int i = 0; polygon != null && i < polygon.count; i++) {
            polygon.x[i] *= factor;
            polygon.y[i] *= factor;
            polygon.opposite().x[i] *= factor;
            polygon.opposite().y[i] *= factor;
        }
        return this;
    }

    Collider setPolygon(List<Vec> corners, double newRadius) {
        polygon = storage.set(corners);
        radius = newRadius;
        halfX = Math.max(storage.support(1, 0), storage.support(-1, 0)) + radius;
        halfY = Math.max(storage.support(0, 1), storage.support(0, -1)) + radius;
        return this;
    }
}
