package org.hantei.engine.aabb.collision;

import org.hantei.engine.OneWay;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Collider;
import org.hantei.engine.aabb.body.Polygon;
import org.hantei.engine.aabb.body.Tolerances;
import org.jspecify.annotations.Nullable;

/**
 * The exact tests between two shapes: how far apart they are, and when a move would bring them together. Load a pair,
 * then test it. Results land in {@link #gap}, so each thread has its own.
 */
public final class Narrowphase {
    public static final double NEVER = Double.POSITIVE_INFINITY;

    public final Separation gap = new Separation();
    /** Where {@link #locate} found the two to touch. */
    public double pointX;

    public double pointY;

    private final Bodies bodies;
    private final RoundedBox box = new RoundedBox();
    private final RoundedPolygon polygon = new RoundedPolygon();
    private final Polygon firstBox = new Polygon();
    private final Polygon secondBox = new Polygon();
    private MinkowskiSum sum = box;
    /** The second shape's centre, seen from the first's. */
    private double offsetX;

    private double offsetY;
    private double slop;
    private int first;
    private @Nullable Polygon secondPolygon;
    private double secondCoreX;
    private double secondCoreY;

    public Narrowphase(Bodies bodies) {
        this.bodies = bodies;
    }

    /** Two bodies as they are now. */
    public Narrowphase load(int a, int b) {
        double[] position = bodies.position;
        offsetX = position[2 * b] - position[2 * a];
        offsetY = position[2 * b + 1] - position[2 * a + 1];
        if (offsetX == 0 && offsetY == 0) {
            offsetX = Bodies.scatter(bodies.id[b], 0) - Bodies.scatter(bodies.id[a], 0);
            offsetY = Bodies.scatter(bodies.id[b], 1) - Bodies.scatter(bodies.id[a], 1);
        }
        Polygon core = bodies.has(b, Bodies.POLYGON) ? bodies.polygon[b] : null;
        return loadShapes(a, bodies.half[2 * b], bodies.half[2 * b + 1], bodies.radius[b], core);
    }

    /** Two bodies, as their velocities will have moved them after some seconds. */
    public Narrowphase load(int a, int b, double seconds) {
        double[] velocity = bodies.velocity;
        load(a, b);
        offsetX += (velocity[2 * b] - velocity[2 * a]) * seconds;
        offsetY += (velocity[2 * b + 1] - velocity[2 * a + 1]) * seconds;
        return this;
    }

    /** A body, and a shape that is none. */
    public Narrowphase load(int slot, Collider shape, double x, double y) {
        offsetX = x - bodies.position[2 * slot];
        offsetY = y - bodies.position[2 * slot + 1];
        return loadShapes(slot, shape.halfX, shape.halfY, shape.radius, shape.polygon);
    }

    private Narrowphase loadShapes(int slot, double halfX, double halfY, double radius, @Nullable Polygon core) {
        double sumX = bodies.half[2 * slot] + halfX;
        double sumY = bodies.half[2 * slot + 1] + halfY;
        double sumRadius = bodies.radius[slot] + radius;
        double thinnest = sumX < sumY ? sumX : sumY;
        slop = thinnest > 2 * Tolerances.LINEAR_SLOP ? Tolerances.LINEAR_SLOP : thinnest / 2;
        gap.rounded = sumRadius > 0;
        first = slot;
        secondPolygon = core;
        secondCoreX = halfX - radius;
        secondCoreY = halfY - radius;
        sum = core == null && !bodies.has(slot, Bodies.POLYGON)
                ? box.set(sumX, sumY, sumRadius)
                : polygon.set(firstCore(), oppositeOfSecondCore(), sumRadius);
        return this;
    }

    private Polygon firstCore() {
        Polygon core = bodies.polygon[first];
        double radius = bodies.radius[first];
        return core != null
                ? core
                : firstBox.setBox(bodies.half[2 * first] - radius, bodies.half[2 * first + 1] - radius);
    }

