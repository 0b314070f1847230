package org.hantei.web;

/**
 * Sine, cosine and arctangent with the bits of {@link StrictMath}. Java specifies those as the results of fdlibm 5.3, and
 * a browser's own may differ in the last bit. The coefficients and the order of every operation are therefore fdlibm's.
 */
final class Trigonometry {
    /** Beyond this many radians fdlibm reduces an angle in another way, and the browser's own functions are used. */
    static final double LARGEST_EXACT = 0x1p19 * Math.PI / 2;

    /** A quarter turn, cut after 33, 66 and 99 bits: each part, and all that remains after it. */
    private static final double[] QUARTER = {0x1.921fb544p0, 0x1.0b4611a6p-34, 0x1.3198a2ep-69};

    private static final double[] QUARTER_REST = {0x1.0b4611a626331p-34, 0x1.3198a2e037073p-69, 0x1.b839a252049c1p-104};
    private static final double[] SINE = {
        0x1.111111110f8a6p-7,
        -0x1.a01a019c161d5p-13,
        0x1.71de357b1fe7dp-19,
        -0x1.ae5e68a2b9cebp-26,
        0x1.5d93a5acfd57cp-33
    };
    private static final double[] COSINE = {
        0x1.555555555554cp-5,
        -0x1.6c16c16c15177p-10,
        0x1.a01a019cb159p-16,
        -0x1.27e4f809c52adp-22,
        0x1.1ee9ebdb4b1c4p-29,
        -0x1.8fae9be8838d4p-37
    };
    private static final double[] ATAN_ODD = {
        0x1.555555555550dp-2,
        0x1.24924920083ffp-3,
        0x1.745cdc54c206ep-4,
        0x1.10d66a0d03d51p-4,
        0x1.97b4b24760debp-5,
        0x1.0ad3ae322da11p-6
    };
    private static final double[] ATAN_EVEN = {
        -0x1.999999998ebc4p-3,
        -0x1.c71c6fe231671p-4,
        -0x1.3b0f2af749a6dp-4,
        -0x1.dde2d52defd9ap-5,
        -0x1.2b4442c6a6c2fp-5
    };

    /** The arctangents of 0.5, 1, 1.5 and infinity, and what rounding each of them loses. */
    private static final double[] ATAN_BASE = {0x1.dac670561bb4fp-2, Math.PI / 4, 0x1.f730bd281f69bp-1, Math.PI / 2};

    private static final double[] ATAN_REST = {
        0x1.a2b7f222f65e2p-56, 0x1.1a62633145c07p-55, 0x1.007887af0cbbdp-56, 0x1.1a62633145c07p-54
    };

    private Trigonometry() {}

    static double sin(double angle) {
        double size = Math.abs(angle);
        if (size < 0x1p-27 || !(size < LARGEST_EXACT)) {
            return size < 1 ? angle : Math.sin(angle);
        }
        return Math.signum(angle) * sineAfter(0, size);
    }

    static double cos(double angle) {
        double size = Math.abs(angle);
        if (size < 0x1p-27 || !(size < LARGEST_EXACT)) {
            return size < 1 ? 1 : Math.cos(angle);
        }
        return sineAfter(1, size);
    }

    /** The sine of a positive angle plus some quarter turns. The angle is first reduced to a head and a small tail. */
    private static double sineAfter(int quarters, double angle) {
        if (angle < 0x1.921fcp-1) {
            return quarters == 0
                    ? angle
                            + angle
                                    * angle
                                    * angle
                                    * (-0x1.5555555555549p-3 + angle * angle * series(SINE, angle * angle))
                    : cosine(angle, 0);
        }
        int turns = angle < 0x1.2d97cp1 ? 1 : (int) (angle * 0x1.45f306dc9c883p-1 + 0.5);
        double rest = angle - turns * QUARTER[0];
        double excess = turns * QUARTER_REST[0];
        boolean nearMultiple = turns >= 32 || highWord(angle) == highWord(turns * Math.PI / 2);
        for (int part = 1; nearMultiple && part < QUARTER.length; part++) {
            int bitsLost = Math.getExponent(angle) - Math.getExponent(rest - excess);
            if (part == 1 ? turns > 1 && bitsLost <= 16 : turns == 1 || bitsLost <= 49) {
                break;
            }
            double before = rest;
            rest = before - turns * QUARTER[part];
            excess = turns * QUARTER_REST[part] - ((before - rest) - turns * QUARTER[part]);
        }
        double head = rest - excess;
        double tail = (rest - head) - excess;
        int quadrant = (turns + quarters) & 3;
        double value = quadrant % 2 == 0 ? sine(head, tail) : cosine(head, tail);
        return quadrant < 2 ? value : -value;
    }

    private static double sine(double x, double tail) {
        double square = x * x;
        double cube = square * x;
        return Math.abs(x) < 0x1p-27
                ? x
                : x - ((square * (0.5 * tail - cube * series(SINE, square)) - tail) - cube * -0x1.5555555555549p-3);
    }

    private static double cosine(double x, double tail) {
        double size = Math.abs(x);
        double square = x * x;
        // A part of x²/2 that is exact in 1 - part is taken off first, which keeps the rounding error small.
        double part = size < 0x1.33333p-2
                ? 0
                : size >= 0x1.90001p-1 ? 0.28125 : Double.longBitsToDouble((long) highWord(size / 4) << 32);
        return (1 - part) - ((0.5 * square - part) - (square * (square * series(COSINE, square)) - x * tail));
    }

    static double atan2(double y, double x) {
        if (x == 0 || y == 0 || !Double.isFinite(x) || !Double.isFinite(y)) {
            return Math.atan2(y, x);
        }
        int exponentGap = (highWord(Math.abs(y)) - highWord(Math.abs(x))) >> 20;
        double angle = exponentGap > 60 ? Math.PI / 2 : x < 0 && exponentGap < -60 ? 0 : atan(Math.abs(y / x));
        return Math.signum(y) * (x > 0 ? angle : Math.PI - (angle - 2 * ATAN_REST[3]));
    }

    private static double atan(double slope) {
        int base = slope < 0.4375 ? -1 : slope < 0.6875 ? 0 : slope < 1.1875 ? 1 : slope < 2.4375 ? 2 : 3;
        double x =
                switch (base) {
                    case 0 -> (2 * slope - 1) / (2 + slope);
                    case 1 -> (slope - 1) / (slope + 1);
                    case 2 -> (slope - 1.5) / (1 + 1.5 * slope);
                    case 3 -> -1 / slope;
                    default -> slope;
                };
        double square = x * x;
        double fourth = square * square;
        double correction = x * (square * series(ATAN_ODD, fourth) + fourth * series(ATAN_EVEN, fourth));
        return base < 0 ? x - correction : ATAN_BASE[base] - ((correction - ATAN_REST[base]) - x);
    }

    /** A polynomial by Horner's rule, with the constant term first. */
    private static double series(double[] coefficients, double x) {
        double sum = 0;
        for (int i = coefficients.length - 1; i >= 0; i--) {
            sum = coefficients[i] + x * sum;
        }
        return sum;
    }

    private static int highWord(double value) {
        return (int) (Double.doubleToLongBits(value) >> 32);
    }
}
