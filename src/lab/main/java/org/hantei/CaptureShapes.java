package org.hantei;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.hantei.CapturedBody.Fixture;
import org.hantei.CapturedBody.Material;
import org.hantei.CapturedBody.Outline;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Range;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Outlines;

/** Turns a captured body's fixtures into the shapes of a scene. */
final class CaptureShapes {
    /** In metres: twice the thinnest box, and a little more than the shortest edge of a chain, that Box2D takes. */
    private static final double THIN = 0.002;

    private static final double SHORTEST_EDGE = 0.0101;

    /** Four corners are a box if they are within this share of its size from being one. */
    private static final double SQUARE_ENOUGH = 1e-4;

    /** A joint's anchor may have no fixture, but a body in a scene needs a shape. This one meets nothing. */
    private static final ShapeDef NOTHING =
            ShapeDef.of(new Shape.Circle(2)).withSensor(true).withMask(0);

    private final CaptureScale scale;
    private final CaptureNotes notes;
    private final CaptureFilters filters;
    private final CaptureSides sides;

    CaptureShapes(CaptureScale scale, CaptureNotes notes, CaptureFilters filters, List<CapturedBody> bodies) {
        this.scale = scale;
        this.notes = notes;
        this.filters = filters;
        sides = new CaptureSides(bodies);
    }

    List<ShapeDef> of(CapturedBody body) {
        // Only a body that turns is affected by where its mass lies.
        boolean uneven = body.turns()
                && body.fixtures.stream()
                                .filter(fixture -> !fixture.material().sensor())
                                .map(fixture -> fixture.material().density())
                                .distinct()
                                .count()
                        > 1;
        List<ShapeDef> shapes = new ArrayList<>();
        for (Fixture fixture : withEdgesJoined(body)) {
            ShapeDef material = material(fixture.material(), uneven, body);
            List<ShapeDef> parts =
                    fixture.outline() == Outline.CONVEX ? convex(fixture, material) : line(fixture, material, body);
            if (parts.isEmpty()) {
                notes.add("a fixture that has no size at this scale is left out", body);
            }
            shapes.addAll(parts);
        }
        return shapes.isEmpty() ? List.of(NOTHING) : shapes;
    }

    private ShapeDef material(Material source, boolean uneven, CapturedBody body) {
        return filters.apply(source.filter(), NOTHING)
                .withSensor(source.sensor())
                .withDensity(
                        uneven && !source.sensor()
                                ? notes.limited("a density", source.density(), ShapeDef.DENSITY, body)
                                : 1)
                .withFriction(notes.limited("friction", source.friction(), BodyDef.FRICTION, body))
                .withRestitution(notes.limited("restitution", source.restitution(), BodyDef.RESTITUTION, body));
    }

    /** Edges with ghost vertices are the links of a chain, given one by one. */
    private List<Fixture> withEdgesJoined(CapturedBody body) {
        List<Fixture> joined = new ArrayList<>();
        for (Fixture next : body.fixtures) {
            if (!joined.isEmpty() && continues(joined.get(joined.size() - 1), next)) {
                joined.get(joined.size() - 1).points().add(next.points().get(1));
            } else {
                joined.add(new Fixture(next.outline(), new ArrayList<>(next.points()), next.radius(), next.material()));
            }
        }
        if (joined.stream()
                .anyMatch(fixture -> isLink(fixture) && fixture.points().size() == 2)) {
            notes.add("the ghost vertices of an edge that stands alone are left out", body);
        }
        return joined;
    }

    private static boolean isLink(Fixture fixture) {
        return fixture.outline() == Outline.GHOSTED_EDGE || fixture.outline() == Outline.LINK;
    }

    private static boolean continues(Fixture run, Fixture next) {
        return isLink(run)
                && run.outline() == next.outline()
                && run.material().equals(next.material())
                && run.points()
                                .get(run.points().size() - 1)
                                .minus(next.points().get(0))
                                .length()
                        < 1e-6;
    }

    private List<ShapeDef> convex(Fixture fixture, ShapeDef material) {
        List<Vec> points = fixture.points().stream().map(scale::exact).toList();
        points.forEach(point -> Range.POSITION.check("a fixture's point", point));
        double radius = fixture.radius() * scale.pixelsPerMeter();
        if (points.size() == 1) {
            return List.of(
                    material.withShape(new Shape.Circle(size(radius))).withOffset(CaptureScale.rounded(points.get(0))));
        }
        if (points.size() == 2) {
            Vec axis = points.get(1).minus(points.get(0));
            return List.of(
                    turned(material, Shape.Kind.CAPSULE, middle(points), axis, axis.length() + 2 * radius, 2 * radius));
        }
        if (isBox(points)) {
            Vec axis = points.get(1).minus(points.get(0));
            double height = points.get(2).minus(points.get(1)).length();
            return List.of(turned(
                    material,
                    Shape.Kind.BOX,
                    middle(List.of(points.get(0), points.get(2))),
                    axis,
                    axis.length(),
                    height));
        }
        return Outlines.fill(points.stream().map(CaptureScale::rounded).toList(), material);
    }

