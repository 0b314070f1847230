package org.hantei.engine.aabb.body;

/**
 * Comparisons with no branch. In a crowd each is a coin toss, and a wrong guess costs more than the work around it.
 * {@code Math.max} has no branch either, but pays several instructions for its care over NaN and -0.0.
 */
public final class Branchless {
    private Branchless() {}

    /** {@code max(0, value)}. */
    public static double positivePart(double value) {
        return 0.5 * (value + Math.abs(value));
    }

    /** {@code min(a, b)}, but for rounding. It is exactly {@code a} if that is less. */
    public static double least(double a, double b) {
        return a - positivePart(a - b);
    }

    /** The value, held between {@code -limit} and {@code limit}. */
    public static double clamp(double value, double limit) {
        return 0.5 * (Math.abs(value + limit) - Math.abs(value - limit));
    }

    /** How far the value lies outside {@code -limit} to {@code limit}, with its sign. Inside, it is exactly zero. */
    public static double beyond(double value, double limit) {
        double above = value - limit;
        double below = value + limit;
        return 0.5 * ((above + Math.abs(above)) + (below - Math.abs(below)));
    }

    /** The square of a point's distance from a box round the origin. */
    public static double squaredBeyond(double x, double y, double halfX, double halfY) {
        double pastX = positivePart(Math.abs(x) - halfX);
        double pastY = positivePart(Math.abs(y) - halfY);
        return pastX * pastX + pastY * pastY;
    }

    /** The square, with the value's sign. */
    public static double signedSquare(double value) {
        return value * Math.abs(value);
    }

    /** Negative just when the value is, so that several comparisons can be combined before one branch. */
    public static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }

    /** 1 if any is negative, else 0. */
    public static int anyNegative(double a, double b, double c, double d) {
        return (int) ((bits(a) | bits(b) | bits(c) | bits(d)) >>> 63);
    }
}
