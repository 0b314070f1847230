package org.hantei.referee;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.hantei.engine.Queries;
import org.hantei.engine.Range;
import org.hantei.scene.Cast;
import org.hantei.scene.Expectation;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * An expectation beside what was measured. For a group of bodies it shows the one that did worst.
 *
 * @param subject such as {@code runner x} or {@code escapes}
 * @param measured null if the body is no longer in the world, which is a miss
 */
public record Check(String subject, @Nullable Double measured, String expected, boolean passed) {
    static Check ofCast(Expectation expectation, Cast cast, Queries world) {
        Queries.RayHit hit = cast.hitIn(world);
        double value =
                switch (expectation.measure()) {
                    case NORMAL_X -> hit.normal().x();
                    case NORMAL_Y -> hit.normal().y();
                    default -> hit.fraction() * cast.length();
                };
        return judge(
                (cast.shape() == null ? "ray " : "cast ")
                        + expectation.measure().key(),
                value,
                expectation);
    }

    static Check ofBalance(Expectation expectation, Balances balances) {
        double value =
                switch (expectation.measure()) {
                    case ENERGY_GAIN -> balances.energyGain();
                    case MOMENTUM_ERROR -> balances.momentumError();
                    default -> balances.unreportedPushes();
                };
        return judge(expectation.measure().key(), value, expectation);
    }

    static Check of(Expectation expectation, List<RunResult.Body> bodies, Quality quality, long score) {
        String name = expectation.body();
        String measure = expectation.measure().key();
        if (expectation.measure() == Expectation.Measure.JOINT_ERROR_MAX && quality.jointErrorMax() == null) {
            return new Check(measure, null, expectation.wanted(), false);
        }
        if (name == null) {
            return judge(measure, ofRun(expectation.measure(), quality, score), expectation);
        }
        List<RunResult.Body> named =
                bodies.stream().filter(body -> body.actor().answersTo(name)).toList();
        if (expectation.measure() == Expectation.Measure.COUNT) {
            return judge(name + " " + measure, named.size(), expectation);
        }
        return named.stream()
                .max(Comparator.comparingDouble(body -> expectation.missedBy(ofBody(expectation.measure(), body))))
                .map(worst ->
                        judge(worst.actor().name() + " " + measure, ofBody(expectation.measure(), worst), expectation))
                .orElse(new Check(name + " " + measure, null, expectation.wanted(), false));
    }

    /** Such as {@code runner x is 47.383, expected 511 to 517}. */
    public String inWords() {
        return subject + " is " + (measured == null ? "gone" : Range.plain(Double.parseDouble(Text.fixed(measured, 3))))
                + ", expected " + expected;
    }

    private static Check judge(String subject, double value, Expectation expectation) {
        return new Check(subject, value, expectation.wanted(), expectation.missedBy(value) <= 0);
    }

    private static double ofBody(Expectation.Measure measure, RunResult.Body body) {
        return switch (measure) {
            case X -> body.position().x();
            case Y -> body.position().y();
            case VX -> body.velocity().x();
            case VY -> body.velocity().y();
            case ANGLE -> body.angle();
            default -> throw new IllegalArgumentException(measure + " is not a measure of a body");
        };
    }

    private static double ofRun(Expectation.Measure measure, Quality quality, long score) {
        return switch (measure) {
            case OVERLAP_P99 -> quality.overlapP99();
            case OVERLAP_MAX -> quality.overlapMax();
            case OVERLAP_FINAL -> quality.overlapFinal();
            case JOINT_ERROR_MAX -> Objects.requireNonNull(quality.jointErrorMax());
            case WALL_OVERLAP_MAX -> quality.wallOverlapMax();
            case ESCAPES -> quality.escapes();
            case JITTER -> quality.jitter();
            case PEAK_SPEED -> quality.peakSpeed();
            case SCORE -> (double) score;
            default -> throw new IllegalArgumentException(measure + " is not a measure of a run");
        };
    }
}
