package example.box2d;

import example.box2d.Box2d.Pair;
import example.box2d.Box2dBodies.Part;
import java.util.List;
import org.hantei.engine.Hits;
import org.hantei.geometry.Vec;

/** Box2D's own overlap tests and casts, in pixels. */
final class Box2dQueries {
    private static final int PROXY_COUNT = 64;
    private static final int PROXY_RADIUS = 68;
    private static final int PROXY_BYTES = 72;

    private final int world;
    private final double scale;
    private final Box2dBodies bodies;
    private final Struct proxy = new Struct(PROXY_BYTES);
    private final Box2d.Everything everything = new Box2d.Everything();
    // Fields, so that they live as long as the native code that calls them.
    private final Box2d.OverlapVisitor overlapVisitor = this::found;
    private final Box2d.CastVisitor castVisitor = this::hit;
    private Hits out = new Hits();
    /** JNA would swallow what the caller's filter throws inside a callback. */
    private RuntimeException thrown;

    Box2dQueries(int world, double pixelsPerMeter, Box2dBodies bodies) {
        this.world = world;
        this.scale = pixelsPerMeter;
        this.bodies = bodies;
    }

    static List<Vec> corners(double minX, double minY, double maxX, double maxY) {
        return List.of(new Vec(minX, minY), new Vec(maxX, minY), new Vec(maxX, maxY), new Vec(minX, maxY));
    }

    void overlap(List<Vec> points, double radius, Hits hits) {
        into(hits, () -> Box2d.b2World_OverlapShape(world, proxyOf(points, Vec.ZERO, radius).pointer(), everything, overlapVisitor, 0));
    }

    void castRay(Vec from, Vec to, Hits hits) {
        into(hits, () -> Box2d.b2World_CastRay(world, meters(from), meters(to.minus(from)), everything, castVisitor, 0));
    }

    void castShape(List<Vec> points, double radius, Vec from, Vec to, Hits hits) {
        into(hits, () -> Box2d.b2World_CastShape(
                world, proxyOf(points, from, radius).pointer(), meters(to.minus(from)), everything, castVisitor, 0));
    }

    private void into(Hits hits, Runnable query) {
        out = hits;
        thrown = null;
        query.run();
        if (thrown != null) {
            throw thrown;
        }
    }

    private byte found(long shape, long context) {
        Part part = bodies.partOf(shape);
        return Box2d.bool(catching(() -> out.add(part.id(), part.index())));
    }

    private float hit(long shape, Pair point, Pair normal, float fraction, long context) {
        // What a cast starts inside is reported with no normal.
        if (normal.x == 0 && normal.y == 0) {
            return -1;
        }
        Part part = bodies.partOf(shape);
        return catching(() -> out.add(part.id(), part.index(), fraction, point.x * scale, point.y * scale, normal.x, normal.y))
                ? (float) out.reach()
                : 0;
    }

    private boolean catching(Runnable addition) {
        try {
            addition.run();
        } catch (RuntimeException failure) {
            thrown = failure;
        }
        return thrown == null;
    }

    private Struct proxyOf(List<Vec> points, Vec centre, double radius) {
        for (int i = 0; i < points.size(); i++) {
            proxy.vector(i * 2 * Float.BYTES, points.get(i).plus(centre).times(1 / scale));
        }
        return proxy.int32(PROXY_COUNT, points.size()).real(PROXY_RADIUS, radius / scale);
    }

    private Pair meters(Vec pixels) {
        return Pair.of(pixels.x() / scale, pixels.y() / scale);
    }
}
