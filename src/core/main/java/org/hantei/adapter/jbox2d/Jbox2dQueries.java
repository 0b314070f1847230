package org.hantei.adapter.jbox2d;

import java.util.List;
import java.util.function.Consumer;
import org.hantei.adapter.LibraryQueries;
import org.hantei.adapter.ShapeId;
import org.hantei.engine.Hits;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.jbox2d.callbacks.QueryCallback;
import org.jbox2d.callbacks.RayCastCallback;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.Distance.DistanceProxy;
import org.jbox2d.collision.Distance.SimplexCache;
import org.jbox2d.collision.DistanceInput;
import org.jbox2d.collision.DistanceOutput;
import org.jbox2d.collision.TimeOfImpact.TOIInput;
import org.jbox2d.collision.TimeOfImpact.TOIOutput;
import org.jbox2d.collision.TimeOfImpact.TOIOutputState;
import org.jbox2d.collision.shapes.ShapeType;
import org.jbox2d.common.Rot;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;

/**
 * Queries by jbox2d's own tree, ray cast, distance and time of impact. A polygon's skin is left out, so that the answers
 * are about the shapes as they were given.
 */
final class Jbox2dQueries implements LibraryQueries {
    /** Nearer than this, in metres, is touching. */
    private static final float TOUCH = 1e-5f;

    /** A cast ends this far apart, in metres, so that floats still give a normal. */
    private static final float STAND_OFF = 1e-3f;

    private final World world;
    private final Jbox2dBodies units;
    private final AABB area = new AABB();
    private final Vec2 from = new Vec2();
    private final Vec2 to = new Vec2();
    private final Vec2 normal = new Vec2();
    private final TOIInput sweep = new TOIInput();
    private final TOIOutput impact = new TOIOutput();
    private final DistanceInput pair = new DistanceInput();
    private final DistanceOutput nearest = new DistanceOutput();
    private final SimplexCache cache = new SimplexCache();
    /** The shape that is searched with or cast, about the origin. */
    private final DistanceProxy probe = sweep.proxyA;

    private final QueryCallback visit = this::visit;
    private final QueryCallback overlap = this::addIfOverlapped;
    private final QueryCallback cast = this::addIfSwept;
    private final RayCastCallback ray = this::addRayHit;
    private float probeRadius;
    private Hits hits = new Hits();
    private Consumer<ShapeId> visitor = shape -> {};

    Jbox2dQueries(World world, Jbox2dBodies units) {
        this.world = world;
        this.units = units;
        pair.proxyA = probe;
        pair.proxyB = sweep.proxyB;
        pair.useRadii = false;
        sweep.tMax = 1;
    }

    void forEachNear(double minX, double minY, double maxX, double maxY, Consumer<ShapeId> newVisitor) {
        visitor = newVisitor;
        area.lowerBound.set(units.meters(minX), units.meters(minY));
        area.upperBound.set(units.meters(maxX), units.meters(maxY));
        world.queryAABB(visit, area);
    }

    @Override
    public void findInBox(double minX, double minY, double maxX, double maxY, Hits out) {
        probe.m_count = setProbeToBox((maxX - minX) / 2, (maxY - minY) / 2);
        search((minX + maxX) / 2, (minY + maxY) / 2, 0, 0, overlap, out);
    }

    @Override
    public void findInCircle(double x, double y, double radius, Hits out) {
        probe.m_count = setProbeToCapsule(0, 0, radius);
        search(x, y, 0, 0, overlap, out);
    }

    @Override
    public void castRay(double fromX, double fromY, double toX, double toY, Hits out) {
        hits = out;
        from.set(units.meters(fromX), units.meters(fromY));
        to.set(units.meters(toX), units.meters(toY));
        // A ray can be too short for floats, and the tree asserts that it has a length.
        if (normal.set(to).subLocal(from).lengthSquared() > 0) {
            world.raycast(ray, from, to);
        }
    }

