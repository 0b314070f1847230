package org.hantei.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Verdict;
import org.hantei.referee.Runner;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemediesTest {
    private static final Scene DOWN_LIFT = Scenes.load("src/lab/test/resources/down-lift.yaml");

    private static Optional<Remedies.Cure> cure(Scene trial, String engine) {
        Entrant entrant = Entrant.parse(engine);
        Attempt attempt = new Attempt(trial, entrant);
        Attempt.Outcome failure = attempt.run();
        assertThat(failure.verdict()).isEqualTo(Verdict.FAIL);
        return new Remedies(attempt, failure.topSpeed(), request -> request.answer(entrant)).cheapest(() -> true);
    }

    @Test
    void turningAFeatureOffComesBeforeDearerRemediesThatAlsoWork() {
        Attempt attempt = new Attempt(DOWN_LIFT, Entrant.parse("dyn4j"));
        assertThat(Remedy.ALL).isSortedAccordingTo(Comparator.comparingDouble(Remedy::cost));
        assertThat(attempt.withRemedy("substeps=16").run().verdict()).isEqualTo(Verdict.PASS);
        assertThat(cure(DOWN_LIFT, "dyn4j").map(Remedies.Cure::change)).contains("continuous=false");
        assertThat(Remedies.firstFor(
                        DOWN_LIFT,
                        Runner.run(attempt.plan(), attempt.entrant()),
                        List.of(Entrant.parse("dyn4j:substeps=16"))))
                .contains("continuous=false");
    }

    @ParameterizedTest
    @CsvSource({"arch, aabb:response=pushout", "heavy-on-light, aabb:response=none", "crate-stack, aabb:response=none"})
    void aResponseThatLetsNothingBePushedIsNoCureForAHeap(String trial, String engine) {
        assertThat(cure(Scenes.load(trial), engine).map(Remedies.Cure::change).orElse(""))
                .doesNotContain("swept");
    }

    @Test
    void aShotSlowedToAWalkIsNoPass() {
        Scene trial = Scenes.parse("long", Scenes.load("thin-wall").text().replaceFirst("ticks: .*", "ticks: 300"));
        Attempt failing = new Attempt(trial, Entrant.parse("dyn4j"));
        Attempt slowed = new Attempt(trial, Entrant.parse("dyn4j:maxTranslation=0.03"));
        assertThat(slowed.run().verdict()).isEqualTo(Verdict.PASS);
        assertThat(slowed.runInPlaceOf(failing.entrant(), failing.run().topSpeed())
                        .verdict())
                .isEqualTo(Verdict.FAIL);
    }

    @Test
    void aBodyFrozenInPlaceIsNoPass() {
        // So far out, a float cannot move: the walker stands still with all its velocity.
        Scene trial = Scenes.parse("frozen", """
                version: 1
                ticks: 60
                bodies: [{name: walker, box: [32, 32], at: [90000000, 0], velocity: [100, 0]}]
                expect: [{body: walker, x: {max: 90000050}}]
                """);
        Attempt frozen = new Attempt(trial, Entrant.parse("jbox2d"));
        assertThat(frozen.run().verdict()).isEqualTo(Verdict.PASS);
        assertThat(frozen.runInPlaceOf(frozen.entrant(), 0).verdict()).isEqualTo(Verdict.FAIL);
    }

    @Test
    void shotsThatARuleSpawnsAreRemediedToo() {
        Scene trial = Scenes.parse("knife", """
                version: 2
                ticks: 30
                bodies: [{name: bat, circle: 4, at: [202, 0]}]
                rules:
                  - {spawn: {name: knife, circle: 1.5, at: [0, 0], velocity: [900, 0], sensor: true}, start: 0}
                  - {contact: [knife, bat], remove: [knife, bat], score: 1}
                expect: [{metric: score, min: 1}]
                """);
        assertThat(cure(trial, "jbox2d").map(Remedies.Cure::change)).contains("make the sensors one move thick");
    }
}
