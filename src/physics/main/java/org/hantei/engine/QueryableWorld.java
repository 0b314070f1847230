package org.hantei.engine;

import java.util.function.IntPredicate;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * A world that answers every one of the {@link Queries}. This class checks the arguments, and sorts and filters the
 * answers, so an engine only adds what it finds to a {@link Hits}, in any order and with any repeats.
 */
public abstract class QueryableWorld extends World implements Queries {
    private static final Range RADIUS = new Range(0, 1e9);

    protected QueryableWorld(Engine engine, Settings settings) {
        super(engine, settings);
    }

    protected QueryableWorld(Engine engine, Settings settings, Vec gravity) {
        super(engine, settings, gravity);
    }

    @Override
    public final void bodiesIn(double minX, double minY, double maxX, double maxY, Hits out) {
        checkPoint("an area's corner", minX, minY);
        checkPoint("an area's corner", maxX, maxY);
        if (maxX < minX || maxY < minY) {
            throw new BadInputException("the area " + new Bounds(minX, minY, maxX, maxY)
                    + " has a negative size; put its smaller edges first");
        }
        out.beginArea();
        onFindInBox(minX, minY, maxX, maxY, out);
        out.finish();
    }

    @Override
    public final void bodiesWithin(double x, double y, double radius, Hits out) {
        checkPoint("a circle's centre", x, y);
        RADIUS.check("a circle's radius", radius);
        out.beginArea();
        onFindInCircle(x, y, radius, out);
        out.finish();
    }

    @Override
    public final boolean castRay(double fromX, double fromY, double toX, double toY, IntPredicate acceptsId, Hits out) {
        boolean moves = checkPath(fromX, fromY, toX, toY);
        out.beginCast(acceptsId, true);
        if (moves) {
            onCastRay(fromX, fromY, toX, toY, out);
        }
        return out.size() > 0;
    }

    @Override
    public final void castRayThrough(
            double fromX, double fromY, double toX, double toY, IntPredicate acceptsId, Hits out) {
        boolean moves = checkPath(fromX, fromY, toX, toY);
        out.beginCast(acceptsId, false);
        if (moves) {
            onCastRay(fromX, fromY, toX, toY, out);
        }
        out.finish();
    }

    @Override
    public final boolean castShape(
            Shape shape, double fromX, double fromY, double toX, double toY, IntPredicate acceptsId, Hits out) {
        boolean moves = checkPath(fromX, fromY, toX, toY);
        if (!shape.isConvex()) {
            throw new BadInputException("a chain cannot be cast; cast a box, a circle, a capsule or a polygon");
        }
        out.beginCast(acceptsId, true);
        if (moves) {
            onCastShape(shape, fromX, fromY, toX, toY, out);
        }
        return out.size() > 0;
    }

    /** Returns whether the path has any length. */
    private boolean checkPath(double fromX, double fromY, double toX, double toY) {
        checkPoint("a cast's start", fromX, fromY);
        checkPoint("a cast's end", toX, toY);
        return fromX != toX || fromY != toY;
    }

    private void checkPoint(String what, double x, double y) {
        checkOpen();
        Range.POSITION.check(what, x);
        Range.POSITION.check(what, y);
    }

    /** Calls {@link Hits#add(int, int)} for each shape that reaches the box itself, and not only with its bounds. */
    protected abstract void onFindInBox(double minX, double minY, double maxX, double maxY, Hits out);

    protected abstract void onFindInCircle(double x, double y, double radius, Hits out);

    /** Adds where the ray enters each body. It may skip whatever lies beyond {@link Hits#reach}. */
    protected abstract void onCastRay(double fromX, double fromY, double toX, double toY, Hits out);

    protected abstract void onCastShape(Shape shape, double fromX, double fromY, double toX, double toY, Hits out);
}