    private Polygon oppositeOfSecondCore() {
        return secondPolygon == null ? secondBox.setBox(secondCoreX, secondCoreY) : secondPolygon.opposite();
    }

    public Separation measure() {
        return measureAfter(0, 0);
    }

    /** As they would lie if the second had moved so far. */
    public Separation measureAfter(double moveX, double moveY) {
        sum.measure(offsetX + moveX, offsetY + moveY, gap);
        return gap;
    }

    /**
     * Moves the second shape, and returns the fraction of the move at which it is in the first by more than a graze, or
     * {@link #NEVER}. On a hit, {@link #gap} has the surface that is met, and the distance to it before the move.
     */
    public double sweep(double moveX, double moveY) {
        return cast(moveX, moveY, slop);
    }

    /** As {@link #sweep}, but a graze counts. */
    public double cast(double moveX, double moveY) {
        return cast(moveX, moveY, 0);
    }

    private double cast(double moveX, double moveY, double depth) {
        double time = sum.cast(offsetX, offsetY, moveX, moveY, depth, gap);
        if (time != NEVER) {
            gap.distance = offsetX * gap.normalX + offsetY * gap.normalY - sum.support(gap.normalX, gap.normalY);
        }
        return time;
    }

    /**
     * As {@link #sweep}, for solid shapes: those that already overlap meet at 0, and those that end the move only just
     * overlapping meet at 1.
     *
     * @param roundGrazesCount the slop is there for seams, and a ball among balls meets none
     */
    public double entry(double moveX, double moveY, boolean roundGrazesCount) {
        boolean exact = roundGrazesCount && gap.rounded;
        if (measure().distance <= 0 && (exact || !gap.atCorner)) {
            return 0;
        }
        // Both shapes are convex, so a move that does not cross the plane between them meets nothing.
        if (gap.distance > 0 && gap.distance + moveX * gap.normalX + moveY * gap.normalY >= 0) {
            return NEVER;
        }
        double entry = cast(moveX, moveY, exact ? 0 : slop);
        if (entry != NEVER || measureAfter(moveX, moveY).distance >= 0 || gap.atCorner) {
            return entry;
        }
        gap.distance -= moveX * gap.normalX + moveY * gap.normalY;
        return 1;
    }

    /** Whether the last test's result is something to push back on. A one-way platform is solid only against gravity. */
    public boolean isSolid(int a, int b) {
        if (bodies.eitherHas(a, b, Bodies.ONE_WAY)) {
            double downward = gap.normalX * bodies.down.x() + gap.normalY * bodies.down.y();
            if (!OneWay.facesUp(bodies.has(a, Bodies.ONE_WAY) ? downward : -downward)
                    || gap.distance < -OneWay.FOOTING) {
                return false;
            }
        }
        return !bodies.eitherHas(a, b, Bodies.SENSOR);
    }

    /** Whether two bodies count as touching, as they are now. */
    public boolean touching(int a, int b) {
        load(a, b).measure();
        if (bodies.eitherHas(a, b, Bodies.SENSOR)) {
            return gap.distance < 0;
        }
        return gap.distance < Tolerances.TOUCHING_DISTANCE && (gap.rounded || !gap.atCorner) && isSolid(a, b);
    }

    /**
     * Finds where the two touch along the normal in {@link #gap}, once the second has moved so far: on the first's
     * surface, in the middle of the stretch over which they face each other.
     */
    public void locate(double moveX, double moveY) {
        double x = gap.normalX;
        double y = gap.normalY;
        Polygon a = firstCore();
        Polygon b = oppositeOfSecondCore();
        double centreB = (offsetY + moveY) * x - (offsetX + moveX) * y;
        double across = a.middleOfContact(b, centreB, x, y);
        double along = a.support(x, y) + bodies.radius[first];
        pointX = bodies.position[2 * first] + along * x - across * y;
        pointY = bodies.position[2 * first + 1] + along * y + across * x;
    }
}
