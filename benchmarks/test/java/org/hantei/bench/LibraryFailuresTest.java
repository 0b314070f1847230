package org.hantei.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.bench.direct.DirectEngine;
import org.hantei.bench.direct.DirectWorld;
import org.hantei.engine.Engines;
import org.hantei.engine.Entrant;
import org.hantei.engine.JointDef;
import org.hantei.engine.Rig;
import org.hantei.geometry.Vec;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each failure on the scorecard happens again with no adapter in between, so it is the library's own. */
class LibraryFailuresTest {
    static Stream<String> libraries() {
        return DirectWorld.ENGINES.stream()
                .filter(id -> Engines.named(id).unavailableBecause().isEmpty());
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void everyFailureIsReproducedStraightAgainstTheLibrary(String library) {
        Entrant adapter = Entrant.parse(library);
        List<RunPlan> failed = Scenes.TRIALS.stream()
                .map(trial -> RunPlan.of(Setup.of(Scenes.load(trial))))
                .filter(plan -> !Runner.run(plan, adapter).passed())
                .toList();
        assertThat(failed).isNotEmpty().allSatisfy(plan -> {
            RunResult direct = Runner.run(plan, DirectEngine.inPlaceOf(adapter));
            assertThat(direct.problem()).as(plan.setup().scene().name()).isNull();
            assertThat(missed(direct))
                    .as(plan.setup().scene().name())
                    .containsAnyElementsOf(missed(Runner.run(plan, adapter)));
        });
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void theBaselineRunsTheSameWorkloads(String library) {
        for (String scene : List.of("crowd", "horde")) {
            Setup setup = Setup.of(Scenes.load(scene), 60, 1);
            Entrant entrant = Entrant.parse(library);
            try (Simulation adapted = new Simulation(setup, entrant);
                    Simulation direct = new Simulation(setup, DirectEngine.inPlaceOf(entrant))) {
                while (adapted.ticks() < 120) {
                    adapted.tick(Input.NOBODY);
                    direct.tick(Input.NOBODY);
                    for (int id = 0;
                            adapted.ticks() == 15 && id < setup.actors().size();
                            id++) {
                        assertThat(direct.actors()
                                        .position(id)
                                        .minus(adapted.actors().position(id))
                                        .length())
                                .isLessThan(0.5);
                    }
                }
                assertThat(direct.score()).as(scene).isCloseTo(adapted.score(), within(2L));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"false, true", "true, false"})
    void jbox2dSkipsNewContactsUntilRepaired(boolean repair, boolean tunnels) {
        try (Rig rig = new Rig(
                        "jbox2d:repair=" + repair, 0, Rig.moving(Rig.box(0, 0, 4, 4), 3000, 0), Rig.wall(25, 0, 2, 100))
                .step(3)) {
            assertThat(rig.at.x(0) > 25).isEqualTo(tunnels);
        }
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, true"})
    void dyn4jFlingsASmallBobUntilRepaired(boolean repair, boolean passes) {
        RunPlan pendulum = RunPlan.of(Setup.of(Scenes.load("pendulum")));
        assertThat(Runner.run(pendulum, Entrant.parse("dyn4j:repair=" + repair)).passed())
                .isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource({"0, 180, 200", "-180, 0, -200", "-180, 180, 400", "-180, 180, -90", "-10, 179, 300", "-30, 90, 200"})
    void aRepairedDyn4jHingeStopsAtItsLimitHoweverNearHalfATurn(double lower, double upper, double speed) {
        assertThat(lidAngle("dyn4j:repair=true", lower, upper, speed))
                .isCloseTo(speed > 0 ? upper : lower, within(3.0));
    }

    @Test
    void dyn4jAsShippedPassesALimitOfHalfATurn() {
        assertThat(lidAngle("dyn4j", 0, 180, 200)).isNotCloseTo(180, within(3.0));
    }

    /** In degrees, counting whole turns, after a motor has driven the lid for three seconds. */
    private static double lidAngle(String engine, double lower, double upper, double speed) {
        try (Rig rig =
                new Rig(engine, 0, Rig.wall(0, 0, 4, 4), Rig.box(30, 0, 60, 8).withRotates(true))) {
            rig.world.addJoint(
                    0,
                    JointDef.hinge(0, 1, Vec.ZERO)
                            .withLimits(Math.toRadians(lower), Math.toRadians(upper))
                            .withMotor(Math.toRadians(speed), 100_000));
            double turned = 0;
            for (int tick = 0; tick < 180; tick++) {
                turned += Math.IEEEremainder(rig.step(1).at.angle(1) - turned, 2 * Math.PI);
            }
            return Math.toDegrees(turned);
        }
    }

    /** Which of a group did worst may differ, so the number is dropped. */
    private static List<String> missed(RunResult result) {
        return result.missed().stream()
                .map(check -> check.subject().replaceFirst("\\.\\d+", ""))
                .toList();
    }
}
