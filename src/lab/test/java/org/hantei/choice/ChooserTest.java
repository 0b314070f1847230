package org.hantei.choice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Progress;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChooserTest {
    private static final RunPlan QUEUE =
            RunPlan.of(Setup.of(Scenes.load("queue").withExpectations(List.of())));

    private static RunResult tuned(String engine, RunPlan plan, Limits limits) {
        return new Tuner(Entrant.parse(engine), limits, plan)
                .search(plan, false, Deadline.now().plus(Duration.ofHours(1)))
                .run();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2, 8})
    void theSettingsFoundAreGoodEnoughAndHalvingAnyIsNot(double overlap) {
        Limits limits = new Limits(4, overlap);
        RunResult found = tuned("jbox2d", QUEUE, limits);
        assertThat(limits.acceptQuality(found)).isTrue();
        for (Knob knob : Knob.of(Entrant.parse("jbox2d"))) {
            int value = knob.valueIn(found.entrant());
            if (value > knob.lowest()) {
                Entrant cheaper = knob.set(found.entrant(), value / 2).orElseThrow();
                assertThat(limits.acceptQuality(Runner.run(QUEUE, cheaper)))
                        .as(cheaper.label())
                        .isFalse();
            }
        }
    }

    @Test
    void aSettingThatTheUserGaveIsKept() {
        assertThat(tuned("jbox2d:iterations=7", QUEUE, new Limits(4, 100))
                        .entrant()
                        .has("iterations=7"))
                .isTrue();
    }

    @Test
    void theCheapestRemedyComesFirstEvenWhereThatTurnsSomethingOff() {
        RunPlan lift = RunPlan.of(Setup.of(Scenes.load("src/lab/test/resources/down-lift.yaml")));
        RunResult found = tuned("dyn4j:preset=stock", lift, Limits.USUAL);
        assertThat(found.passed()).isTrue();
        assertThat(found.entrant().has("continuous=false,substeps=1")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "crowd, mob",
        "horde, heavy-on-light sandwich mob",
        "dungeon, tile-seam slow-bounce",
        "platformer, tile-seam moving-platform one-way-platform ramp friction-ramp",
        "thin-wall, thin-wall head-on",
        "tripwire, tripwire"
    })
    void onlyTheTrialsThatBearOnASceneAreRun(String scene, String trials) {
        assertThat(RelevantTrials.of(Setup.of(Scenes.load(scene))).keySet()).containsExactly(trials.split(" "));
    }

    @ParameterizedTest
    @CsvSource({"1, 500", "4, 1500", "12, 3000"})
    void headroomLiesOnTheLineThroughTheRunsEitherSideOfTheBudget(double budget, int enemies) {
        assertThat(HeadroomSearch.estimate(new TreeMap<>(Map.of(1000, 2.0, 2000, 6.0, 3000, 12.0)), budget))
                .isEqualTo(enemies);
    }

    @Test
    void anInterruptCancelsIt() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> Chooser.choose(QUEUE, List.of(Entrant.parse("aabb")), Limits.USUAL, Progress.SILENT))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
