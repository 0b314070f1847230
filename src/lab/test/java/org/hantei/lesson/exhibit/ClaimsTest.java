package org.hantei.lesson.exhibit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.Engines;
import org.hantei.engine.Entrant;
import org.hantei.engine.FaultyEngine;
import org.hantei.lesson.Lessons;
import org.hantei.lesson.collision.Hits;
import org.hantei.lesson.collision.Rect;
import org.hantei.plugin.WatchedCalls;
import org.hantei.referee.Check;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each lesson says: the mistake really fails, and the fix really works. */
class ClaimsTest {
    private static final Exhibit.Keys SPACE = new Exhibit.Keys(0, 0, true);

    static <T extends Exhibit> T shown(Class<T> type, int lesson, int mistake, boolean fixed) {
        T exhibit = type.cast(Lessons.ALL.get(lesson - 1).open(mistake, fixed));
        exhibit.demonstrate();
        return exhibit;
    }

    @Test
    void aPluginThatNeverReturnsStopsItsOwnRunAndIsNotStartedAgain() {
        List<Entrant> entrants = List.of(FaultyEngine.with("spin"), Entrant.parse("aabb"));
        Staging staging = new Staging(
                Scenes.load("thin-wall"), 0, List.of("faulty", "aabb"), entrants, Set.of(), WatchedCalls::into);
        try (SideBySide exhibit = new SideBySide(staging, 0, 1)) {
            exhibit.setFixed(false);
            exhibit.demonstrate();
            EngineRun stuck = exhibit.chosen();
            assertThat(stuck.failure().orElseThrow()).contains("FaultyEngine.java:", "was still running");
            exhibit.setFixed(true);
            exhibit.demonstrate();
            assertThat(exhibit.chosen().checks()).isNotEmpty().allMatch(Check::passed);
            assertThat(exhibit.runs.get(0)).isSameAs(stuck);
        }
    }

    @Test
    void aVerdictNamesItsMeasureInPlainWords() {
        try (SideBySide swept = shown(SideBySide.class, 12, 4, true)) {
            assertThat(swept.lines())
                    .containsExactly(Exhibit.Line.of("✓ the deepest overlap is 0, expected at most 2"));
        }
    }

    @Test
    void aFastCartStaysOnTheStage() {
        OneImpulse carts = shown(OneImpulse.class, 15, 0, false);
        carts.run(100);
        assertThat(carts.b.x).isBetween(500.0, 600.0);
    }

