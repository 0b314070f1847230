package org.hantei.engine.aabb;

import java.util.List;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * Every point within a radius of a convex polygon, for the character controller. It is filled again and again without
 * allocating. Edge i runs clockwise from corner i. A point or a line segment is a box with sides of no length.
 */
final class Convex {
    static final double NEVER = Double.POSITIVE_INFINITY;

    private static final int MOST_CORNERS = 2 * Shape.Polygon.MAX_POINTS;
    /** Normals whose cross product is smaller than this are parallel. */
    private static final double PARALLEL = 1e-9;

    final double[] x = new double[MOST_CORNERS];
    final double[] y = new double[MOST_CORNERS];
    final double[] normalX = new double[MOST_CORNERS];
    final double[] normalY = new double[MOST_CORNERS];
    int count;
    double radius;
    double minX;
    double minY;
    double maxX;
    double maxY;

    /** The outward normal that the last {@link #measure} or {@link #cast} found. */
    double outX;

    double outY;
    /** What the last {@link #support} found. */
    double supportX;

    double supportY;

    /** Whether the core is a box along the axes. */
    boolean aligned;

    /** Takes a convex shape, scaled, with its centre at (centreX, centreY) and its x axis along (cos, sin). */
    void set(Shape shape, double scale, double centreX, double centreY, double cos, double sin) {
        if (shape instanceof Shape.Polygon polygon) {
            setPolygon(polygon.points(), scale);
        } else {
            double round = shape.radius() * scale;
            setBox(shape.width() * scale / 2 - round, shape.height() * scale / 2 - round, round);
        }
        transform(cos, sin, centreX, centreY);
    }

    void setSegment(double fromX, double fromY, double toX, double toY) {
        double length = length(toX - fromX, toY - fromY);
        setBox(length / 2, 0, 0);
        transform((toX - fromX) / length, (toY - fromY) / length, (fromX + toX) / 2, (fromY + toY) / 2);
    }

    private void setBox(double halfX, double halfY, double round) {
        setAligned(0, 0, halfX + round, halfY + round, round);
    }

    /** A box along the axes, whose half sizes include its round corners. */
    void setAligned(double centreX, double centreY, double halfX, double halfY, double round) {
        radius = round;
        setBounds(centreX - halfX, centreY - halfY, centreX + halfX, centreY + halfY);
    }

    /** Makes it the box with these bounds, whose corners have the present radius. */
    private void setBounds(double left, double top, double right, double bottom) {
        minX = left;
        minY = top;
        maxX = right;
        maxY = bottom;
        x[0] = x[3] = left + radius;
        x[1] = x[2] = right - radius;
        y[0] = y[1] = top + radius;
        y[2] = y[3] = bottom - radius;
        if (!aligned) {
            count = 4;
            normalX[0] = normalX[2] = normalY[1] = normalY[3] = 0;
            normalX[1] = normalY[2] = 1;
            normalX[3] = normalY[0] = -1;
            aligned = true;
        }
    }

    private void setPolygon(List<Vec> corners, double scale) {
        count = corners.size();
        radius = 0;
        aligned = false;
        for (int i = 0; i < count; i++) {
            Vec from = corners.get(i);
            Vec to = corners.get(next(i));
            double length = length(to.x() - from.x(), to.y() - from.y());
            x[i] = from.x() * scale;
            y[i] = from.y() * scale;
            normalX[i] = (to.y() - from.y()) / length;
            normalY[i] = (from.x() - to.x()) / length;
        }
    }

