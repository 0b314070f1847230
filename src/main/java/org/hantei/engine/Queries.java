package org.hantei.engine;

import java.util.Optional;
import java.util.function.IntPredicate;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** Optional: a world that can be asked what is where. Sensors are found too. */
public interface Queries {
    /** The ids of the bodies that overlap or touch an area, in ascending order. */
    int[] bodiesIn(Bounds area);

    /** The first accepted body that a line segment enters. A body that holds {@code from} is not entered. */
    Optional<RayHit> castRay(Vec from, Vec to, IntPredicate acceptsId);

    /** Where a ray met a body: {@code fraction} of the way along, on a surface facing {@code normal}. */
    record RayHit(int id, double fraction, Vec point, Vec normal) {}
}
