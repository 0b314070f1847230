package example.chipmunk;

import example.chipmunk.Chipmunk.Vect;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Makes Chipmunk2D's shapes. */
final class ChipmunkShapes {
    private ChipmunkShapes() {}

    /** A segment for each edge of a chain, or else one shape. */
    static List<Long> create(long body, ShapeDef source) {
        List<Vec> points = source.points();
        double radius = source.shape().radius();
        List<Long> shapes = switch (source.shape().kind()) {
            case BOX, POLYGON -> {
                double[] flat = points.stream().flatMapToDouble(point -> DoubleStream.of(point.x(), point.y())).toArray();
                yield List.of(Chipmunk.cpPolyShapeNewRaw(body, points.size(), flat, 0));
            }
            case CIRCLE, CAPSULE -> List.of(points.size() == 1
                    ? Chipmunk.cpCircleShapeNew(body, radius, Vect.of(points.get(0)))
                    : Chipmunk.cpSegmentShapeNew(body, Vect.of(points.get(0)), Vect.of(points.get(1)), radius));
            case CHAIN -> segments(body, points, ((Shape.Chain) source.shape()).loop());
        };
        Chipmunk.Filter filter = new Chipmunk.Filter();
        filter.group = source.collisionGroup();
        filter.categories = source.layers();
        filter.mask = source.mask();
        for (long shape : shapes) {
            Chipmunk.cpShapeSetFilter(shape, filter);
            // Chipmunk2D multiplies two frictions, so their roots give the geometric mean.
            Chipmunk.cpShapeSetFriction(shape, Math.sqrt(source.friction()));
            Chipmunk.cpShapeSetSensor(shape, (byte) (source.sensor() ? 1 : 0));
        }
        return shapes;
    }

    /** Each segment is told its neighbours, so that nothing catches on a joint between two. */
    private static List<Long> segments(long body, List<Vec> points, boolean loop) {
        return IntStream.range(0, points.size() - (loop ? 0 : 1))
                .mapToObj(edge -> {
                    long segment = Chipmunk.cpSegmentShapeNew(body, point(points, edge, loop), point(points, edge + 1, loop), 0);
                    Chipmunk.cpSegmentShapeSetNeighbors(segment, point(points, edge - 1, loop), point(points, edge + 2, loop));
                    return segment;
                })
                .toList();
    }

    private static Vect point(List<Vec> points, int index, boolean loop) {
        return Vect.of(points.get(loop ? Math.floorMod(index, points.size()) : Math.max(0, Math.min(points.size() - 1, index))));
    }
}
