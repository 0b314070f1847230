package org.hantei.conformance;

import static org.hantei.conformance.Probe.SKIN;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.hantei.engine.Hits;
import org.hantei.engine.Queries.RayHit;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;

/**
 * Judges the answer to a query by brute force, with the referee's geometry on every body. What lies within a skin of the
 * edge may go either way.
 */
final class QueryOracle {
    private record Part(int id, int shape, Hull hull) {}

    /** A ray, as a hull of one point, or a shape about the origin, with its way and the bodies that it may hit. */
    record Cast(Hull shape, Vec from, Vec to, IntPredicate accepts) {
        Vec centreAt(double fraction) {
            return from.plus(to.minus(from).times(fraction));
        }

        Hull at(double fraction) {
            return new Hull(shape.core().stream().map(centreAt(fraction)::plus).toList(), shape.radius());
        }

        boolean isRay() {
            return shape.radius() == 0 && shape.core().size() == 1;
        }

        @Override
        public String toString() {
            return (isRay() ? "a ray from " : "a shape cast from ") + text(from) + " to " + text(to);
        }
    }

    private final List<Part> parts = new ArrayList<>();
    private final List<Hull> insidesOfChains = new ArrayList<>();

    /** Takes the bodies as they are now. */
    QueryOracle(Probe probe, int idLimit) {
        probe.step(0);
        for (int id = 0; id < idLimit; id++) {
            if (probe.world.contains(id)) {
                Vec at = new Vec(probe.at.x(id), probe.at.y(id));
                List<ShapeDef> shapes = probe.world.definition(id).shapes();
                for (int index = 0; index < shapes.size(); index++) {
                    add(id, index, shapes.get(index), at, probe.at.angle(id));
                }
            }
        }
    }

    private void add(int id, int index, ShapeDef shape, Vec at, double angle) {
        shape.hullsAt(at, angle).forEach(hull -> parts.add(new Part(id, index, hull)));
        if (!shape.shape().isConvex()) {
            insidesOfChains.add(Hull.of(shape.shape(), shape.centreAt(at, angle), angle + shape.angle()));
        }
    }

    /** Each hit names the first of its body's shapes that is in the area. */
    void checkShapes(String query, Hull area, Hits hits) {
        for (int i = 0; i < hits.size(); i++) {
            int id = hits.id(i);
            int shape = hits.shape(i);
            List<Part> own = parts.stream().filter(part -> part.id == id).toList();
            if (own.stream().noneMatch(part -> part.shape == shape && part.hull.depth(area) > -SKIN)
                    || own.stream().anyMatch(part -> part.shape < shape && part.hull.depth(area) > SKIN)) {
                throw new Probe.Breach(
                        query + " names shape " + shape + " of body " + id + ", which is not its first there");
            }
        }
    }

    void checkArea(String query, Hull area, int[] found) {
        for (Part part : parts) {
            if (part.hull.depth(area) > SKIN && IntStream.of(found).noneMatch(id -> id == part.id)) {
                throw new Probe.Breach(query + " misses body " + part.id);
            }
        }
        for (int id : found) {
            if (parts.stream().noneMatch(part -> part.id == id && part.hull.depth(area) > -SKIN)) {
                throw new Probe.Breach(query + " finds body " + id + ", which does not reach it");
            }
        }
    }

    /** Not a cast that starts on a body's very edge, or that could meet a chain from behind. */
    boolean canJudge(Cast cast) {
        Hull start = cast.at(0);
        return parts.stream().allMatch(part -> Math.abs(part.hull.depth(start)) > SKIN)
                && insidesOfChains.stream().allMatch(inside -> inside.depth(start) < -SKIN);
    }

    /** The hits are all that the cast enters, or with {@code onlyTheFirst}, the first of them. */
    void checkCast(Cast cast, List<RayHit> hits, boolean onlyTheFirst) {
        hits.forEach(hit -> checkHit(cast, hit));
        for (Part part : parts) {
            double clearUntil = hits.stream()
                    .filter(hit -> onlyTheFirst || hit.id() == part.id)
                    .mapToDouble(RayHit::fraction)
                    .findFirst()
                    .orElse(1);
            if (cast.accepts.test(part.id) && part.hull.depth(cast.at(0)) < 0 && enters(cast, clearUntil, part.hull)) {
                throw new Probe.Breach(cast + " goes into body " + part.id + " with no hit");
            }
        }
    }

    private void checkHit(Cast cast, RayHit hit) {
        Hull there = cast.at(hit.fraction());
        Hull point = new Hull(List.of(hit.point()), 0);
        List<Hull> touched = parts.stream()
                .filter(part -> part.id == hit.id() && part.shape == hit.shape() && part.hull.depth(cast.at(0)) < 0)
                .map(Part::hull)
                .filter(hull -> Math.abs(hull.depth(there)) <= SKIN)
                .toList();
        String subject = cast + " hits body " + Probe.name(hit.id(), hit.shape());
        if (touched.isEmpty()) {
            throw new Probe.Breach(
                    subject + " at " + text(cast.centreAt(hit.fraction())) + ", where it does not enter it");
        }
        if (there.depth(point) < -SKIN || touched.stream().allMatch(hull -> Math.abs(hull.depth(point)) > SKIN)) {
            throw new Probe.Breach(subject + " at the point " + text(hit.point()) + ", which is not on both");
        }
        // The line through the point, across the normal, has the body on one side and the shape on the other.
        if (!(Math.abs(hit.normal().length() - 1) < 0.01)
                || overhang(there, hit.point(), hit.normal().times(-1)) > SKIN
                || touched.stream().allMatch(hull -> overhang(hull, hit.point(), hit.normal()) > SKIN)) {
            throw new Probe.Breach(subject + " with the normal " + text(hit.normal()) + ", which is not its surface's");
        }
    }

    private static double overhang(Hull hull, Vec point, Vec normal) {
        return hull.extent(normal) - point.dot(normal);
    }

    private static boolean enters(Cast cast, double until, Hull body) {
        Bounds swept = cast.at(0).bounds().union(cast.at(until).bounds());
        Bounds both = swept.union(body.bounds());
        if (until == 0
                || both.width() > swept.width() + body.bounds().width()
                || both.height() > swept.height() + body.bounds().height()) {
            return false;
        }
        if (cast.isRay()) {
            return new Hull(List.of(cast.from, cast.centreAt(until)), 0).depth(body) > SKIN;
        }
        // The depth of two convex shapes rises and then falls along a line, so a ternary search finds its peak.
        double low = 0;
        double high = until;
        for (int round = 0; round < 20; round++) {
            double third = (high - low) / 3;
            if (body.depth(cast.at(low + third)) < body.depth(cast.at(high - third))) {
                low += third;
            } else {
                high -= third;
            }
        }
        return body.depth(cast.at(low)) > SKIN;
    }

    static String text(Vec point) {
        return String.format(Locale.ROOT, "(%.2f, %.2f)", point.x(), point.y());
    }
}