    @Override
    public void castShape(Shape shape, double fromX, double fromY, double toX, double toY, Hits out) {
        double radius = shape.radius();
        probe.m_count = switch (shape.kind()) {
            case BOX -> setProbeToBox(shape.width() / 2, shape.height() / 2);
            case CIRCLE, CAPSULE -> setProbeToCapsule(shape.width() / 2 - radius, shape.height() / 2 - radius, radius);
            case POLYGON, CHAIN -> setProbeToCorners(shape.points());
        };
        search(fromX, fromY, toX - fromX, toY - fromY, cast, out);
    }

    /** Like the two methods below, it returns how many corners the probe now has. */
    private int setProbeToCorners(List<Vec> corners) {
        probeRadius = 0;
        for (int i = 0; i < corners.size(); i++) {
            setCorner(i, corners.get(i).x(), corners.get(i).y());
        }
        return corners.size();
    }

    private int setProbeToBox(double halfWidth, double halfHeight) {
        probeRadius = 0;
        setCorner(0, -halfWidth, -halfHeight);
        setCorner(1, halfWidth, -halfHeight);
        setCorner(2, halfWidth, halfHeight);
        setCorner(3, -halfWidth, halfHeight);
        return 4;
    }

    private int setProbeToCapsule(double endX, double endY, double radius) {
        probeRadius = units.meters(radius);
        setCorner(0, endX, endY);
        setCorner(1, -endX, -endY);
        return endX == 0 && endY == 0 ? 1 : 2;
    }

    private void setCorner(int index, double x, double y) {
        probe.m_vertices[index].set(units.meters(x), units.meters(y));
    }

    /** Asks the tree for whatever the probe may reach on its way. */
    private void search(double x, double y, double moveX, double moveY, QueryCallback callback, Hits out) {
        hits = out;
        from.set(units.meters(x), units.meters(y));
        to.set(units.meters(x + moveX), units.meters(y + moveY));
        float reachX = 0;
        float reachY = 0;
        for (int i = 0; i < probe.m_count; i++) {
            reachX = Math.max(reachX, Math.abs(probe.m_vertices[i].x) + probeRadius);
            reachY = Math.max(reachY, Math.abs(probe.m_vertices[i].y) + probeRadius);
        }
        area.lowerBound.set(Math.min(from.x, to.x) - reachX, Math.min(from.y, to.y) - reachY);
        area.upperBound.set(Math.max(from.x, to.x) + reachX, Math.max(from.y, to.y) + reachY);
        world.queryAABB(callback, area);
    }

    private boolean visit(Fixture fixture) {
        visitor.accept(Jbox2dBodies.idOf(fixture));
        return true;
    }

    private boolean addIfOverlapped(Fixture fixture) {
        for (int child = 0; child < fixture.getShape().getChildCount(); child++) {
            if (isNear(fixture, child) && gapTo(fixture, child, 0) <= TOUCH) {
                ShapeId shape = Jbox2dBodies.idOf(fixture);
                hits.add(shape.body(), shape.index());
                break;
            }
        }
        return true;
    }

    private boolean addIfSwept(Fixture fixture) {
        ShapeId shape = Jbox2dBodies.idOf(fixture);
        if (hits.accepts(shape.body(), shape.index())) {
            for (int child = 0; child < fixture.getShape().getChildCount(); child++) {
                if (isNear(fixture, child)) {
                    sweepAgainst(fixture.getBody(), fixture, child);
                }
            }
        }
        return true;
    }

    /** The tree does not say which edge of a chain it found. */
    private boolean isNear(Fixture fixture, int child) {
        return fixture.getType() != ShapeType.CHAIN || AABB.testOverlap(area, fixture.getAABB(child));
    }

