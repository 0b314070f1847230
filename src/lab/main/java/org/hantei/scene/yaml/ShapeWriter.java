package org.hantei.scene.yaml;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.io.Mapping;

/** Writes a body's shapes: what {@link ShapeReader} reads. */
final class ShapeWriter {
    private final int layersInUse;

    /** A mask may name only the layers that some shape is on. */
    ShapeWriter(Stream<BodyDef> everyBody) {
        layersInUse = everyBody
                .flatMap(body -> body.shapes().stream())
                .mapToInt(ShapeDef::layers)
                .reduce(1, (a, b) -> a | b);
    }

    /** The body's one outline, or its list of shapes without the properties that they {@linkplain #common share}. */
    Mapping outlines(BodyDef body) {
        List<ShapeDef> shapes = body.shapes();
        if (shapes.size() == 1 && shapes.get(0).isCentred()) {
            return outline(body.shape());
        }
        Mapping common = common(body);
        return Mapping.line()
                .put(
                        "shapes",
                        shapes.stream().map(shape -> entry(shape, common)).toList());
    }

    /** The properties that all the body's shapes have. */
    Mapping common(BodyDef body) {
        Mapping common = properties(body.shapes().get(0));
        body.shapes().stream()
                .skip(1)
                .forEach(shape -> common.entries()
                        .entrySet()
                        .retainAll(properties(shape).entries().entrySet()));
        return common;
    }

    private Mapping entry(ShapeDef shape, Mapping common) {
        Mapping entry = outline(shape.shape())
                .put("at", shape.offset().length() == 0 ? null : shape.offset())
                .put("angle", degrees(shape.angle()), 0)
                .put("density", shape.density(), 1)
                .putAll(properties(shape));
        entry.entries().keySet().removeAll(common.entries().keySet());
        return entry;
    }

    /** From -180 to 180. */
    static double degrees(double radians) {
        return Math.IEEEremainder(Math.toDegrees(radians), 360);
    }

    private Mapping properties(ShapeDef shape) {
        return Mapping.line()
                .put("friction", shape.friction(), 0)
                .put("restitution", shape.restitution(), 0)
                .put("sensor", shape.sensor(), false)
                .put("layer", shape.layers() == 1 ? null : layers(shape.layers()))
                .put("mask", shape.mask() == BodyDef.ALL_LAYERS ? null : layers(shape.mask() & layersInUse))
                .put("collisionGroup", shape.collisionGroup(), 0);
    }

    static Mapping outline(Shape shape) {
        Vec size = new Vec(shape.width(), shape.height());
        return switch (shape.kind()) {
            case BOX -> Mapping.line().put("box", size);
            case CIRCLE -> Mapping.line().put("circle", shape.radius());
            case CAPSULE -> Mapping.line().put("capsule", size);
            case POLYGON -> Mapping.line().put("polygon", shape.points());
            case CHAIN -> Mapping.line().put("chain", closed((Shape.Chain) shape));
        };
    }

    /** A loop is written with its first point repeated. */
    private static List<Vec> closed(Shape.Chain chain) {
        return IntStream.rangeClosed(0, chain.edges()).mapToObj(chain::point).toList();
    }

    private static List<String> layers(int bits) {
        return BitSet.valueOf(new long[] {bits}).stream()
                .mapToObj(bit -> bit == 0 ? "default" : "layer-" + bit)
                .toList();
    }
}