    /** Turns it about the origin, and then moves it. */
    void transform(double cos, double sin, double moveX, double moveY) {
        if (aligned && sin == 0) {
            double left = cos > 0 ? minX : -maxX;
            double top = cos > 0 ? minY : -maxY;
            setBounds(left + moveX, top + moveY, (cos > 0 ? maxX : -minX) + moveX, (cos > 0 ? maxY : -minY) + moveY);
            return;
        }
        aligned = false;
        for (int i = 0; i < count; i++) {
            double turnedX = cos * x[i] - sin * y[i];
            y[i] = sin * x[i] + cos * y[i] + moveY;
            x[i] = turnedX + moveX;
            turnedX = cos * normalX[i] - sin * normalY[i];
            normalY[i] = sin * normalX[i] + cos * normalY[i];
            normalX[i] = turnedX;
        }
        minX = -support(-1, 0);
        minY = -support(0, -1);
        maxX = support(1, 0);
        maxY = support(0, 1);
    }

    /** Makes it the Minkowski difference: every move of {@code b} that leaves it overlapping {@code a}. */
    void setDifference(Convex a, Convex b) {
        radius = a.radius + b.radius;
        setBounds(a.minX - b.maxX, a.minY - b.maxY, a.maxX - b.minX, a.maxY - b.minY);
        if (!a.aligned || !b.aligned) {
            mergeEdges(a, b);
        }
    }

    void grow(double margin) {
        radius += margin;
        minX -= margin;
        minY -= margin;
        maxX += margin;
        maxY += margin;
    }

    boolean isCircle() {
        return maxX - minX + maxY - minY < 4 * radius + PARALLEL;
    }

    /** The edges of both, in order of direction. Those of {@code b} are turned by half a turn. */
    private void mergeEdges(Convex a, Convex b) {
        int j = 0;
        for (int k = 0; k < b.count; k++) {
            j = turn(a, 0, b, k) < -PARALLEL && turn(a, 0, b, b.next(k)) >= -PARALLEL ? b.next(k) : j;
        }
        aligned = false;
        count = 0;
        int i = 0;
        int leftOfB = b.count;
        while (i < a.count || leftOfB > 0) {
            int corner = i % a.count;
            double turn = i == a.count ? -1 : leftOfB == 0 ? 1 : turn(a, i, b, j);
            x[count] = a.x[corner] - b.x[j];
            y[count] = a.y[corner] - b.y[j];
            normalX[count] = turn >= -PARALLEL ? a.normalX[corner] : -b.normalX[j];
            normalY[count++] = turn >= -PARALLEL ? a.normalY[corner] : -b.normalY[j];
            i += turn >= -PARALLEL ? 1 : 0;
            if (turn <= PARALLEL) {
                j = b.next(j);
                leftOfB--;
            }
        }
    }

    /** Positive if edge j of {@code b}, turned by half a turn, faces clockwise of edge i of {@code a}. */
    private static double turn(Convex a, int i, Convex b, int j) {
        return a.normalY[i] * b.normalX[j] - a.normalX[i] * b.normalY[j];
    }

    /** The distance from its surface to a point. It is negative inside. */
    double measure(double pointX, double pointY) {
        double distance = -NEVER;
        int edge = 0;
        for (int i = 0; i < count; i++) {
            double outside = outside(i, pointX, pointY);
            if (outside > distance) {
                distance = outside;
                edge = i;
            }
        }
        outX = normalX[edge];
        outY = normalY[edge];
        int corner = distance > PARALLEL ? cornerBeyond(edge, pointX, pointY) : -1;
        if (corner >= 0) {
            distance = length(pointX - x[corner], pointY - y[corner]);
            outX = (pointX - x[corner]) / distance;
            outY = (pointY - y[corner]) / distance;
        }
        return distance - radius;
    }

