package org.hantei.experiment;

import java.util.List;
import java.util.Map;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Vec;
import org.hantei.referee.Quality;
import org.hantei.scene.Actor;
import org.jspecify.annotations.Nullable;

/**
 * What one engine made of a plan.
 *
 * @param problem why the status is not OK
 * @param measured null unless the status is OK
 */
public record RunResult(
        Entrant entrant,
        Status status,
        List<String> approximated,
        @Nullable Problem problem,
        @Nullable Measured measured) {
    public enum Status {
        OK,
        FAILED,
        UNSUPPORTED
    }

    public record Problem(int tick, String cause) {}

    public record Millis(double mean, double p50, double p99) {}

    /** A body at the last tick. Its width and height are its bounds, and its angle is in degrees. */
    public record Body(Actor actor, Vec position, Vec size, Vec velocity, double angle) {}

    /** Counters and phase times are the engine's own, as means per measured tick. */
    public record Measured(
            String stateHash,
            Millis step,
            double commandMillis,
            double readMillis,
            @Nullable Double stepBytes,
            Map<String, Double> counters,
            Map<String, Double> phaseMillis,
            Quality quality,
            long score,
            List<Check> checks,
            List<Body> bodies) {}

    public List<Check> missed() {
        return measured == null
                ? List.of()
                : measured.checks().stream().filter(check -> !check.passed()).toList();
    }

    public boolean passed() {
        return status == Status.OK && missed().isEmpty();
    }
}
