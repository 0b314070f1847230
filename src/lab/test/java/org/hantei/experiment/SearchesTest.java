package org.hantei.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import org.hantei.engine.Entrant;
import org.hantei.engine.FaultyEngine;
import org.hantei.referee.Check;
import org.hantei.referee.RunPlan;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.hantei.trial.Scorecard;
import org.hantei.trial.Trials;
import org.junit.jupiter.api.Test;

/** Divergence, capacity and remedies: the experiments that run a scene many times. */
class SearchesTest {
    @Test
    void divergenceNamesTheFirstTickAndBody() {
        // The shot moves 50 px a tick from x = 2, so it reaches the wall at 218 during tick 4.
        Divergence found = Divergence.find(
                RunPlan.of(Setup.of(Scenes.load("thin-wall"))),
                Entrant.parse("aabb"),
                Entrant.parse("aabb:response=none"),
                1,
                Progress.SILENT);
        assertThat(found.between().tick()).isEqualTo(4);
        assertThat(found.between().body()).isEqualTo("shot");
        assertThat(found.between().distance()).isCloseTo(34, within(0.01));
        assertThat(found.firstFromItself()).isNull();
    }

    @Test
    void aCrowdPartsFromItselfButNotFromAnotherBroadphase() {
        Divergence found = Divergence.find(
                RunPlan.of(Setup.of(Scenes.load("arena"))),
                Entrant.parse("aabb"),
                Entrant.parse("aabb:broadphase=sap"),
                1,
                Progress.SILENT);
        assertThat(found.between()).isNull();
        assertThat(found.firstFromItself()).isNotNull().isEqualTo(found.secondFromItself());
    }

    @Test
    void capacityStopsWhereTheLevelIsFull() {
        Scene room = Scenes.parse(
                "room", "{version: 1, ticks: 5, enemies: {count: 1, area: [0, 0, 160, 160], body: {box: [12, 12]}}}");
        Capacity found = CapacitySearch.forSteps(room, 1, Entrant.parse("aabb"), 1e9, Progress.SILENT);
        assertThat(found.enemies()).isEqualTo(100);
        assertThat(found.limit()).contains("the level holds at most 100");
        assertThat(CapacitySearch.forSteps(room, 1, Entrant.parse("aabb"), 1e-9, Progress.SILENT)
                        .enemies())
                .isZero();
        assertThat(CapacitySearch.forSteps(room, 1, FaultyEngine.with("throw"), 1e9, Progress.SILENT)
                        .limit()
                        .orElseThrow())
                .contains("gave up");
    }

    @Test
    void aRemedyIsRunAndOneThatCannotWorkIsSaidNotTo() {
        Scorecard card = Trials.run(
                List.of(Scenes.load("thin-wall"), Scenes.load("toppling-box")),
                List.of(Entrant.parse("aabb:response=pushout")),
                Duration.ofSeconds(60),
                Progress.SILENT);
        Scorecard.Cell tunnelled = card.trials().get(0).results().get(0);
        assertThat(tunnelled.verdict()).isEqualTo(Verdict.FAIL);
        assertThat(tunnelled.cause()).contains("only where a move ends");
        assertThat(tunnelled.remedy().checks()).isNotEmpty().allMatch(Check::passed);
        assertThat(tunnelled.remedy().stepMillisAfter()).isPositive();
        Scorecard.Cell upright = card.trials().get(1).results().get(0);
        assertThat(upright.remedy()).isNull();
        assertThat(upright.remediesTried()).isGreaterThan(5);
    }
}
