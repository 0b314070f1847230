package org.hantei.engine;

import java.util.HashMap;
import java.util.Map;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;

/**
 * One-way platforms for engines whose libraries only offer a veto on each contact. A pair is judged when it first
 * touches, and the verdict stands until the two part.
 */
public final class OneWay {
    /** A body that began the step no deeper than this, in pixels, is standing on the platform. */
    public static final double FOOTING = 1;

    private Map<Long, Boolean> current = new HashMap<>();
    private Map<Long, Boolean> previous = new HashMap<>();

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

    /** One of two bodies that touch, in pixels. */
    public record Party(int id, BodyDef body, Vec position, double angle, double vy) {
        private double depthIn(Party platform) {
            Hull hull = Hull.of(body.shape(), position, angle);
            return Hull.partsOf(platform.body.shape(), platform.position, platform.angle).stream()
                    .mapToDouble(part -> part.depth(hull))
                    .max()
                    .orElseThrow();
        }
    }

    /** Whether a contact is solid. One of the two is a platform, and the normal points from {@code a} to {@code b}. */
    public boolean holds(Party a, Party b, double normalY, double dt) {
        if (!a.body().oneWay()) {
            return holds(b, a, -normalY, dt);
        }
        return current.computeIfAbsent((long) a.id() << 32 | b.id(), pair -> {
            Boolean verdict = previous.get(pair);
            double sunk = Math.max(0, (b.vy() - a.vy()) * dt);
            return verdict != null ? verdict : facesUp(normalY) && b.depthIn(a) <= FOOTING + sunk;
        });
    }
}