    @Test
    void flappyKeepsToItsRules() {
        Flappy game = new Flappy(Flappy.Test.CENTRE, Flappy.Test.CENTRE);
        game.run(5);
        assertThat(game.phase).isEqualTo(Flappy.Phase.TITLE);
        game.tick(SPACE);
        assertThat(game.gopher).isEqualTo(new Rect(100, 180 - 5.5, 30, 38));
        assertThat(game.walls).extracting(Rect::x, Rect::w, Rect::h).containsOnly(tuple(640.0, 100.0, 360.0));
        assertThat(game.walls.get(1).y() - game.walls.get(0).bottom()).isEqualTo(100);
        game.run(500);
        assertThat(game.gopher.y()).isEqualTo(360);
        assertThat(game.phase).isEqualTo(Flappy.Phase.OVER);
        // The wall's edge is on the centre, 115, after 175 moves, and strictly past it after 176.
        assertThat(game.score).isEqualTo(176);
        game.tick(SPACE);
        assertThat(game.score).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, false", "1, 1, true", "2, 0, false", "2, 1, true"})
    void flappysMistakesGetAHitWrong(int lesson, int mistake, boolean hit) {
        assertThat(shown(Flappy.class, lesson, mistake, true).isHit()).isEqualTo(hit);
        assertThat(shown(Flappy.class, lesson, mistake, false).isHit()).isNotEqualTo(hit);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1, true", "2, false", "3, true"})
    void boxAgainstBox(int mistake, boolean hit) {
        assertThat(shown(TwoBoxes.class, 3, mistake, true).says()).isEqualTo(hit);
        assertThat(shown(TwoBoxes.class, 3, mistake, false).says()).isNotEqualTo(hit);
        assertThat(Hits.byEdges(new Rect(100, 100, 64, 64), new Rect(140, 120, 64, 64)))
                .isTrue();
        assertThat(Hits.byCentres(new Rect(300, 200, 16, 16), new Rect(290, 190, 64, 64)))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void boxesAroundShapesHitInEmptySpace(int mistake) {
        assertThat(shown(TwoShapes.class, 4, mistake, false).says()).isTrue();
        assertThat(shown(TwoShapes.class, 4, mistake, true).says()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0, 300, 160", "1, 40, 300", "2, 0, 300"})
    void probes(int mistake, int wrongTop, int rightTop) {
        assertThat(shown(ColourProbes.class, 5, mistake, false))
                .extracting(probes -> probes.y, probes -> probes.crashed)
                .containsExactly(wrongTop, mistake == 2);
        assertThat(shown(ColourProbes.class, 5, mistake, true))
                .extracting(probes -> probes.y, probes -> probes.crashed)
                .containsExactly(rightTop, false);
    }

    @Test
    void thePoleSlipsBetweenEightProbesAndTheFallTakes52Ticks() {
        ColourProbes probes = (ColourProbes) Lessons.ALL.get(4).open(1, true);
        probes.x = 500;
        probes.run(51);
        assertThat(probes.y).isEqualTo(295);
        probes.run(9);
        assertThat(probes.y).isEqualTo(300);
    }

    @Test
    void boxesAloneAreWrongAndPixelsAloneAreWasteful() {
        assertThat(shown(PixelMasks.class, 6, 0, false).says()).isTrue();
        assertThat(shown(PixelMasks.class, 6, 0, true).says()).isFalse();
        for (boolean fixed : List.of(false, true)) {
            PixelMasks apart = shown(PixelMasks.class, 6, 1, fixed);
            assertThat(apart.says()).isFalse();
            assertThat(apart.tested).hasSize(fixed ? 0 : 26 * 26);
        }
    }

    @Test
    void theShootersThreeMistakes() {
        assertThat(shown(Shooter.class, 7, 0, false).skipped).isPositive();
        assertThat(shown(Shooter.class, 7, 1, false).kills).isZero();
        assertThat(shown(Shooter.class, 7, 2, false)).matches(game -> game.kills > game.bulletsSpent);
        assertThat(IntStream.range(0, 3).mapToObj(mistake -> shown(Shooter.class, 7, mistake, true)))
                .allMatch(game -> game.skipped == 0 && game.kills > 0 && game.kills == game.bulletsSpent);
    }

    @Test
    void aHeightIsAFloorWithoutEnd() {
        assertThat(shown(Room3d.class, 8, 0, false).hero)
                .matches(hero -> hero.x() > 25.1 && Math.abs(hero.bottom()) < 1e-9);
        assertThat(shown(Room3d.class, 8, 0, true).hero.bottom()).isLessThan(-0.1);
    }

    @ParameterizedTest
    @CsvSource({"false, 3.0, 3.0", "true, 2.93, 2.83"})
    void onlySnappingBackLetsOneWalkAway(boolean fixed, double stopped, double afterAStepBack) {
        Room3d room = shown(Room3d.class, 8, 1, fixed);
        assertThat(room.hero.x()).isCloseTo(stopped, within(1e-6));
        room.tick(new Exhibit.Keys(-1, 0, false));
        assertThat(room.hero.x()).isCloseTo(afterAStepBack, within(1e-6));
    }

    @Test
    void eachMethodIsSafeUpToItsSpeed() {
        assertThat(shown(Tunnel.class, 9, 0, false).stopsOn(Tunnel.Method.ONE_TEST))
                .isEmpty();
        Tunnel tunnel = shown(Tunnel.class, 9, 1, false);
        assertThat(tunnel.stopsOn(Tunnel.Method.SUBSTEPS)).isEmpty();
        Map.of(Tunnel.Method.ONE_TEST, 16, Tunnel.Method.SUBSTEPS, 64, Tunnel.Method.SWEPT, 201)
                .forEach((method, unsafe) -> IntStream.range(4, unsafe).forEach(speed -> {
                    tunnel.speed.set(speed);
                    assertThat(tunnel.stopsOn(method)).isPresent();
                }));
    }

    @ParameterizedTest
    @CsvSource({"100, 4950", "1000, 499500", "2000, 1999000"})
    void theGridFindsTheSameHitsWithFarFewerTests(int count, long naive) {
        ManyPairs pairs = shown(ManyPairs.class, 10, 0, false);
        pairs.bodies.set(count);
        pairs.adjust();
        assertThat(pairs.naive.tests).isEqualTo(naive);
        assertThat(pairs.grid.tests).isLessThan(naive / 20);
        assertThat(pairs.grid.hits).isPositive().isEqualTo(pairs.naive.hits);
    }

    @Test
    void aBoxIsNotFiledInACellThatItOnlyTouches() {
        assertThat(new Rect(110, 110, 90, 50).cells(160))
                .containsExactly(new Rect(0, 0, 160, 160), new Rect(160, 0, 160, 160));
    }

    @Test
    void aGridRepeatsAPairAndAnUnsortedSweepMissesOne() {
        assertThat(shown(SearchSteps.class, 11, 0, true).hits()).containsExactlyInAnyOrder("AC", "BF");
        assertThat(shown(SearchSteps.class, 11, 1, true).hits()).containsExactlyInAnyOrder("AC", "BF");
        assertThat(shown(SearchSteps.class, 11, 0, false).hits()).containsSubsequence("AC", "AC");
        assertThat(shown(SearchSteps.class, 11, 1, false).hits()).hasSizeLessThan(2);
    }

    @Test
    void everyResponseWinsOneCaseAndLosesAnother() {
        Set<String> winners = new HashSet<>();
        Set<String> losers = new HashSet<>();
        for (int mistake = 0; mistake < Lessons.numbered("12").mistakes().size(); mistake++) {
            for (boolean fixed : List.of(false, true)) {
                EngineRun run = ended(12, mistake, fixed);
                assertThat(run.checks()).isNotEmpty();
                assertThat(run.passed())
                        .as("%s in case %d: %s", run.name, mistake, run.checks())
                        .isEqualTo(fixed);
                (fixed ? winners : losers).add(run.name);
            }
        }
        assertThat(winners)
                .containsExactlyInAnyOrder("none", "pushout", "axis", "swept", "textbook")
                .isEqualTo(losers);
    }

    @Test
    void onlyAnEngineTopplesTheBox() {
        assertThat(ended(13, 0, false).passed()).isFalse();
        assertThat(ended(13, 0, true).passed()).isTrue();
    }

    @Test
    void noEnginePassesEveryTrial() {
        for (String engine : Engines.DEFAULTS) {
            assertThat(Stream.of("toppling-box", "sandwich"))
                    .as(engine)
                    .anyMatch(trial -> !Runner.run(RunPlan.of(Setup.of(Scenes.load(trial))), Entrant.parse(engine))
                            .passed());
        }
    }

    @Test
    void onlyASortedAndRefittedTreeIsQuickAndRight() {
        assertThat(shown(TreeSearch.class, 14, 0, false).tested).hasSizeGreaterThan(32);
        assertThat(shown(TreeSearch.class, 14, 0, true).tested).hasSizeLessThan(24);
        TreeSearch stale = shown(TreeSearch.class, 14, 1, false);
        assertThat(Set.copyOf(stale.found)).isNotEqualTo(Set.copyOf(stale.realHits()));
        TreeSearch refitted = shown(TreeSearch.class, 14, 1, true);
        assertThat(refitted.found).isNotEmpty().containsExactlyInAnyOrderElementsOf(refitted.realHits());
    }

    @Test
    void onlyTheWholeFormulaKeepsMomentumAndTheBounce() {
        assertThat(shown(OneImpulse.class, 15, 0, false).momentum()).isEqualTo(10);
        OneImpulse stuck = shown(OneImpulse.class, 15, 1, false);
        assertThat(stuck.b.v - stuck.a.v).isCloseTo(0, within(0.01));
        OneImpulse right = shown(OneImpulse.class, 15, 1, true);
        assertThat(right.impact).isEqualTo(new OneImpulse.Impact(4, 4.5, -0.5, 1.5));
        assertThat(right.momentum()).isEqualTo(4);
    }

    private static EngineRun ended(int lesson, int mistake, boolean fixed) {
        try (SideBySide exhibit = shown(SideBySide.class, lesson, mistake, fixed)) {
            return exhibit.chosen();
        }
    }
}
