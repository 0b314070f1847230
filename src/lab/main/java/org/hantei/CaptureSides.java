package org.hantei;

import java.util.List;
import java.util.stream.IntStream;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.Outlines;

/**
 * Decides which way a two-sided line faces. Box2D 2 stops bodies on both sides of a chain, so a game's points may run
 * either way, but other engines and the referee stop only what comes from the front. Points are in metres, with y up.
 */
final class CaptureSides {
    /** This many dynamic bodies show where the game is played. More would make a level of many loops slow. */
    private static final int SAMPLES = 16;

    private final List<Vec> movers;
    private final Vec middle;
    private final double top;

    CaptureSides(List<CapturedBody> bodies) {
        List<Vec> all = bodies.stream()
                .filter(body -> body.type == BodyType.DYNAMIC)
                .map(body -> inWorld(body.mass.centre(), body))
                .toList();
        int count = Math.min(SAMPLES, all.size());
        movers = IntStream.range(0, count)
                .mapToObj(i -> all.get(i * all.size() / count))
                .toList();
        middle = movers.stream().reduce(Vec.ZERO, Vec::plus).times(1.0 / Math.max(1, count));
        top = bodies.stream()
                .flatMapToDouble(body -> body.fixtures.stream()
                        .flatMap(fixture -> fixture.points().stream())
                        .mapToDouble(point -> inWorld(point, body).y()))
                .max()
                .orElse(0);
    }

    private static Vec inWorld(Vec local, CapturedBody body) {
        return local.rotated(body.angle).plus(body.position);
    }

    /** Whether the open space is on the left of someone who follows the points. */
    boolean isOpenOnTheLeft(List<Vec> local, CapturedBody body) {
        List<Vec> points = local.stream().map(point -> inWorld(point, body)).toList();
        Vec chord = points.get(points.size() - 1).minus(points.get(0));
        Bounds bounds = Bounds.around(points);
        // A loop, or a cup whose ends nearly meet, is open on the inside if that is where bodies are.
        boolean holdsABody = movers.stream().anyMatch(mover -> encloses(points, mover));
        if (chord.length() == 0 || (holdsABody && Math.abs(chord.x()) < bounds.width() / 2)) {
            return (Outlines.area(points) > 0) == holdsABody;
        }
        if (Math.abs(chord.y()) > 2 * Math.abs(chord.x())) {
            return chord.cross(middle.minus(points.get(0))) >= 0;
        }
        boolean ceiling = bounds.maxY() >= top - 1e-3
                && !movers.isEmpty()
                && movers.stream().allMatch(mover -> mover.y() < bounds.minY());
        return (chord.x() > 0) != ceiling;
    }

    /** By counting the edges that a ray crosses. */
    private static boolean encloses(List<Vec> outline, Vec point) {
        boolean inside = false;
        for (int i = 0; i < outline.size(); i++) {
            Vec from = outline.get(i);
            Vec to = outline.get((i + 1) % outline.size());
            if ((from.y() > point.y()) != (to.y() > point.y())) {
                inside ^= point.x() < from.x() + (point.y() - from.y()) / (to.y() - from.y()) * (to.x() - from.x());
            }
        }
        return inside;
    }
}
