package org.hantei.choice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Progress;
import org.hantei.referee.RunPlan;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChooserTest {
    private static final RunPlan QUEUE =
            RunPlan.of(Setup.of(Scenes.load("queue").withExpectations(List.of())));

    private static Audit audit(RunPlan plan, Entrant entrant) {
        return Auditor.forBenchmarks(2).whole(plan, entrant);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2, 8})
    void theCheapestSettingsPassAndHalvingAnyDoesNot(double overlap) {
        Cheapest found = Cheapest.find(QUEUE, Entrant.parse("jbox2d"), overlap);
        assertThat(found.faults()).isEmpty();
        assertThat(found.settings().label()).doesNotContain("preset");
        Knobs.of(found.settings())
                .filter(knob -> knob.kind() != Knob.Kind.REPAIR && knob.valueIn(found.settings()) > knob.lowest())
                .map(knob -> knob.set(found.settings(), knob.valueIn(found.settings()) / 2)
                        .orElseThrow())
                .forEach(cheaper -> assertThat(audit(QUEUE, cheaper).passes(overlap))
                        .as(cheaper.label())
                        .isFalse());
    }

    @Test
    void anEngineWithNoFastPresetIsNotTakenBelowItsDefaults() {
        assertThat(audit(QUEUE, Entrant.parse("aabb:iterations=1")).passes(100)).isTrue();
        assertThat(Cheapest.find(QUEUE, Entrant.parse("aabb"), 100).settings().label())
                .isEqualTo("aabb");
    }

    @Test
    void aRunIsStoppedForOverlapOnlyIfTheWholeOfItFails() {
        Entrant soft = Entrant.parse("jbox2d:iterations=1,positionIterations=1");
        double overlap = audit(QUEUE, soft).run().measured().quality().overlapP99();

        Auditor atTheLimit = Auditor.forBenchmarks(overlap);
        atTheLimit.stopForOverlap();
        assertThat(atTheLimit.whileSafe(QUEUE, soft).orElseThrow().passes(overlap))
                .isTrue();

        Auditor strict = Auditor.forBenchmarks(overlap / 4);
        strict.stopForOverlap();
        assertThat(strict.whileSafe(QUEUE, soft)).isEmpty();
        assertThat(strict.log().get(0).outcome()).contains("overlaps are too deep");
    }

    @Test
    void aSettingThatTheUserGaveIsKept() {
        assertThat(Cheapest.find(QUEUE, Entrant.parse("jbox2d:iterations=7"), 100)
                        .settings()
                        .has("iterations=7"))
                .isTrue();
    }

    @Test
    void aFlagIsTurnedOffWhereTheScenesOwnExpectationNeedsThat() {
        RunPlan lift = RunPlan.of(Setup.of(Scenes.load("src/lab/test/resources/down-lift.yaml")));
        Cheapest found = Cheapest.find(lift, Entrant.parse("dyn4j:preset=stock"), 2);
        assertThat(found.passes()).isTrue();
        assertThat(found.settings().has("continuous=false,substeps=1")).isTrue();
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

    @Test
    void anInterruptCancelsIt() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> Chooser.choose(QUEUE, List.of(Entrant.parse("aabb")), Limits.USUAL, Progress.SILENT))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
