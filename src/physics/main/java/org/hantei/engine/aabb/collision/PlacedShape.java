package org.hantei.engine.aabb.collision;

import java.util.List;
import org.hantei.engine.Hits;
import org.hantei.engine.ShapeDef;
import org.hantei.engine.aabb.body.Polygon;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * A shape at a place in the world, with this package's exact tests, for adapters whose library lacks them. It is placed
 * again and again, and allocates nothing. Each edge of a chain is tested on its own.
 */
public final class PlacedShape {
    /** A gap narrower than this, in px, counts as touching. */
    private static final double TOUCH = 1e-4;

    private static final Shape NO_CHAIN = new Shape.Circle(1);

    private final RoundedPolygon sum = new RoundedPolygon();
    private final Separation gap = new Separation();
    private final Polygon core = new Polygon();
    private final double[] cornerX = new double[Shape.Polygon.MAX_POINTS];
    private final double[] cornerY = new double[Shape.Polygon.MAX_POINTS];
    private int corners;
    private Shape shape = NO_CHAIN;
    private double radius;
    private double x;
    private double y;
    private double cos;
    private double sin;

    /** One shape of a body that has the given position and angle. */
    public PlacedShape place(ShapeDef part, double bodyX, double bodyY, double bodyAngle) {
        turn(bodyAngle);
        Vec offset = part.offset();
        double centreX = bodyX + cos * offset.x() - sin * offset.y();
        double centreY = bodyY + sin * offset.x() + cos * offset.y();
        if (part.angle() != 0) {
            turn(bodyAngle + part.angle());
        }
        return placeTurned(part.shape(), centreX, centreY);
    }

    /** An unturned shape. */
    public PlacedShape place(Shape newShape, double centreX, double centreY) {
        turn(0);
        return placeTurned(newShape, centreX, centreY);
    }

    /** An unturned box with round corners, which may have no size. The half sizes include the radius. */
    public PlacedShape placeBox(double centreX, double centreY, double halfX, double halfY, double newRadius) {
        turn(0);
        moveTo(NO_CHAIN, centreX, centreY, newRadius);
        setBox(halfX - radius, halfY - radius);
        return this;
    }

    private void turn(double angle) {
        cos = angle == 0 ? 1 : StrictMath.cos(angle);
        sin = angle == 0 ? 0 : StrictMath.sin(angle);
    }

    private void moveTo(Shape newShape, double centreX, double centreY, double newRadius) {
        shape = newShape;
        x = centreX;
        y = centreY;
        radius = newRadius;
    }

    private PlacedShape placeTurned(Shape newShape, double centreX, double centreY) {
        moveTo(newShape, centreX, centreY, newShape.radius());
        corners = switch (shape.kind()) {
            case BOX, CIRCLE, CAPSULE -> setBox(shape.width() / 2 - radius, shape.height() / 2 - radius);
            case POLYGON -> setCorners(shape.points(), 0, shape.points().size());
            case CHAIN -> 0;
        };
        return this;
    }

    /** Returns the number of corners: one for a point, two for a segment, and otherwise four. */
    private int setBox(double halfX, double halfY) {
        corners = 0;
        addCorner(-halfX, -halfY);
        if (halfX > 0 && halfY > 0) {
            addCorner(halfX, -halfY);
            addCorner(halfX, halfY);
            addCorner(-halfX, halfY);
        } else if (halfX > 0 || halfY > 0) {
            addCorner(halfX, halfY);
        }
        return corners;
    }

    private int setCorners(List<Vec> points, int first, int count) {
        corners = 0;
        for (int i = first; i < first + count; i++) {
            Vec point = points.get(i % points.size());
            addCorner(point.x(), point.y());
        }
        return corners;
    }

    private void addCorner(double localX, double localY) {
        cornerX[corners] = cos * localX - sin * localY;
        cornerY[corners++] = sin * localX + cos * localY;
    }

    private int parts() {
        return shape instanceof Shape.Chain chain ? chain.edges() : 1;
    }

    private void select(int part) {
        if (!shape.isConvex()) {
            setCorners(shape.points(), part, 2);
        }
    }

    /** How far it reaches from the world's origin in a direction of length 1. */
    public double extent(double towardX, double towardY) {
        double furthest = Double.NEGATIVE_INFINITY;
        for (int part = 0; part < parts(); part++) {
            select(part);
            for (int i = 0; i < corners; i++) {
                furthest = Math.max(furthest, cornerX[i] * towardX + cornerY[i] * towardY);
            }
        }
        return x * towardX + y * towardY + furthest + radius;
    }

    /** Whether the two overlap or touch. */
    public boolean reaches(PlacedShape other) {
        for (int i = 0; i < parts(); i++) {
            for (int k = 0; k < other.parts(); k++) {
                sumWith(i, other, k).measure(x - other.x, y - other.y, gap);
                if (gap.distance <= TOUCH) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Moves this convex shape, and adds where it runs into {@code other}, which is one shape of the body {@code id}. */
    public void castAgainst(PlacedShape other, int id, int index, double moveX, double moveY, Hits out) {
        for (int k = 0; k < other.parts(); k++) {
            double fraction = sumWith(0, other, k).cast(x - other.x, y - other.y, moveX, moveY, 0, gap);
            if (fraction <= out.reach()) {
                double outX = gap.normalX;
                double outY = gap.normalY;
                double side = (y + moveY * fraction - other.y) * outX - (x + moveX * fraction - other.x) * outY;
                double across = other.core.middleOfContact(core, side, outX, outY);
                double along = other.core.support(outX, outY) + other.radius;
                double pointX = other.x + along * outX - across * outY;
                out.add(id, index, fraction, pointX, other.y + along * outY + across * outX, outX, outY);
            }
        }
    }

    /** A part of the other shape, grown by a part of this one. */
    private RoundedPolygon sumWith(int part, PlacedShape other, int otherPart) {
        return sum.set(other.coreOf(otherPart, 1), coreOf(part, -1), radius + other.radius);
    }

    /** A sign of -1 turns it by half a turn. */
    private Polygon coreOf(int part, int sign) {
        select(part);
        return corners == 1 ? core.setBox(0, 0) : core.set(cornerX, cornerY, corners, sign);
    }
}
