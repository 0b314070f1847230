package org.hantei.referee;

import java.util.List;
import java.util.Map;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Vec;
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

    /**
     * Bodies that are not where the game needs them, through the level's fault or the engine's.
     *
     * @param leftLevel how many fell or strayed out of the level
     * @param cutOff how many that chase round the walls had no way to their target at the last tick
     */
    public record Strays(int leftLevel, int cutOff) {}

    /**
     * Counters and phase times are the engine's own, as means per measured tick.
     *
     * @param cost a tick's commands, step and read-out together: all that the engine costs a game
     */
    public record Measured(
            String stateHash,
            Millis step,
            Millis cost,
            double commandMillis,
            double readMillis,
            @Nullable Double stepBytes,
            Map<String, Double> counters,
            Map<String, Double> phaseMillis,
            Quality quality,
            Strays strays,
            long score,
            List<Check> checks,
            List<Body> bodies) {}

    /** For keeping many results of a large scene. */
    public RunResult withoutBodies() {
        return measured == null ? this : withTimes(measured.step, measured.cost);
    }

    /** The same run with times from another clock, and without its bodies. */
    public RunResult withTimes(Millis step, Millis cost) {
        Measured all = measured;
        return all == null
                ? this
                : new RunResult(
                        entrant,
                        status,
                        approximated,
                        problem,
                        new Measured(
                                all.stateHash,
                                step,
                                cost,
                                all.commandMillis,
                                all.readMillis,
                                all.stepBytes,
                                all.counters,
                                all.phaseMillis,
                                all.quality,
                                all.strays,
                                all.score,
                                all.checks,
                                List.of()));
    }

    public List<Check> missed() {
        return measured == null
                ? List.of()
                : measured.checks().stream().filter(check -> !check.passed()).toList();
    }

    public boolean passed() {
        return status == Status.OK && missed().isEmpty();
    }
}
