package org.hantei.adapter.dyn4j;

import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Raycast;
import org.dyn4j.collision.narrowphase.Separation;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Rectangle;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.DetectFilter;
import org.dyn4j.world.World;
import org.dyn4j.world.result.ConvexCastResult;
import org.dyn4j.world.result.RaycastResult;
import org.hantei.adapter.LibraryQueries;
import org.hantei.engine.Hits;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Shape;

/** Queries by dyn4j's own searches and casts. */
final class Dyn4jQueries implements LibraryQueries {
    /** In metres. dyn4j's shapes need a size, and it counts only overlap, so an area is grown by this. */
    private static final double TOUCH = 1e-6;

    /** A cast ends in touch, where there is no normal, so that is measured at least this many metres earlier. */
    private static final double STAND_OFF = 1e-4;

    private final World<NumberedBody> world;
    private final double scale;
    private final Gjk gjk = new Gjk();

    Dyn4jQueries(World<NumberedBody> world, double scale) {
        this.world = world;
        this.scale = scale;
    }

    @Override
    public void findInBox(double minX, double minY, double maxX, double maxY, Hits out) {
        Convex box = new Rectangle((maxX - minX) / scale + 2 * TOUCH, (maxY - minY) / scale + 2 * TOUCH);
        find(box, at((minX + maxX) / 2, (minY + maxY) / 2), out);
    }

    @Override
    public void findInCircle(double x, double y, double radius, Hits out) {
        find(new Circle(radius / scale + TOUCH), at(x, y), out);
    }

    /** dyn4j's own search by shape also returns what only its broadphase found, so the two phases are called here. */
    private void find(Convex area, Transform place, Hits out) {
        world.getBroadphaseDetector().detectIterator(area.createAABB(place)).forEachRemaining(near -> {
            if (gjk.detect(
                    area, place, near.getFixture().getShape(), near.getBody().getTransform())) {
                out.add(near.getBody().id, NumberedBody.shapeOf(near.getFixture()));
            }
        });
    }

    @Override
    public void castRay(double fromX, double fromY, double toX, double toY, Hits out) {
        Vector2 direction = new Vector2((toX - fromX) / scale, (toY - fromY) / scale);
        double length = direction.normalize();
        if (length == 0) {
            return;
        }
        Ray ray = new Ray(new Vector2(fromX / scale, fromY / scale), direction);
        if (out.wantsOnlyTheFirst()) {
            RaycastResult<NumberedBody, BodyFixture> first = world.raycastClosest(ray, length, new Accepted(out));
            if (first != null) {
                add(first, length, out);
            }
        } else {
            world.raycastIterator(ray, length, new Accepted(out)).forEachRemaining(hit -> add(hit, length, out));
        }
    }

    private void add(RaycastResult<NumberedBody, BodyFixture> result, double length, Hits out) {
        Raycast hit = result.getRaycast();
        out.add(
                result.getBody().id,
                NumberedBody.shapeOf(result.getFixture()),
                hit.getDistance() / length,
                hit.getPoint().x * scale,
                hit.getPoint().y * scale,
                hit.getNormal().x,
                hit.getNormal().y);
    }

    @Override
    public void castShape(Shape shape, double fromX, double fromY, double toX, double toY, Hits out) {
        Convex convex = NumberedBody.partsOf(ShapeDef.of(shape), 1 / scale).get(0);
        Transform start = at(fromX, fromY);
        Vector2 move = new Vector2((toX - fromX) / scale, (toY - fromY) / scale);
        ConvexCastResult<NumberedBody, BodyFixture> hit =
                world.convexCastClosest(convex, start, move, 0, new Accepted(out));
        if (hit != null) {
            double fraction = hit.getTimeOfImpact().getTime();
            Separation gap = new Separation();
            double back = STAND_OFF / move.getMagnitude();
            while (!gjk.distance(
                            convex,
                            start.lerped(move, 0, Math.max(0, fraction - back)),
                            hit.getFixture().getShape(),
                            hit.getBody().getTransform(),
                            gap)
                    && back < fraction) {
                back *= 4;
            }
            Vector2 point = gap.getPoint2();
            out.add(
                    hit.getBody().id,
                    NumberedBody.shapeOf(hit.getFixture()),
                    fraction,
                    point.x * scale,
                    point.y * scale,
                    -gap.getNormal().x,
                    -gap.getNormal().y);
        }
    }

    private Transform at(double x, double y) {
        Transform place = new Transform();
        place.setTranslation(x / scale, y / scale);
        return place;
    }

    private static final class Accepted extends DetectFilter<NumberedBody, BodyFixture> {
        private final Hits hits;

        Accepted(Hits hits) {
            super(false, false, null);
            this.hits = hits;
        }

        @Override
        public boolean isAllowed(NumberedBody body, BodyFixture fixture) {
            return hits.accepts(body.id, NumberedBody.shapeOf(fixture));
        }
    }
}