    /**
     * The multiple of a move at which a point first comes {@code inset} deep, however large that multiple is, or
     * {@link #NEVER}. It is negative if the point is past there already.
     */
    double cast(double fromX, double fromY, double moveX, double moveY, double inset) {
        double reach = radius - inset;
        double entry = -NEVER;
        double exit = NEVER;
        int edge = 0;
        for (int i = 0; i < count; i++) {
            double gap = outside(i, fromX, fromY) - reach;
            double closing = -(normalX[i] * moveX + normalY[i] * moveY);
            if (closing > 0 && gap > entry * closing) {
                entry = gap / closing;
                edge = i;
            } else if (closing < 0 && gap > exit * closing) {
                exit = gap / closing;
            } else if (closing == 0 && gap > 0) {
                return NEVER;
            }
        }
        if (exit <= 0 || entry > exit) {
            return NEVER;
        }
        outX = normalX[edge];
        outY = normalY[edge];
        if (reach < 0) {
            glanceOffCorner(edge, fromX + moveX * entry, fromY + moveY * entry, moveX, moveY, 1.1 * inset);
        }
        int corner = reach > 0 ? cornerBeyond(edge, fromX + moveX * entry, fromY + moveY * entry) : -1;
        return corner < 0 ? entry : castCircle(fromX - x[corner], fromY - y[corner], moveX, moveY, reach);
    }

    /**
     * Right by a corner, takes the normal of the face that the move slides along more easily. Otherwise the top of one
     * slope tile would be a ledge, where the foot of the next is only grazed.
     */
    private void glanceOffCorner(int edge, double pointX, double pointY, double moveX, double moveY, double near) {
        int end = next(edge);
        boolean atStart = normalX[edge] * (pointY - y[edge]) - normalY[edge] * (pointX - x[edge]) < near;
        if (atStart || normalX[edge] * (pointY - y[end]) - normalY[edge] * (pointX - x[end]) > -near) {
            int other = atStart ? (edge + count - 1) % count : end;
            double along = normalX[other] * moveX + normalY[other] * moveY;
            if (along < -PARALLEL && along > outX * moveX + outY * moveY) {
                outX = normalX[other];
                outY = normalY[other];
            }
        }
    }

    private double castCircle(double fromX, double fromY, double moveX, double moveY, double reach) {
        double squared = moveX * moveX + moveY * moveY;
        double across = fromX * moveY - fromY * moveX;
        double room = reach * reach * squared - across * across;
        if (room <= 0) {
            return NEVER;
        }
        double entry = (-(fromX * moveX + fromY * moveY) - Math.sqrt(room)) / squared;
        outX = (fromX + moveX * entry) / reach;
        outY = (fromY + moveY * entry) / reach;
        return entry;
    }

    /** How far it reaches along a unit vector. */
    double support(double towardX, double towardY) {
        int best = !aligned ? 0 : towardY > 0 ? (towardX > 0 ? 2 : 3) : towardX > 0 ? 1 : 0;
        for (int i = 1; !aligned && i < count; i++) {
            best = (x[i] - x[best]) * towardX + (y[i] - y[best]) * towardY > 0 ? i : best;
        }
        supportX = x[best] + radius * towardX;
        supportY = y[best] + radius * towardY;
        return supportX * towardX + supportY * towardY;
    }

    /**
     * How far the corner or edge that faces along a unit vector reaches to one side of it: clockwise if {@code side} is
     * 1, and anticlockwise if it is -1.
     */
    double faceEnd(double towardX, double towardY, int side) {
        // Tilting the direction a little picks that end of an edge.
        double tilt = side * 1e-5;
        support(towardX - tilt * towardY, towardY + tilt * towardX);
        return side * (supportY * towardX - supportX * towardY) - radius * 1e-5;
    }

    private double outside(int edge, double pointX, double pointY) {
        return normalX[edge] * (pointX - x[edge]) + normalY[edge] * (pointY - y[edge]);
    }

    /** The end of an edge that a point lies beyond, or -1 if it lies beside the edge. */
    private int cornerBeyond(int edge, double pointX, double pointY) {
        int end = next(edge);
        if (normalX[edge] * (pointY - y[edge]) < normalY[edge] * (pointX - x[edge])) {
            return edge;
        }
        return normalX[edge] * (pointY - y[end]) > normalY[edge] * (pointX - x[end]) ? end : -1;
    }

    private int next(int corner) {
        return corner + 1 == count ? 0 : corner + 1;
    }

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
