package org.hantei.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hantei.cli.Terminal;
import org.hantei.engine.Entrant;
import org.hantei.engine.FaultyEngine;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.loader.LoadedScene;
import org.hantei.plugin.EngineRegistry;
import org.hantei.scene.Actor;
import org.hantei.scene.Subjects;
import org.hantei.scene.level.ImportOptions;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Edit;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            aabb jbox2d dyn4j                                          | aabb; jbox2d; dyn4j
            aabb:broadphase=naive,reuse=false aabb:reuse=false         | naive; grid
            aabb:response=axis aabb:response=swept aabb                | axis; swept; impulse
            aabb:iterations=9 aabb aabb:reuse=false                    | iterations 9, keeping pairs between ticks; iterations 4, keeping pairs between ticks; iterations 4, searching on every tick
            jbox2d jbox2d:preset=fast dyn4j dyn4j:preset=fast          | jbox2d stock; jbox2d fast; dyn4j stock; dyn4j fast
            aabb:response=axis aabb jbox2d                             | aabb axis; aabb impulse; jbox2d
            aabb aabb                                                  | aabb #1; aabb #2
            """)
    void aTitleIsWhatSetsAPaneApart(String engines, String titles) {
        assertThat(PaneTitle.of(
                        Stream.of(engines.split(" ")).map(Entrant::parse).toList()))
                .extracting(PaneTitle::name)
                .containsExactly(titles.split("; "));
    }

    @Test
    void naivesTestsGrowWithTheSquareAndTheGridsWithTheCount() {
        List<List<List<GrowthCurve.Point>>> reports = new ArrayList<>();
        GrowthCurve.measureAll(
                Setup.of(Scenes.load("open-field"), 1000, 1),
                ReadyComparison.BROADPHASES.entrants(EngineRegistry.BUILT_IN).subList(0, 2),
                curves -> {
                    reports.add(curves);
                    if (reports.size() == GrowthCurve.SIZES) {
                        Thread.currentThread().interrupt();
                    }
                });
        assertThat(Thread.interrupted()).isTrue();
        assertThat(reports).extracting(curves -> curves.get(0).size()).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
        assertThat(reports.get(9))
                .extracting(curve ->
                        Math.round(curve.get(9).boxTests() / curve.get(4).boxTests()))
                .containsExactly(4L, 2L);
    }

    @Test
    void neitherALuckyPassNorASlowOneMovesAPoint() {
        GrowthCurve curve = new GrowthCurve(Entrant.parse("aabb"));
        List.of(9, 1, 2).forEach(millis -> curve.add(0, new GrowthCurve.Point(100, millis, millis / 2.0, 50.0)));
        assertThat(curve.points()).containsExactly(new GrowthCurve.Point(100, 2, 1.0, 50.0));
    }

    @Test
    void anEditedLevelKeepsItsCrowdAndGainsItsWalls() {
        LoadedScene loaded = LoadedScene.load("survivors", ImportOptions.USUAL, 30, null, note -> {});
        Bounds drawn = new Bounds(100, 560, 200, 580);
        List<Input> log = List.of(Input.NOBODY.with(List.of(
                new Edit.AddWall(drawn),
                new Edit.Erase("wall.0"),
                new Edit.Erase("zombie.0"),
                new Edit.SpawnEnemy(new Vec(300, 300)),
                new Edit.SpawnEnemy(new Vec(340, 300)))));
        EditedLevel level = EditedLevel.of(loaded, log);
        assertThat(level.isEdited()).isTrue();
        assertThat(EditedLevel.of(loaded, List.of(Input.NOBODY)).isEdited()).isFalse();
        try (Session session = new Session(loaded.setup(), List.of(Entrant.parse("aabb")), log).start()) {
            session.step(20).join();
            Setup edited = level.toScene(session.sceneText("edited").join()).setup();
            assertThat(edited.enemies()).isEqualTo(31);
            assertThat(edited.actors()).hasSize(loaded.setup().actors().size() + 1);
            assertThat(edited.actors()).extracting(Actor::bounds).contains(drawn);
            assertThat(edited.actors()).extracting(Actor::name).doesNotContain("wall.0");
        }
    }

    @Test
    void aPluginThatNeverReturnsStopsItsOwnLaneAlone() {
        List<Entrant> entrants = List.of(FaultyEngine.with("spin"), Entrant.parse("aabb"));
        try (Session session = new Session(Setup.of(Scenes.load("thin-wall")), entrants, List.of()).start()) {
            List<Lane.Picture> lanes = session.step(10).join().lanes();
            assertThat(lanes.get(0).failure()).contains("FaultyEngine.java:", "was still running");
            assertThat(lanes.get(1).recent()).hasSize(10);
        }
    }

    @Test
    void everySceneHasASubject() {
        assertThat(Subjects.of(Scenes.builtIn()).values().stream().flatMap(List::stream))
                .containsExactlyInAnyOrderElementsOf(Scenes.builtIn());
    }

    @Test
    void theTerminalSaysWhatReuseHides() {
        assertThat(Terminal.run(
                                "diverge",
                                "thin-wall",
                                "-e",
                                "aabb:broadphase=naive",
                                "-e",
                                "aabb:broadphase=naive,reuse=false")
                        .err())
                .containsOnlyOnce("set reuse=false");
    }
}
