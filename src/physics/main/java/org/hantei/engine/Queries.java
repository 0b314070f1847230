package org.hantei.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * Optional: a world that can be asked what is where. Answers are about the bodies as they are now, even before the next
 * step. Sensors are found too, and layers play no part. Each edge of a chain counts on its own, and has no inside.
 *
 * <p>Each query has a second form, which takes plain numbers and fills the caller's {@link Hits}. Hantei allocates
 * nothing for that one, though a library may. An engine gets all of them by extending {@link QueryableWorld}.
 */
public interface Queries {
    /** The ids of the bodies that overlap or touch an area, in ascending order. */
    default int[] bodiesIn(Bounds area) {
        Hits hits = new Hits();
        bodiesIn(area.minX(), area.minY(), area.maxX(), area.maxY(), hits);
        return hits.ids();
    }

    void bodiesIn(double minX, double minY, double maxX, double maxY, Hits out);

    /** The ids of the bodies that overlap or touch a circle, in ascending order. */
    default int[] bodiesWithin(Vec centre, double radius) {
        Hits hits = new Hits();
        bodiesWithin(centre.x(), centre.y(), radius, hits);
        return hits.ids();
    }

    void bodiesWithin(double x, double y, double radius, Hits out);

    /** The first accepted body that a line segment enters. A shape that holds {@code from} is not entered. */
    default Optional<RayHit> castRay(Vec from, Vec to, IntPredicate acceptsId) {
        Hits hits = new Hits();
        return castRay(from.x(), from.y(), to.x(), to.y(), acceptsId, hits)
                ? Optional.of(hits.get(0))
                : Optional.empty();
    }

    /** Returns whether anything was hit, and leaves that as the only entry of {@code out}. */
    boolean castRay(double fromX, double fromY, double toX, double toY, IntPredicate acceptsId, Hits out);

    /** Every accepted body that a line segment enters, once each, nearest first. */
    default List<RayHit> castRayThrough(Vec from, Vec to, IntPredicate acceptsId) {
        Hits hits = new Hits();
        castRayThrough(from.x(), from.y(), to.x(), to.y(), acceptsId, hits);
        return IntStream.range(0, hits.size()).mapToObj(hits::get).toList();
    }

    void castRayThrough(double fromX, double fromY, double toX, double toY, IntPredicate acceptsId, Hits out);

    /**
     * The first accepted body that an unturned convex shape runs into, as its centre moves along a line segment. A shape
     * that it overlaps at the start is not hit. The point is where the two touch.
     */
    default Optional<RayHit> castShape(Shape shape, Vec from, Vec to, IntPredicate acceptsId) {
        Hits hits = new Hits();
        return castShape(shape, from.x(), from.y(), to.x(), to.y(), acceptsId, hits)
                ? Optional.of(hits.get(0))
                : Optional.empty();
    }

    boolean castShape(
            Shape shape, double fromX, double fromY, double toX, double toY, IntPredicate acceptsId, Hits out);

    /**
     * Where a ray or a shape met a body: {@code fraction} of the way along, on a surface facing {@code normal}.
     *
     * @param shape the index in the body's {@link BodyDef#shapes} of the shape that was hit
     */
    record RayHit(int id, int shape, double fraction, Vec point, Vec normal) {
        /** A hit on a body of one shape. */
        public RayHit(int id, double fraction, Vec point, Vec normal) {
            this(id, 0, fraction, point, normal);
        }
    }
}
