package org.hantei.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;

/**
 * One-way platforms for engines whose libraries only offer a veto on each contact. A body and a shape of a platform
 * are judged when they first touch, and the verdict stands until the two part.
 */
public final class OneWay {
    /** A body that began the step no deeper than this, in pixels, is standing on the platform. */
    public static final double FOOTING = 1;

    private Map<Long, Boolean> current = new HashMap<>();
    private Map<Long, Boolean> previous = new HashMap<>();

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
        Map<Long, Boolean> recycled = previous;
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
        return current.computeIfAbsent(
                ((long) a.id() * BodyDef.MAX_SHAPES + a.shape()) * (World.MAX_ID + 1) + b.id(), pair -> {
                    Boolean verdict = previous.get(pair);
                    double sunk = Math.max(0, (b.vy() - a.vy()) * dt);
                    return verdict != null ? verdict : facesUp(normalY) && b.depthIn(a) <= FOOTING + sunk;
                });
    }
}
