package org.hantei.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.bench.direct.Frames;
import org.hantei.bench.direct.PairFinder;
import org.hantei.broadphase.Pairs;
import org.hantei.engine.Entrant;
import org.hantei.plugin.EngineRegistry;
import org.hantei.results.Measurement;
import org.hantei.results.MeasurementDetails;
import org.hantei.results.Suite;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BenchPlanTest {
    private static final List<Job> FULL = new BenchPlan(
                    false, List.of(), null, EngineRegistry.BUILT_IN, List.of(), Set.of(), List.of(), List.of(), "")
            .blocks().stream().flatMap(block -> block.jobs().stream()).toList();

    @Test
    void aFullRunMeasuresEachTargetOnce() {
        assertThat(FULL).extracting(Job::key).doesNotHaveDuplicates();
        assertThat(FULL)
                .filteredOn(job -> job.leftOut() == null)
                .extracting(job -> job.key().label())
                .contains(
                        "league, horde 800, dyn4j",
                        "league, ball-pit 600, aabb:sleep=false",
                        "adapters, horde, direct 200, dyn4j",
                        "step, crowd 200, dyn4j",
                        "step, crowd 10,000, aabb",
                        "step, crowd-round 100,000, aabb",
                        "step, crowd-round 100,000, aabb:threads=2",
                        "step, arena, packed 20,000, aabb:threads=2",
                        "pairs, uniform 10,000, naive",
                        "queries, shape, moving 10,000, aabb",
                        "allocation, horde 1,600, aabb");
    }

    @Test
    void oursIsNotRankedWhereItWouldSkipPartOfThePhysics() {
        assertThat(FULL)
                .filteredOn(job -> job.isOurs() && job.leftOut() != null)
                .extracting(job -> job.key().workload())
                .containsExactly("pyramid", "tumbler", "bridge", "ragdolls");
    }

    @Test
    void theLeagueTimesTunedSettingsAndKeepsThemForTheNextRun(@TempDir Path folder) {
        BenchPlan plan = new BenchPlan(
                false,
                List.of(Suite.LEAGUE),
                Scenes.load("thin-wall"),
                EngineRegistry.BUILT_IN,
                List.of(),
                Set.of("aabb", "jbox2d", "dyn4j"),
                List.of(),
                List.of(),
                "");
        List<String> searched = new ArrayList<>();
        Job job = Tuning.apply(plan.blocks(), plan.registry(), folder, searched::add)
                .get(0)
                .jobs()
                .get(0);

        // The fast preset would let the shot through the wall.
        Entrant tuned = Entrant.parse(job.key().subject());
        assertThat(tuned.has("continuous=true")).isTrue();
        assertThat(tuned.settings().integer("iterations")).isLessThan(8);
        assertThat(job.leftOut()).isNull();
        assertThat(Tuning.apply(plan.blocks(), plan.registry(), folder, searched::add)
                        .get(0)
                        .jobs())
                .containsExactly(job);
        assertThat(searched).hasSize(1);
    }

    @Test
    void everyEngineThatRunsInTheLeagueIsTuned() {
        assertThat(FULL)
                .filteredOn(job -> job.key().suite() == Suite.LEAGUE && job.leftOut() == null)
                .anyMatch(Job::isOurs)
                .allMatch(job -> job.tuning() != null);
    }

    @Test
    void aSearchAtAnotherSizeGivesOnlyItsSettings() {
        TuningRequest.Answer failed = new TuningRequest.Answer("dyn4j:iterations=9", "overlap is 2 px", 7L);
        List<Job> tuned = FULL.stream()
                .filter(job -> job.key().label().matches("(league, crowd 1,000|step, crowd 200), dyn4j"))
                .map(job -> job.tuned(failed))
                .toList();
        assertThat(tuned)
                .extracting(job -> job.parameters().get("engine"), job -> job.callMillis() == 7, Job::leftOut)
                .containsExactly(
                        tuple("dyn4j:iterations=9", true, "at the best settings found, overlap is 2 px"),
                        tuple("dyn4j:iterations=9", false, null));
    }

    @Test
    void aHeapIsAsleepFromTheFirstTickInWhichNothingMoves() {
        Setup heap = Setup.of(Scenes.load("ball-pit"), 3, 1);
        MeasurementDetails.Sleep sleep = TimeToSleep.measure(heap, Entrant.parse("jbox2d:sleep=false"));
        assertThat(sleep.ticks()).hasSize(3).doesNotHaveDuplicates().allMatch(tick -> tick > 10 && tick < 200);
    }

    @ParameterizedTest
    @EnumSource(Frames.Layout.class)
    void everyFinderListsTheSamePairs(Frames.Layout layout) {
        List<Double> found = Stream.concat(PairFinder.OURS.stream(), PairFinder.LIBRARIES.stream())
                .map(finder -> {
                    Frames frames = new Frames(layout, 300, 1);
                    PairFinder subject = PairFinder.named(finder, frames.first());
                    double fingerprint = 0;
                    for (int frame = 0; frame < 2 * Frames.COUNT; frame++) {
                        Pairs pairs = new Pairs(16);
                        subject.find(frames.next(), pairs);
                        fingerprint += IntStream.range(0, pairs.count())
                                .map(pair -> 300 * pairs.lower(pair) + pairs.higher(pair))
                                .sum();
                    }
                    return fingerprint;
                })
                .distinct()
                .toList();
        assertThat(found).hasSize(1).doesNotContain(0.0);
    }

    @Test
    void aPluginWhoseIdStartsLikeOursIsNotTreatedAsOurs() {
        Function<String, Job> job = subject -> new Job(
                new Measurement.Key(Suite.STEP, "crowd", subject, 2_000), StepBenchmark.class, Map.of(), 100, 50, null);
        assertThat(job.apply("aabb:threads=2").isOurs()).isTrue();
        assertThat(job.apply("aabb2").isOurs()).isFalse();
    }
}
