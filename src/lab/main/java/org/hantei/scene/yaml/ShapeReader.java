package org.hantei.scene.yaml;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.Range;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.io.Node;
import org.hantei.scene.Outlines;

/** Reads a body's one shape, or its list of {@code shapes}. */
record ShapeReader(Names names) {
    private static final List<String> OUTLINES = List.of("box", "circle", "capsule", "polygon", "chain");

    /** A body gives these to all its shapes, and a shape may give its own. */
    private static final List<String> PROPERTIES =
            List.of("friction", "restitution", "sensor", "layer", "mask", "collisionGroup");

    /** A body has exactly one of these. */
    static final List<String> BODY_OUTLINES = join(OUTLINES, List.of("shapes", "tiles"));

    /** The keys of a body that this class reads. */
    static final List<String> BODY_KEYS = join(BODY_OUTLINES, PROPERTIES);

    /** The keys of an entry of {@code shapes}. */
    static final List<String> KEYS = join(join(OUTLINES, PROPERTIES), List.of("at", "angle", "density"));

    static final Range DEGREES = new Range(-360, 360);
    private static final Range SIZE = new Range(Shape.MIN_SIZE, Shape.MAX_SIZE);

    private static List<String> join(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    List<ShapeDef> read(Node body) {
        Node outline = body.oneOf(BODY_OUTLINES.toArray(String[]::new));
        // For tiles, each box replaces this placeholder.
        ShapeDef common = withProperties(ShapeDef.of(new Shape.Box(1, 1)), body);
        return switch (outline.label()) {
            case "tiles" -> List.of(common);
            case "shapes" ->
                outline.items().stream().flatMap(entry -> entry(entry, common)).toList();
            default -> parts(outline, common);
        };
    }

    private Stream<ShapeDef> entry(Node entry, ShapeDef common) {
        Node outline = entry.only(KEYS).oneOf(OUTLINES.toArray(String[]::new));
        ShapeDef material = withProperties(common, entry).withDensity(entry.number("density", ShapeDef.DENSITY, 1));
        List<ShapeDef> parts = parts(outline, material);
        Vec at = entry.find("at").map(point -> point.vec(Range.POSITION)).orElseGet(() -> asDrawn(outline));
        double angle = Math.toRadians(entry.number("angle", DEGREES, 0));
        return parts.stream()
                .map(part -> entry.blame(
                        () -> part.withOffset(part.centreAt(at, angle)).withAngle(angle)));
    }

    /** The shapes that make up an outline, about the centre of its bounds. Only a polygon may need several. */
    private static List<ShapeDef> parts(Node outline, ShapeDef material) {
        if (!outline.label().equals("polygon")) {
            return List.of(material.withShape(shape(outline)));
        }
        List<Vec> corners = outline.points();
        if (corners.size() < 3 || corners.size() > Outlines.MOST_POINTS) {
            throw outline.refuse("a polygon has " + corners.size() + " points; give 3 to " + Outlines.MOST_POINTS);
        }
        if (Shape.Polygon.fits(corners)) {
            return List.of(material.withShape(shape(outline)));
        }
        List<ShapeDef> parts = outline.blame(() -> Outlines.fill(corners, material));
        if (parts.isEmpty()) {
            throw outline.refuse("the polygon crosses itself or has no area; list its corners in order round the edge");
        }
        Vec centre = asDrawn(outline);
        return parts.stream()
                .map(part -> part.withOffset(part.offset().minus(centre)))
                .toList();
    }

    /** The centre of an outline that is left where its points say. */
    static Vec asDrawn(Node outline) {
        return List.of("polygon", "chain").contains(outline.label())
                ? Bounds.around(outline.points()).centre()
                : Vec.ZERO;
    }

    private ShapeDef withProperties(ShapeDef start, Node owner) {
        ShapeDef shape = start;
        for (Node value : owner.entries().values()) {
            shape = switch (value.label()) {
                case "friction" -> shape.withFriction(value.number(BodyDef.FRICTION));
                case "restitution" -> shape.withRestitution(value.number(BodyDef.RESTITUTION));
                case "sensor" -> shape.withSensor(value.flag());
                case "layer" -> shape.withLayers(names.layers(value));
                case "mask" -> shape.withMask(names.mask(value));
                case "collisionGroup" -> shape.withCollisionGroup(names.collisionGroup(value));
                default -> shape;
            };
        }
        return shape;
    }

    static Shape shape(Node node) {
        return switch (node.label()) {
            case "box" -> new Shape.Box(node.vec(SIZE).x(), node.vec(SIZE).y());
            case "capsule" ->
                new Shape.Capsule(node.vec(SIZE).x(), node.vec(SIZE).y());
            case "chain" -> node.blame(() -> chain(node.points()));
            case "circle" -> new Shape.Circle(node.number(SIZE));
            default -> node.blame(() -> new Shape.Polygon(node.points()));
        };
    }

    /** A chain that ends where it began is a loop. */
    private static Shape chain(List<Vec> points) {
        boolean loop = points.size() > 3
                && points.get(0).minus(points.get(points.size() - 1)).length() == 0;
        return new Shape.Chain(loop ? points.subList(0, points.size() - 1) : points, loop);
    }
}
