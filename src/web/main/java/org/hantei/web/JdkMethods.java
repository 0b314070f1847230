package org.hantei.web;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JDK's methods that TeaVM 0.16 lacks or computes differently, written to the JDK's specification. */
final class JdkMethods {
    /** {@link JvmSemantics} calls this method in place of the one of the same name in these classes. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface Replaces {
        Class<?>[] value();

        /** The replaced method's name, if it differs. */
        String name() default "";
    }

    private JdkMethods() {}

    @Replaces(StrictMath.class)
    static double sin(double angle) {
        return Trigonometry.sin(angle);
    }

    @Replaces(StrictMath.class)
    static double cos(double angle) {
        return Trigonometry.cos(angle);
    }

    @Replaces(StrictMath.class)
    static double atan2(double y, double x) {
        return Trigonometry.atan2(y, x);
    }

    @Replaces({Math.class, StrictMath.class})
    static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    @Replaces({Math.class, StrictMath.class})
    static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    /** A half goes to the even neighbour. Adding 2^52 leaves no bits for a fraction, so the addition does the rounding. */
    @Replaces({Math.class, StrictMath.class})
    static double rint(double value) {
        double size = Math.abs(value);
        double rounded = size < 0x1p52 ? (size + 0x1p52) - 0x1p52 : size;
        return Math.signum(value) * rounded;
    }

    /** A half goes up, for a negative number too. */
    @Replaces({Math.class, StrictMath.class})
    static long round(double value) {
        double below = Math.floor(value);
        return (long) (value - below >= 0.5 ? below + 1 : below);
    }

    @Replaces(
            value = {Math.class, StrictMath.class},
            name = "IEEEremainder")
    static double ieeeRemainder(double value, double divisor) {
        double size = Math.abs(divisor);
        double rest = value % (2 * size);
        return rest - rint(rest / size) * size;
    }

    @Replaces(Random.class)
    static int nextInt(Random random, int bound) {
        int bits = random.nextInt() >>> 1;
        if ((bound & (bound - 1)) == 0) {
            return (int) ((bound * (long) bits) >> 31);
        }
        while (bits - bits % bound + (bound - 1) < 0) {
            bits = random.nextInt() >>> 1;
        }
        return bits % bound;
    }

    /** Kahan's compensated sum. */
    @Replaces(DoubleStream.class)
    static double sum(DoubleStream values) {
        double sum = 0;
        double excess = 0;
        double plain = 0;
        for (PrimitiveIterator.OfDouble each = values.iterator(); each.hasNext(); ) {
            double value = each.nextDouble();
            double next = sum + (value - excess);
            excess = (next - sum) - (value - excess);
            sum = next;
            plain += value;
        }
        return Double.isFinite(plain) ? sum - excess : plain;
    }

    @Replaces(Matcher.class)
    @SuppressWarnings("JdkObsolete") // TeaVM's Matcher takes no StringBuilder.
    static String replaceAll(Matcher matcher, Function<MatchResult, String> replacer) {
        StringBuffer text = new StringBuffer();
        for (matcher.reset(); matcher.find(); ) {
            matcher.appendReplacement(text, replacer.apply(matcher));
        }
        return matcher.appendTail(text).toString();
    }

    @Replaces(Stream.class)
    static <T> Stream<T> ofNullable(@Nullable T value) {
        return value == null ? Stream.empty() : Stream.of(value);
    }

    @Replaces(Character.class)
    static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }
}