    private void sweepAgainst(Body body, Fixture fixture, int child) {
        sweep.proxyB.set(fixture.getShape(), child);
        sweep.proxyB.m_radius = radiusOf(fixture);
        // Time of impact aims three slops deep, so that a contact forms. A query wants the touch itself.
        probe.m_radius = probeRadius + 3 * Settings.linearSlop;
        sweep.sweepA.c0.set(from);
        sweep.sweepA.c.set(to);
        sweep.sweepB.c0.set(body.getPosition());
        sweep.sweepB.c.set(body.getPosition());
        sweep.sweepB.a0 = body.getAngle();
        sweep.sweepB.a = body.getAngle();
        world.getPool().getTimeOfImpact().timeOfImpact(impact, sweep);
        if (impact.state == TOIOutputState.TOUCHING && !startsIn(fixture, child) && closeIn(fixture, child)) {
            ShapeId shape = Jbox2dBodies.idOf(fixture);
            hits.add(
                    shape.body(),
                    shape.index(),
                    impact.t,
                    units.pixels(nearest.pointB.x + normal.x * radiusOf(fixture)),
                    units.pixels(nearest.pointB.y + normal.y * radiusOf(fixture)),
                    normal.x,
                    normal.y);
        }
    }

    /** Time of impact stops two polygons a slop apart. This goes the rest of the way, and returns whether they touch. */
    private boolean closeIn(Fixture fixture, int child) {
        while (impact.t <= hits.reach()) {
            float gap = gapTo(fixture, child, impact.t);
            normal.set(nearest.pointA).subLocal(nearest.pointB).normalize();
            float closing = normal.x * (from.x - to.x) + normal.y * (from.y - to.y);
            float next = impact.t + (gap - STAND_OFF) / closing;
            if (closing <= 0 || gap < 2 * STAND_OFF || next == impact.t) {
                return closing > 0;
            }
            impact.t = next;
        }
        return false;
    }

    /** A capsule is three fixtures, and a cast that starts in one of them starts in the capsule. */
    private boolean startsIn(Fixture fixture, int child) {
        ShapeId shape = Jbox2dBodies.idOf(fixture);
        if (!shape.split()) {
            return overlapsAtStart(fixture, child);
        }
        for (Fixture part = fixture.getBody().getFixtureList(); part != null; part = part.getNext()) {
            if (shape.equals(part.getUserData()) && overlapsAtStart(part, 0)) {
                return true;
            }
        }
        return false;
    }

    private boolean overlapsAtStart(Fixture fixture, int child) {
        return gapTo(fixture, child, 0) < -TOUCH || nearest.distance < TOUCH;
    }

    /** In metres, with the probe a fraction of the way along. */
    private float gapTo(Fixture fixture, int child, float fraction) {
        pair.proxyB.set(fixture.getShape(), child);
        pair.transformA.setIdentity();
        pair.transformA.p.set(from.x + fraction * (to.x - from.x), from.y + fraction * (to.y - from.y));
        pair.transformB.set(fixture.getBody().getTransform());
        cache.count = 0;
        world.getPool().getDistance().distance(nearest, cache, pair);
        return nearest.distance - probeRadius - radiusOf(fixture);
    }

    private static float radiusOf(Fixture fixture) {
        return fixture.getType() == ShapeType.CIRCLE ? fixture.getShape().m_radius : 0;
    }

    private float addRayHit(Fixture fixture, Vec2 point, Vec2 facing, float fraction) {
        Body body = fixture.getBody();
        ShapeId shape = Jbox2dBodies.idOf(fixture);
        for (Fixture part = body.getFixtureList(); shape.split() && part != null; part = part.getNext()) {
            if (shape.equals(part.getUserData()) && part.testPoint(from)) {
                return -1;
            }
        }
        normal.set(facing);
        if (fixture.getType() == ShapeType.CHAIN) {
            // jbox2d leaves an edge's normal in the body's frame.
            Rot.mulToOutUnsafe(body.getTransform().q, facing, normal);
        }
        hits.add(
                shape.body(),
                shape.index(),
                fraction,
                units.pixels(point.x),
                units.pixels(point.y),
                normal.x,
                normal.y);
        return (float) hits.reach();
    }
}
