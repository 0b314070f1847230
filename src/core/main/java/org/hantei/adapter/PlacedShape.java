package org.hantei.adapter;

import org.hantei.engine.Hits;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * A shape at a place in the world, with the exact tests that a library's binding may lack. It is placed again and again,
 * and allocates nothing. Each edge of a chain is tested on its own.
 */
public final class PlacedShape {
    private static final Shape NO_CHAIN = new Shape.Circle(1);

    private final ConvexPart part = new ConvexPart();
    private Shape shape = NO_CHAIN;
    private double x;
    private double y;
    private double cos;
    private double sin;

    public PlacedShape place(Shape newShape, double centreX, double centreY, double angle) {
        shape = newShape;
        x = centreX;
        y = centreY;
        cos = angle == 0 ? 1 : Math.cos(angle);
        sin = angle == 0 ? 0 : Math.sin(angle);
        part.clear(0);
        if (shape instanceof Shape.Polygon polygon) {
            for (int i = 0; i < polygon.points().size(); i++) {
                addCorner(polygon.points().get(i));
            }
        } else if (shape instanceof Shape.Box box) {
            addCorner(-box.width() / 2, -box.height() / 2);
            addCorner(box.width() / 2, -box.height() / 2);
            addCorner(box.width() / 2, box.height() / 2);
            addCorner(-box.width() / 2, box.height() / 2);
        } else if (!(shape instanceof Shape.Chain)) {
            double radius = Math.min(shape.width(), shape.height()) / 2;
            part.clear(radius);
            addCorner(shape.width() / 2 - radius, shape.height() / 2 - radius);
            if (shape.width() != shape.height()) {
                addCorner(radius - shape.width() / 2, radius - shape.height() / 2);
            }
        }
        return this;
    }

    /** Unlike a {@link Shape}, it may have no size. */
    public PlacedShape placeBox(double minX, double minY, double maxX, double maxY) {
        placeCircle(minX, minY, 0);
        if (minX < maxX && minY < maxY) {
            part.add(maxX, minY);
            part.add(maxX, maxY);
            part.add(minX, maxY);
        } else if (minX < maxX || minY < maxY) {
            part.add(maxX, maxY);
        }
        return this;
    }

    public PlacedShape placeCircle(double centreX, double centreY, double radius) {
        shape = NO_CHAIN;
        part.clear(radius);
        part.add(centreX, centreY);
        return this;
    }

    public double minX() {
        return -extent(-1, 0);
    }

    public double minY() {
        return -extent(0, -1);
    }

    public double maxX() {
        return extent(1, 0);
    }

    public double maxY() {
        return extent(0, 1);
    }

    /** Whether the two overlap or touch. */
    public boolean reaches(PlacedShape other) {
        for (int i = 0; i < parts(); i++) {
            for (int k = 0; k < other.parts(); k++) {
                if (part(i).reaches(other.part(k))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Moves this convex shape, and adds where it runs into the body with the given shape and id. */
    public void castAgainst(PlacedShape body, int id, double moveX, double moveY, Hits out) {
        for (int k = 0; k < body.parts(); k++) {
            part.castAgainst(body.part(k), id, moveX, moveY, out);
        }
    }

    private double extent(double directionX, double directionY) {
        double farthest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < parts(); i++) {
            farthest = Math.max(farthest, part(i).extent(directionX, directionY));
        }
        return farthest;
    }

    private int parts() {
        return shape instanceof Shape.Chain chain ? chain.edges() : 1;
    }

    private ConvexPart part(int index) {
        if (shape instanceof Shape.Chain chain) {
            part.clear(0);
            addCorner(chain.point(index));
            addCorner(chain.point(index + 1));
        }
        return part;
    }

    private void addCorner(Vec local) {
        addCorner(local.x(), local.y());
    }

    private void addCorner(double localX, double localY) {
        part.add(x + cos * localX - sin * localY, y + sin * localX + cos * localY);
    }
}
