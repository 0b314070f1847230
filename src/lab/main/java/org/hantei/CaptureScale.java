package org.hantei;

import java.math.BigDecimal;
import java.math.MathContext;
import org.hantei.geometry.Vec;

/** Converts from a game's metres with y up to a scene's pixels with y down, and rounds off the noise of floats. */
record CaptureScale(double pixelsPerMeter) {
    private static final double STEPS_PER_PIXEL = 1e4;
    private static final double STEPS_PER_DEGREE = 1e5;
    private static final MathContext FLOAT_DIGITS = new MathContext(7);

    /** Also for a velocity or an acceleration. */
    Vec point(Vec meters) {
        return rounded(exact(meters));
    }

    Vec exact(Vec meters) {
        return new Vec(meters.x() * pixelsPerMeter, -meters.y() * pixelsPerMeter);
    }

    double length(double meters) {
        return rounded(meters * pixelsPerMeter);
    }

    /** For an inertia or a torque. */
    double squared(double squareMeters) {
        return number(squareMeters * pixelsPerMeter * pixelsPerMeter);
    }

    /** An angle or a spin. Flipping y reverses its sense. */
    static double turn(double radians) {
        return roundedAngle(-radians);
    }

    static double roundedAngle(double radians) {
        return Math.toRadians(Math.rint(Math.toDegrees(radians) * STEPS_PER_DEGREE) / STEPS_PER_DEGREE + 0.0);
    }

    static Vec rounded(Vec pixels) {
        return new Vec(rounded(pixels.x()), rounded(pixels.y()));
    }

    /** Adding zero turns -0 into 0. */
    static double rounded(double pixels) {
        return Math.rint(pixels * STEPS_PER_PIXEL) / STEPS_PER_PIXEL + 0.0;
    }

    /** A number with no unit of length, such as a mass: 0.3 and not 0.30000001192. */
    static double number(double value) {
        return Double.isFinite(value) && value != Math.rint(value)
                ? BigDecimal.valueOf(value).round(FLOAT_DIGITS).doubleValue()
                : value;
    }
}
