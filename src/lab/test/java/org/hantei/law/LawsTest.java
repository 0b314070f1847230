package org.hantei.law;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.engine.FaultyEngine;
import org.hantei.engine.Feature;
import org.hantei.geometry.Hull;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.Actor;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.SceneWriter;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LawsTest {
    /** Small scenes keep the tests quick. */
    private static Examiner examiner(Entrant entrant) {
        return Examiner.inThisJvm(entrant, Scope.of(entrant).withBodies(25));
    }

    private static Entrant breakerOf(Law law) {
        return switch (law) {
            case CLOSED_ROOM -> Entrant.parse("aabb:response=none");
            case BOUNCE, SLIDE -> Entrant.parse("aabb:response=pushout");
            case HEAVY_BODY -> Entrant.parse("aabb:response=swept");
            case ENERGY -> FlawedEngine.with("speeds_up");
            case MOMENTUM, TURNED, MIRRORED -> FlawedEngine.with("wind");
            case CONTACTS -> FlawedEngine.with("hides_contacts");
            case HEAP -> FlawedEngine.with("shakes");
            case MOVED -> FlawedEngine.with("drifts_far_out");
            case CARRIED -> FlawedEngine.with("drag");
            case ORDER -> FlawedEngine.with("pushes_the_last_body");
            case DISTANT_BODY -> FlawedEngine.with("pushes_if_any_is_damped");
            case TILES, ONE_WAY_TILES, RAY_TILES, CAST_TILES -> FlawedEngine.with("gaps_between_walls");
            case ONE_MORE_BODY -> FlawedEngine.with("shrinks_late_bodies");
            case ONE_PERCENT -> FlawedEngine.with("shrinks_some_masses");
        };
    }

    private static Examiner.Outcome firstFailure(Law law, Examiner examiner) {
        return IntStream.range(0, 30)
                .mapToObj(number -> examiner.test(new Recipe(law, 1, number)))
                .filter(outcome -> !outcome.held())
                .findFirst()
                .orElseThrow(() -> new AssertionError(examiner.engine() + " kept the law " + law.label()));
    }

    @ParameterizedTest
    @EnumSource
    void eachLawCanFailAndItsSceneThenMissesAnExpectation(Law law) {
        Entrant entrant = breakerOf(law);
        Scene scene = firstFailure(law, examiner(entrant)).breach().scene();
        RunResult result =
                Runner.run(RunPlan.of(Setup.of(Scenes.parse("file", SceneWriter.write(scene, Map.of())))), entrant);
        assertThat(result.missed()).isNotEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aabbKeepsEachLaw(Law law) {
        Entrant aabb = Entrant.parse("aabb");
        LawCard.Result result = new Judge(aabb, examiner(aabb), "aabb", () -> {}).judge(law, 1, law.usualScenes / 5);
        assertThat(result.held()).as(result.scene()).isEqualTo(law.usualScenes / 5);
    }

    /** No engine runs here: every body is said to stay where it starts. A nudge may overlap a resting body by 0.14 px. */
    @ParameterizedTest
    @EnumSource
    void scenesStartWithNoOverlapAndUseOnlyWhatTheEngineHas(Law law) {
        SplittableRandom random = new SplittableRandom(law.label().hashCode());
        for (int number = 0; number < 4; number++) {
            Set<Feature> features = Stream.of(Feature.values())
                    .filter(feature -> law.needs().contains(feature) || random.nextInt(3) > 0)
                    .collect(Collectors.toSet());
            Examiner examiner = new Examiner("none", new Scope(features, 10_000, 1500, 12, 2, true), request -> {
                List<Actor> actors = Setup.of(Scenes.parse("law", request.text()))
                        .everyActor()
                        .toList();
                assertThat(Stream.of(Feature.values())
                                .filter(feature ->
                                        actors.stream().map(Actor::body).anyMatch(feature::isUsedBy)))
                        .isSubsetOf(features);
                assertThat(deepestOverlap(actors.stream().map(Actor::body).toList()))
                        .as(request.text())
                        .isLessThan(0.15);
                return new Reading(
                        null,
                        false,
                        List.of(),
                        0,
                        0,
                        actors.stream()
                                .collect(Collectors.toMap(
                                        Actor::name, actor -> actor.body().position())));
            });
            examiner.test(new Recipe(law, 2, number));
        }
    }

    private static double deepestOverlap(List<BodyDef> bodies) {
        List<List<Hull>> hulls = bodies.stream()
                .map(body -> body.shapes().stream()
                        .flatMap(shape -> shape.hullsAt(body.position(), body.angle()).stream())
                        .toList())
                .toList();
        double deepest = 0;
        for (int a = 0; a < bodies.size(); a++) {
            for (int b = 0; b < a; b++) {
                for (Hull hull : bodies.get(a).meets(bodies.get(b)) ? hulls.get(a) : List.<Hull>of()) {
                    deepest = hulls.get(b).stream().mapToDouble(hull::depth).reduce(deepest, Math::max);
                }
            }
        }
        return deepest;
    }

    @Test
    void theUsualScenesRangeFromTwoBodiesToNearlyAThousand() {
        Scope scope = Scope.of(Entrant.parse("aabb"));
        for (long seed = 0; seed < 20; seed++) {
            long chosen = seed;
            List<Integer> counts = IntStream.range(0, Law.CLOSED_ROOM.usualScenes)
                    .mapToObj(number -> new Choices(new Recipe(Law.CLOSED_ROOM, chosen, number), scope).count(2, 1000))
                    .sorted()
                    .toList();
            assertThat(counts).startsWith(2);
            assertThat(counts.get(counts.size() - 1)).isBetween(600, 1000);
        }
    }

    @Test
    void shrinkingLeavesOnePlainBodyAndAClearFailure() {
        Examiner examiner = examiner(Entrant.parse("aabb:response=none"));
        Examiner.Outcome large = IntStream.range(0, 30)
                .mapToObj(number -> examiner.test(new Recipe(Law.CLOSED_ROOM, 1, number)))
                .filter(outcome ->
                        outcome.clarity() == 1 && outcome.choices().kept().size() > 10)
                .findFirst()
                .orElseThrow();
        Examiner.Outcome small = Shrinker.shrink(examiner, large, Judge.SHRINKING_WORK);
        assertThat(small.clarity()).isGreaterThanOrEqualTo(0.8);
        assertThat(small.breach().scene().ticks())
                .isLessThan(large.breach().scene().ticks());
        assertThat(small.breach().scene().bodies().stream().map(Actor::body))
                .filteredOn(body -> body.type() == BodyType.DYNAMIC)
                .singleElement()
                .satisfies(
                        body -> assertThat(Stream.of(Feature.values())).noneMatch(feature -> feature.isUsedBy(body)));
    }

    @Test
    void anEngineThatLacksAFeatureSkipsTheLawAndOneThatThrowsBreaksIt() {
        Entrant entrant = FaultyEngine.with("throw");
        Judge judge = new Judge(entrant, examiner(entrant), "faulty", () -> {});
        LawCard.Result skipped = judge.judge(Law.RAY_TILES, 1, 3);
        assertThat(skipped.tried()).isZero();
        assertThat(skipped.skipped()).isEqualTo("its plug-in does not support queries");
        LawCard.Result thrown = judge.judge(Law.SLIDE, 1, 3);
        assertThat(List.of(thrown.tried(), thrown.held())).containsExactly(3, 0);
        assertThat(thrown.observed()).contains("the solver gave up");
    }

    @Test
    void aWarningNamesOnlyTheBrokenLawsThatBearOnTheScene() {
        Scene scene = Scenes.parse("mine", """
                {version: 3, gravity: [0, 900], bodies: [{type: static, box: [99, 9], at: [0, 50]}, {box: [9, 9], at: [0, 0], friction: 0.5}]}""");
        assertThat(LawWarnings.of(Setup.of(scene), Entrant.parse("aabb:response=pushout"), Duration.ofHours(1)))
                .anyMatch(line -> line.endsWith("hantei laws slide -e aabb:response=pushout"))
                .noneMatch(line -> line.contains("bounce"));
    }

    @Test
    void theManualStatesEveryLaw() throws IOException {
        String manual = Files.readString(Path.of("docs/laws.md"));
        Stream.of(Law.values())
                .forEach(law -> assertThat(manual).contains("`" + law.label() + "` | " + law.statement()));
    }
}
