package org.hantei.law;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Vec;
import org.hantei.referee.CheckText;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;

/**
 * What the laws need of one run. It travels from a child JVM as JSON.
 *
 * @param problem set if the run did not finish
 * @param lostJvm whether the run hung or crashed its JVM
 * @param missed each expectation that was not met, in words
 * @param severity the worst miss, in units of its tolerance
 * @param overlap the run's {@code overlapP99}
 * @param positions where each dynamic body ended, by name. It is empty for a large scene
 */
record Reading(
        @Nullable String problem,
        boolean lostJvm,
        List<String> missed,
        double severity,
        double overlap,
        Map<String, Vec> positions) {
    private static final int MOST_POSITIONS = 16;

    /** Runs a scene from the text of its file, so that a file which is written later gives the same bits. */
    static Reading of(String text, Entrant entrant) {
        Scene scene = Scenes.parse("law", text);
        RunResult result = Runner.run(RunPlan.of(Setup.of(scene)), entrant);
        RunResult.Measured measured = result.measured();
        if (measured == null) {
            RunResult.Problem problem = Objects.requireNonNull(result.problem());
            return unfinished("It failed at tick " + problem.tick() + ": " + problem.cause() + ".", false);
        }
        List<RunResult.Body> dynamic = measured.bodies().stream()
                .filter(body -> body.actor().body().type() == BodyType.DYNAMIC)
                .toList();
        return new Reading(
                null,
                false,
                result.missed().stream().map(CheckText::of).toList(),
                IntStream.range(0, measured.checks().size())
                        .mapToDouble(index -> Expect.severity(
                                scene.expectations().get(index),
                                Objects.requireNonNull(
                                        measured.checks().get(index).measured())))
                        .max()
                        .orElse(0),
                measured.quality().overlapP99(),
                dynamic.stream()
                        .limit(dynamic.size() > MOST_POSITIONS ? 0 : MOST_POSITIONS)
                        .collect(Collectors.toMap(body -> body.actor().name(), RunResult.Body::position)));
    }

    static Reading unfinished(String problem, boolean lostJvm) {
        return new Reading(problem, lostJvm, List.of(), 0, 0, Map.of());
    }

    Vec positionOf(String body) {
        return Objects.requireNonNull(positions.get(body), body);
    }
}
