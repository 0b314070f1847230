package org.hantei.engine.aabb.body;

import java.util.List;
import java.util.Objects;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A convex polygon around its body's centre; two corners make a line segment. Edge i runs clockwise from corner i, and
 * the edges are in order of their normals' direction, which makes a Minkowski sum a merge of two lists.
 */
public final class Polygon {
    private static final int MOST = Shape.Polygon.MAX_POINTS;
    /** A quarter turn leaves this much rounding in a normal that should lie along an axis. */
    private static final double ROUNDING = 1e-12;

    /** It has the normals of every unturned box. */
    static final Polygon BOX = new Polygon().setBox(1, 1);

    public final double[] x = new double[MOST];
    public final double[] y = new double[MOST];
    public final double[] normalX = new double[MOST];
    public final double[] normalY = new double[MOST];
    /** Grows with the normal's angle, from 0 along x to just under 4. It needs no trigonometry. */
    public final double[] direction = new double[MOST];

    public int count;

    private @Nullable Polygon opposite;

    /** Takes the corners clockwise. */
    public Polygon set(List<Vec> corners) {
        count = corners.size();
        for (int i = 0; i < count; i++) {
            x[i] = corners.get(i).x();
            y[i] = corners.get(i).y();
        }
        set(x, y, count, 1);
        opposite = (opposite == null ? new Polygon() : opposite).setOpposite(this);
        return this;
    }

    /** Takes the corners clockwise, each multiplied by {@code sign}. It leaves {@link #opposite} as it was. */
    public Polygon set(double[] xs, double[] ys, int corners, int sign) {
        count = corners;
        for (int i = 0; i < count; i++) {
            int next = i + 1 == count ? 0 : i + 1;
            double edgeX = sign * (xs[next] - xs[i]);
            double edgeY = sign * (ys[next] - ys[i]);
            double length = Math.sqrt(edgeX * edgeX + edgeY * edgeY);
            setEdge(i, sign * xs[i], sign * ys[i], snapped(edgeY / length), snapped(-edgeX / length));
        }
        return startAtLeastDirection();
    }

    /** The polygon that was last {@linkplain #set(List) set}, turned by half a turn. */
    public Polygon opposite() {
        return Objects.requireNonNull(opposite);
    }

    /** A box, whose sides may have no length. */
    public Polygon setBox(double halfX, double halfY) {
        count = 4;
        setEdge(0, halfX, -halfY, 1, 0);
        setEdge(1, halfX, halfY, 0, 1);
        setEdge(2, -halfX, halfY, -1, 0);
        setEdge(3, -halfX, -halfY, 0, -1);
        return this;
    }

    private Polygon setOpposite(Polygon other) {
        count = other.count;
        for (int i = 0; i < count; i++) {
            setEdge(i, -other.x[i], -other.y[i], 0 - other.normalX[i], 0 - other.normalY[i]);
        }
        return startAtLeastDirection();
    }

    boolean hasNormal(double outX, double outY) {
        for (int i = 0; i < count; i++) {
            if (normalX[i] * outX + normalY[i] * outY > 1 - ROUNDING) {
                return true;
            }
        }
        return false;
    }

    /** How far it reaches in a direction. */
    public double support(double towardX, double towardY) {
        double furthest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            furthest = Math.max(furthest, x[i] * towardX + y[i] * towardY);
        }
        return furthest;
    }

    /**
     * Where this polygon touches another along the normal (outX, outY): the middle of the stretch over which they face
     * each other, measured across the normal from this polygon's centre.
     *
     * @param opposite the other polygon, turned by half a turn
     * @param side where the other's centre is, measured in the same way
     */
    public double middleOfContact(Polygon opposite, double side, double outX, double outY) {
        double low = -faceEnd(outX, outY, -1);
        double high = faceEnd(outX, outY, 1);
        double middle = (Math.max(low, side - opposite.faceEnd(outX, outY, 1))
                        + Math.min(high, side + opposite.faceEnd(outX, outY, -1)))
                / 2;
        return Math.max(low, Math.min(high, middle));
    }

    /** How far to one side the corner or edge that faces along a normal reaches. */
    private double faceEnd(double outX, double outY, int side) {
        double front = support(outX, outY) - 1e-6;
        double end = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            if (x[i] * outX + y[i] * outY >= front) {
                end = Math.max(end, side * (y[i] * outX - x[i] * outY));
            }
        }
        return end;
    }

    private static double snapped(double component) {
        return Math.abs(component) < ROUNDING ? 0 : component;
    }

    private void setEdge(int edge, double fromX, double fromY, double outX, double outY) {
        x[edge] = fromX;
        y[edge] = fromY;
        normalX[edge] = outX;
        normalY[edge] = outY;
        direction[edge] = outY >= 0 ? 1 - outX / (Math.abs(outX) + outY) : 3 + outX / (Math.abs(outX) - outY);
    }

    private Polygon startAtLeastDirection() {
        int first = 0;
        for (int i = 1; i < count; i++) {
            first = direction[i] < direction[first] ? i : first;
        }
        for (int turn = 0; turn < first; turn++) {
            rotate(x);
            rotate(y);
            rotate(normalX);
            rotate(normalY);
            rotate(direction);
        }
        return this;
    }

    private void rotate(double[] values) {
        double first = values[0];
        System.arraycopy(values, 1, values, 0, count - 1);
        values[count - 1] = first;
    }
}
