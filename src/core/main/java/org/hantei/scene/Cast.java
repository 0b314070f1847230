package org.hantei.scene;

import java.util.Optional;
import org.hantei.engine.Queries;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A query that an expectation makes after the last tick.
 *
 * @param shape what is cast, or null for a ray
 */
public record Cast(@Nullable Shape shape, Vec from, Vec to) {
    /** The first hit. A miss goes the whole way, and has a normal of zero. */
    public Queries.RayHit hitIn(Queries world) {
        Optional<Queries.RayHit> hit =
                shape == null ? world.castRay(from, to, id -> true) : world.castShape(shape, from, to, id -> true);
        return hit.orElse(new Queries.RayHit(-1, 1, to, Vec.ZERO));
    }

    public double length() {
        return to.minus(from).length();
    }
}
