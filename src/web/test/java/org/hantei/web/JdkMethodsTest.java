package org.hantei.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The script's stand-ins for the JDK's methods, against the JDK's own. */
class JdkMethodsTest {
    private final Random random = new Random(1);

    /** Numbers of every size, halves, and the doubles round each eighth of a turn, where an angle loses most bits. */
    private double[] numbers() {
        return Stream.of(
                        DoubleStream.of(0, Double.MIN_VALUE, 0.3, 0.78125, 0.49999999999999994, Double.NaN),
                        random.doubles(100_000, 0, 8),
                        random.doubles(50_000, -40, 19).map(power -> Math.pow(2, power)),
                        IntStream.range(0, 100).mapToDouble(whole -> whole + 0.5),
                        IntStream.range(1, 3000).boxed().flatMapToDouble(eighths -> {
                            double angle = eighths * Math.PI / 4;
                            return DoubleStream.of(
                                    Math.nextDown(angle), angle, Math.nextUp(angle), angle + 1e-7, angle - 1e-12);
                        }))
                .flatMapToDouble(each -> each)
                .flatMap(value -> DoubleStream.of(value, -value))
                .toArray();
    }

    private void assertSameBits(DoubleUnaryOperator ours, DoubleUnaryOperator jdk) {
        assertThat(DoubleStream.of(numbers())
                        .filter(value -> Double.compare(ours.applyAsDouble(value), jdk.applyAsDouble(value)) != 0)
                        .limit(5))
                .isEmpty();
    }

    @Test
    void trigonometry() {
        assertSameBits(JdkMethods::sin, StrictMath::sin);
        assertSameBits(JdkMethods::cos, StrictMath::cos);
        for (double other : new double[] {1, -1, 0, 3.7, -0.01, 1e20, -1e-20}) {
            assertSameBits(y -> JdkMethods.atan2(y, other), y -> StrictMath.atan2(y, other));
            assertSameBits(x -> JdkMethods.atan2(other, x), x -> StrictMath.atan2(other, x));
        }
        assertSameBits(JdkMethods::toRadians, Math::toRadians);
        assertSameBits(JdkMethods::toDegrees, Math::toDegrees);
    }

    @Test
    void rounding() {
        assertSameBits(JdkMethods::rint, Math::rint);
        assertSameBits(JdkMethods::round, Math::round);
        assertSameBits(
                value -> 0.0 + JdkMethods.ieeeRemainder(value, 360), value -> 0.0 + Math.IEEEremainder(value, 360));
        assertSameBits(value -> JvmSemantics.Arithmetic.toInt(value * 1e9), value -> (int) (value * 1e9));
        assertSameBits(value -> JvmSemantics.Arithmetic.toLong(value * 1e18), value -> (long) (value * 1e18));
    }

    @Test
    void randomIntegers() {
        Random ours = new Random(7);
        Random jdk = new Random(7);
        for (int bound : IntStream.concat(IntStream.rangeClosed(1, 2000), random.ints(2000, 1, Integer.MAX_VALUE))
                .toArray()) {
            assertThat(JdkMethods.nextInt(ours, bound)).isEqualTo(jdk.nextInt(bound));
        }
    }

    @Test
    void sums() {
        for (int length = 0; length < 500; length++) {
            double[] values = random.doubles(length, -3, 9)
                    .map(power -> Math.pow(10, power))
                    .toArray();
            assertThat(JdkMethods.sum(DoubleStream.of(values)))
                    .isEqualTo(DoubleStream.of(values).sum());
        }
    }

    @Test
    void replacingByAFunction() {
        assertThat(JdkMethods.replaceAll(
                        Pattern.compile("_(.)").matcher("a_b_c!"), match -> "<" + match.group(1) + ">"))
                .isEqualTo("a<b><c>!");
    }
}
