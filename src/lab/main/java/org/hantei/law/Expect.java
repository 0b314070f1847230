package org.hantei.law;

import java.util.List;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.Expectation;
import org.jspecify.annotations.Nullable;

/** Makes expectations. Limits are rounded outward to two decimals, so that the scene file is easy to read. */
final class Expect {
    private Expect() {}

    static Expectation between(@Nullable String body, Expectation.Measure measure, double min, double max) {
        return new Expectation(body, measure, Math.floor(100 * min) / 100, Math.ceil(100 * max) / 100);
    }

    static Expectation atMost(Expectation.Measure measure, double max) {
        return between(null, measure, Double.NEGATIVE_INFINITY, max);
    }

    /** How far a value is outside a range, in units of half its width, or of its one limit. */
    static double severity(Expectation range, double value) {
        double tolerance = Double.isFinite(range.min()) ? (range.max() - range.min()) / 2 : range.max();
        return range.missedBy(value) / (tolerance > 0 ? tolerance : 1);
    }

    static List<Expectation> inside(String body, Bounds bounds) {
        return List.of(
                between(body, Expectation.Measure.X, bounds.minX(), bounds.maxX()),
                between(body, Expectation.Measure.Y, bounds.minY(), bounds.maxY()));
    }

    static List<Expectation> near(String body, Vec point, double tolerance) {
        return inside(body, Bounds.centredOn(point, 2 * tolerance, 2 * tolerance));
    }
}
