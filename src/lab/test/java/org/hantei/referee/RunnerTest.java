package org.hantei.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.hantei.engine.Entrant;
import org.hantei.engine.FaultyEngine;
import org.hantei.engine.OnEveryEngine;
import org.hantei.experiment.Comparison;
import org.hantei.experiment.Progress;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunnerTest {
    private static final RunPlan ARENA = new RunPlan(Setup.of(Scenes.load("arena"), 40, 1), 120, 0);

    @ParameterizedTest
    @CsvSource({"throw, the solver gave up", "nan, NaN"})
    void aFailureHasItsTickAndCauseAndTheOthersFinish(String fault, String cause) {
        Comparison comparison =
                Comparison.run(ARENA, List.of(FaultyEngine.with(fault), Entrant.parse("aabb")), Progress.SILENT);
        assertThat(comparison.runs())
                .extracting(RunResult::status)
                .containsExactly(RunResult.Status.FAILED, RunResult.Status.OK);
        assertThat(comparison.runs().get(0).problem().tick()).isEqualTo(4);
        assertThat(comparison.runs().get(0).problem().cause()).contains(cause);
        assertThat(comparison.anyFailed()).isTrue();
    }

    @Test
    void whatAnEngineLacksIsSaid() {
        RunPlan rolling = RunPlan.of(Setup.of(Scenes.load("rolling-ball")));
        assertThat(Runner.run(rolling, FaultyEngine.with("none")).status()).isEqualTo(RunResult.Status.UNSUPPORTED);
        assertThat(Runner.run(rolling, Entrant.parse("aabb")).approximated()).contains("rotation");
    }

    @OnEveryEngine
    void theSameSeedGivesTheSameRunAndAnotherDoesNot(String engine) {
        String hash = Runner.run(ARENA, Entrant.parse(engine)).measured().stateHash();
        assertThat(Runner.run(ARENA, Entrant.parse(engine)).measured().stateHash())
                .isEqualTo(hash);
        assertThat(Runner.run(new RunPlan(Setup.of(Scenes.load("arena"), 40, 2), 120, 0), Entrant.parse(engine))
                        .measured()
                        .stateHash())
                .isNotEqualTo(hash);
    }

    @OnEveryEngine
    void theGamesScore(String engine) {
        assertThat(Runner.run(RunPlan.of(Setup.of(Scenes.load("flappy"))), Entrant.parse(engine))
                        .measured()
                        .score())
                .isEqualTo(8);
        assertThat(Runner.run(RunPlan.of(Setup.of(Scenes.load("shooter"))), Entrant.parse(engine))
                        .measured()
                        .score())
                .isBetween(30L, 45L);
    }

    @Test
    void settlingTicksAreLeftOutOfEveryMeasure() {
        Setup pile = Setup.of(Scenes.load("spawn-pile"));
        assertThat(Runner.run(new RunPlan(pile, 300, 0), Entrant.parse("aabb"))
                        .measured()
                        .quality()
                        .overlapMax())
                .isGreaterThan(5);
        assertThat(Runner.run(new RunPlan(pile, 300, 290), Entrant.parse("aabb"))
                        .measured()
                        .quality()
                        .overlapMax())
                .isLessThan(1);
    }

    @Test
    void aGroupIsJudgedByItsWorstAndAMissingBodyIsAMiss() {
        Scene scene = Scenes.parse("test", """
                version: 1
                ticks: 5
                bodies:
                  - {name: dot, box: [2, 2], at: [0, 0], repeat: {count: 3, step: [10, 0]}}
                  - {name: doomed, box: [2, 2], at: [0, 50]}
                  - {name: trap, type: static, sensor: true, box: [9, 9], at: [0, 50]}
                rules: [{contact: [doomed, trap], remove: doomed}]
                expect: [{body: dot, x: {max: 15}}, {body: doomed, x: {max: 9}}, {body: dot, count: {min: 3}}]
                """);
        assertThat(Runner.run(RunPlan.of(Setup.of(scene)), Entrant.parse("aabb"))
                        .missed())
                .containsExactly(
                        new Check("dot.2 x", 20.0, "at most 15", false),
                        new Check("doomed x", null, "at most 9", false));
    }
}