    private static boolean isBox(List<Vec> corners) {
        if (corners.size() != 4) {
            return false;
        }
        Vec across = corners.get(1).minus(corners.get(0));
        Vec down = corners.get(3).minus(corners.get(0));
        double slack = SQUARE_ENOUGH * Math.min(across.length(), down.length());
        return corners.get(2).minus(corners.get(1)).minus(down).length() <= slack
                && Math.abs(across.dot(down)) <= SQUARE_ENOUGH * across.length() * down.length();
    }

    /** A box or a capsule along an axis. Quarter turns go into the size, so that a level box has no angle. */
    private static ShapeDef turned(
            ShapeDef material, Shape.Kind kind, Vec centre, Vec axis, double length, double thickness) {
        double angle = StrictMath.atan2(axis.y(), axis.x());
        double quarters = Math.rint(angle / (Math.PI / 2));
        double width = size(quarters % 2 == 0 ? length : thickness);
        double height = size(quarters % 2 == 0 ? thickness : length);
        return material.withShape(
                        kind == Shape.Kind.BOX ? new Shape.Box(width, height) : new Shape.Capsule(width, height))
                .withOffset(CaptureScale.rounded(centre))
                .withAngle(CaptureScale.roundedAngle(angle - quarters * Math.PI / 2));
    }

    private static Vec middle(List<Vec> ends) {
        return ends.get(0).plus(ends.get(1)).times(0.5);
    }

    private static double size(double pixels) {
        return Math.max(Shape.MIN_SIZE, CaptureScale.rounded(pixels));
    }

    private List<ShapeDef> line(Fixture fixture, ShapeDef material, CapturedBody body) {
        List<Vec> points = withoutShortEdges(fixture.points());
        if (points.size() < 2) {
            return List.of();
        }
        if (body.type == BodyType.DYNAMIC || material.sensor()) {
            // A scene's chains cannot be dynamic or sensors, and a very thin box acts the same.
            double thickness = Math.max(0.1, THIN * scale.pixelsPerMeter());
            return IntStream.range(1, points.size())
                    .mapToObj(end -> {
                        Vec axis = points.get(end).minus(points.get(end - 1));
                        return turned(
                                material,
                                Shape.Kind.BOX,
                                middle(points.subList(end - 1, end + 1)),
                                axis,
                                axis.length(),
                                thickness);
                    })
                    .toList();
        }
        // Flipping y swaps left and right, and a scene's chain is solid on the same hand as a link.
        if (fixture.outline() == Outline.LINK || !sides.isOpenOnTheLeft(fixture.points(), body)) {
            Collections.reverse(points);
        }
        return chains(points, material);
    }

    /** In pixels. The last point stays, so that a loop stays closed. */
    private List<Vec> withoutShortEdges(List<Vec> meters) {
        double shortest = Math.max(2 * Shape.MIN_SIZE, SHORTEST_EDGE * scale.pixelsPerMeter());
        List<Vec> kept = new ArrayList<>();
        Vec last = scale.point(meters.get(meters.size() - 1));
        for (Vec original : meters.subList(0, meters.size() - 1)) {
            Vec point = scale.point(original);
            if (kept.isEmpty() || !(point.minus(kept.get(kept.size() - 1)).length() < shortest)) {
                kept.add(point);
            }
        }
        while (!kept.isEmpty() && last.minus(kept.get(kept.size() - 1)).length() < shortest) {
            kept.remove(kept.size() - 1);
        }
        kept.add(last);
        return kept;
    }

    /** One chain, or several if there are too many points for one. */
    private static List<ShapeDef> chains(List<Vec> points, ShapeDef material) {
        List<ShapeDef> chains = new ArrayList<>();
        for (int start = 0; start < points.size() - 1; start += Shape.Chain.MAX_POINTS - 1) {
            List<Vec> run = points.subList(start, Math.min(points.size(), start + Shape.Chain.MAX_POINTS));
            boolean loop = run.size() > 3 && run.get(0).equals(run.get(run.size() - 1));
            chains.add(material.withShape(new Shape.Chain(loop ? run.subList(0, run.size() - 1) : run, loop))
                    .withOffset(Bounds.around(run).centre()));
        }
        return chains;
    }
}
