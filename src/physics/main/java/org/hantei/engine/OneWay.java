package org.hantei.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * One-way platforms for engines whose libraries only offer a veto on each contact. A body and a shape of a platform
 * are judged when they first touch, and the verdict stands until the two part. Fixed, level boxes of one height count as
 * one shape, so that a row of tiles acts as one ledge.
 */
public final class OneWay {
    /** A body that began the step no deeper than this, in pixels, is standing on the platform. */
    public static final double FOOTING = 1;

    /** A body, with one shape of one platform or else with the row of tiles whose top is at {@code top}. */
    private record Pair(int body, int platform, int shape, double top) {
        static Pair of(Party platform, int body) {
            ShapeDef ledge = platform.body.shapes().get(platform.shape);
            boolean tile = platform.body.type() == BodyType.STATIC
                    && ledge.shape().kind() == Shape.Kind.BOX
                    && platform.angle + ledge.angle() == 0;
            return tile
                    ? new Pair(
                            body,
                            -1,
                            -1,
                            Math.rint(16
                                            * ledge.boundsAt(platform.position, platform.angle)
                                                    .minY())
                                    / 16)
                    : new Pair(body, platform.id, platform.shape, 0);
        }
    }

    private Map<Pair, Boolean> current = new HashMap<>();
    private Map<Pair, Boolean> previous = new HashMap<>();

    private final Vec down;

    /** For a world in which up is toward smaller y. */
    public OneWay() {
        this(Vec.ZERO);
    }

    /** For platforms whose solid side faces against gravity. Give it normals and velocities through {@link #downward}. */
    public OneWay(Vec gravity) {
        down = down(gravity);
    }

    /** The unit vector along gravity, or along y where there is none. */
    public static Vec down(Vec gravity) {
        double length = gravity.length();
        return length == 0 ? new Vec(0, 1) : new Vec(gravity.x() / length, gravity.y() / length);
    }

    /** The downward component of a vector. Every {@code normalY} and {@code vy} in this class is one. */
    public double downward(double x, double y) {
        return x * down.x() + y * down.y();
    }

    /** Whether a normal that points out of a platform points up enough to stand on. */
    public static boolean facesUp(double normalY) {
        return normalY < -0.5;
    }

    /** Call before each step. */
    public void nextStep() {
        Map<Pair, Boolean> recycled = previous;
        previous = current;
        current = recycled;
        current.clear();
    }

    /** One of two bodies that touch, in pixels, with the index of its shape that touches. */
    public record Party(int id, BodyDef body, int shape, Vec position, double angle, double vy) {
        /** For a body of one shape. */
        public Party(int id, BodyDef body, Vec position, double angle, double vy) {
            this(id, body, 0, position, angle, vy);
        }

        /** All of this body's shapes count, so that it cannot hang from a platform by its head. */
        private double depthIn(Party platform) {
            ShapeDef ledge = platform.body.shapes().get(platform.shape);
            List<Hull> parts = ledge.hullsAt(platform.position, platform.angle);
            return body.shapes().stream()
                    .filter(own -> !own.sensor() && own.accepts(ledge))
                    .flatMap(own -> own.hullsAt(position, angle).stream())
                    .flatMapToDouble(hull -> parts.stream().mapToDouble(part -> part.depth(hull)))
                    .max()
                    .orElse(0);
        }
    }

    /** Whether a contact is solid. One of the two is a platform, and the normal points from {@code a} to {@code b}. */
    public boolean holds(Party a, Party b, double normalY, double dt) {
        if (!a.body().oneWay()) {
            return holds(b, a, -normalY, dt);
        }
        Pair pair = Pair.of(a, b.id());
        Boolean verdict = previous.get(pair);
        double sunk = Math.max(0, (b.vy() - a.vy()) * dt);
        boolean solid = verdict != null ? verdict : facesUp(normalY) && b.depthIn(a) <= FOOTING + sunk;
        // The side of the next tile in a row is no wall.
        return current.merge(pair, solid, Boolean::logicalOr) && (pair.platform >= 0 || facesUp(normalY));
    }
}
