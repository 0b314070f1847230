package org.hantei.adapter.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.QueryCallback;
import com.badlogic.gdx.physics.box2d.RayCastCallback;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.Array;
import java.util.function.IntConsumer;
import org.hantei.adapter.BodyFinder;
import org.hantei.adapter.PlacedShape;
import org.hantei.engine.Hits;
import org.hantei.geometry.Shape;

/**
 * Queries by Box2D's own tree and ray cast. libGDX binds neither its overlap test nor its time of impact, so what the
 * tree finds for an area or a shape cast is tested in Java.
 */
final class Box2dQueries {
    private final World world;
    private final Box2dBodies units;
    private final BodyFinder bodies;
    private final PlacedShape probe = new PlacedShape();
    private final PlacedShape found = new PlacedShape();
    private final Vector2 from = new Vector2();
    private final Vector2 to = new Vector2();
    private final QueryCallback visit = this::visit;
    private final RayCastCallback ray = this::addRayHit;
    private final IntConsumer overlap = this::addIfOverlapped;
    private final IntConsumer cast = this::addIfSwept;
    private IntConsumer visitor = overlap;
    private Hits hits = new Hits();
    private int lastVisited;
    private double moveX;
    private double moveY;

    Box2dQueries(World world, Box2dBodies units, BodyFinder bodies) {
        this.world = world;
        this.units = units;
        this.bodies = bodies;
    }

    void forEachNear(double minX, double minY, double maxX, double maxY, IntConsumer newVisitor) {
        visitor = newVisitor;
        lastVisited = -1;
        world.QueryAABB(visit, units.meters(minX), units.meters(minY), units.meters(maxX), units.meters(maxY));
    }

    void findInBox(double minX, double minY, double maxX, double maxY, Hits out) {
        hits = out;
        bodies.forEachNear(probe.placeBox(minX, minY, maxX, maxY), overlap);
    }

    void findInCircle(double x, double y, double radius, Hits out) {
        hits = out;
        bodies.forEachNear(probe.placeCircle(x, y, radius), overlap);
    }

    void castRay(double fromX, double fromY, double toX, double toY, Hits out) {
        hits = out;
        from.set(units.meters(fromX), units.meters(fromY));
        to.set(units.meters(toX), units.meters(toY));
        // A ray can be too short for floats, and Box2D would end the process over it.
        if (from.dst2(to) > 0) {
            world.rayCast(ray, from, to);
        }
    }

    void castShape(Shape shape, double fromX, double fromY, double toX, double toY, Hits out) {
        hits = out;
        moveX = toX - fromX;
        moveY = toY - fromY;
        probe.place(shape, fromX, fromY, 0);
        forEachNear(
                probe.minX() + Math.min(0, moveX),
                probe.minY() + Math.min(0, moveY),
                probe.maxX() + Math.max(0, moveX),
                probe.maxY() + Math.max(0, moveY),
                cast);
    }

    /** The tree reports a chain once for each edge that is near, and a visit looks at them all. */
    private boolean visit(Fixture fixture) {
        int id = Box2dBodies.idOf(fixture.getBody());
        if (id != lastVisited) {
            lastVisited = id;
            visitor.accept(id);
        }
        return true;
    }

    private void addIfOverlapped(int id) {
        if (probe.reaches(bodies.place(id, found))) {
            hits.add(id);
        }
    }

    private void addIfSwept(int id) {
        if (hits.accepts(id)) {
            probe.castAgainst(bodies.place(id, found), id, moveX, moveY, hits);
        }
    }

    private float addRayHit(Fixture fixture, Vector2 point, Vector2 normal, float fraction) {
        // A capsule is three fixtures, and a ray that starts in one of them starts in the body.
        Array<Fixture> parts = fixture.getBody().getFixtureList();
        for (int i = 0; parts.size > 1 && i < parts.size; i++) {
            if (parts.get(i).testPoint(from)) {
                return -1;
            }
        }
        if (fixture.getType() == com.badlogic.gdx.physics.box2d.Shape.Type.Chain) {
            // Box2D leaves an edge's normal in the body's frame.
            normal.rotateRad(fixture.getBody().getAngle());
        }
        int id = Box2dBodies.idOf(fixture.getBody());
        hits.add(id, fraction, units.pixels(point.x), units.pixels(point.y), normal.x, normal.y);
        return (float) hits.reach();
    }
}
