package org.hantei.adapter.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.QueryCallback;
import com.badlogic.gdx.physics.box2d.RayCastCallback;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.Array;
import java.util.function.Consumer;
import org.hantei.adapter.LibraryQueries;
import org.hantei.adapter.ShapeId;
import org.hantei.engine.Hits;
import org.hantei.engine.aabb.collision.PlacedShape;
import org.hantei.geometry.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Queries by Box2D's own tree and ray cast. libGDX binds neither its overlap test nor its time of impact, so what the
 * tree finds for an area or a shape cast is tested in Java.
 */
final class Box2dQueries implements LibraryQueries {
    private final World world;
    private final Box2dBodies units;
    private final Box2dWorld bodies;
    private final PlacedShape probe = new PlacedShape();
    private final PlacedShape found = new PlacedShape();
    private final Vector2 from = new Vector2();
    private final Vector2 to = new Vector2();
    private final QueryCallback visit = this::visit;
    private final RayCastCallback ray = this::addRayHit;
    private final Consumer<ShapeId> overlap = this::addIfOverlapped;
    private final Consumer<ShapeId> cast = this::addIfSwept;
    private Consumer<ShapeId> visitor = overlap;
    private Hits hits = new Hits();
    private @Nullable ShapeId lastVisited;
    private double moveX;
    private double moveY;

    Box2dQueries(World world, Box2dBodies units, Box2dWorld bodies) {
        this.world = world;
        this.units = units;
        this.bodies = bodies;
    }

    void forEachNear(double minX, double minY, double maxX, double maxY, Consumer<ShapeId> newVisitor) {
        visitor = newVisitor;
        lastVisited = null;
        world.QueryAABB(visit, units.meters(minX), units.meters(minY), units.meters(maxX), units.meters(maxY));
    }

    @Override
    public void findInBox(double minX, double minY, double maxX, double maxY, Hits out) {
        hits = out;
        probe.placeBox((minX + maxX) / 2, (minY + maxY) / 2, (maxX - minX) / 2, (maxY - minY) / 2, 0);
        forEachNear(minX, minY, maxX, maxY, overlap);
    }

    @Override
    public void findInCircle(double x, double y, double radius, Hits out) {
        hits = out;
        bodies.forEachNear(probe.placeBox(x, y, radius, radius, radius), 0, 0, overlap);
    }

    @Override
    public void castRay(double fromX, double fromY, double toX, double toY, Hits out) {
        hits = out;
        from.set(units.meters(fromX), units.meters(fromY));
        to.set(units.meters(toX), units.meters(toY));
        // A ray can be too short for floats, and Box2D would end the process over it.
        if (from.dst2(to) > 0) {
            world.rayCast(ray, from, to);
        }
    }

    @Override
    public void castShape(Shape shape, double fromX, double fromY, double toX, double toY, Hits out) {
        hits = out;
        moveX = toX - fromX;
        moveY = toY - fromY;
        bodies.forEachNear(probe.place(shape, fromX, fromY), moveX, moveY, cast);
    }

    /** The tree reports a chain once for each edge that is near, and a visit looks at them all. */
    private boolean visit(Fixture fixture) {
        ShapeId shape = Box2dBodies.idOf(fixture);
        if (!shape.equals(lastVisited)) {
            lastVisited = shape;
            visitor.accept(shape);
        }
        return true;
    }

    private void addIfOverlapped(ShapeId shape) {
        if (probe.reaches(bodies.place(shape, found))) {
            hits.add(shape.body(), shape.index());
        }
    }

    private void addIfSwept(ShapeId shape) {
        if (hits.accepts(shape.body(), shape.index())) {
            probe.castAgainst(bodies.place(shape, found), shape.body(), shape.index(), moveX, moveY, hits);
        }
    }

    private float addRayHit(Fixture fixture, Vector2 point, Vector2 normal, float fraction) {
        // A capsule is three fixtures, and a ray that starts in one of them starts in the capsule.
        ShapeId shape = Box2dBodies.idOf(fixture);
        Array<Fixture> parts = fixture.getBody().getFixtureList();
        for (int i = 0; shape.split() && i < parts.size; i++) {
            if (shape.equals(parts.get(i).getUserData()) && parts.get(i).testPoint(from)) {
                return -1;
            }
        }
        if (fixture.getType() == com.badlogic.gdx.physics.box2d.Shape.Type.Chain) {
            // Box2D leaves an edge's normal in the body's frame.
            normal.rotateRad(fixture.getBody().getAngle());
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
