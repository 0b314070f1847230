package org.hantei.choice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Capacity;
import org.hantei.experiment.CapacitySearch;
import org.hantei.experiment.CrowdRun;
import org.hantei.experiment.Progress;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.Scene;
import org.hantei.scene.level.Template;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No test here depends on timing: the search has no time limit, and a real engine has a budget that it cannot miss. */
class SafeAdviceTest {
    private static final Path MAPS = Path.of("src/lab/test/resources/choose");
    private static final Limits AMPLE = new Limits(1000, 2);
    private static final Effort UNTIMED = new Effort(Duration.ofHours(1), Duration.ZERO, Duration.ZERO, Duration.ZERO);
    private static final String ROOM = """
            version: 1
            ticks: 60
            settle: 40
            bodies:
              - {name: side, type: static, box: [4, 204], at: [-100, 0], repeat: {count: 2, step: [200, 0]}}
              - {name: top, type: static, box: [204, 4], at: [0, -100]}
            """;
    private static final String FLOOR = "  - {name: floor, type: static, box: [204, 4], at: [0, 100]}\n";

    private static Choice choose(RunPlan plan, String... engines) {
        return Chooser.choose(plan, Stream.of(engines).map(Entrant::parse).toList(), AMPLE, UNTIMED, Progress.SILENT);
    }

    private static RunPlan plan(String yaml) {
        return RunPlan.of(Setup.of(Scenes.parse("level", yaml)));
    }

    private static void assertSafeOnAnUnusedSeed(RunPlan plan, Entrant entrant) {
        Setup other = Setup.of(plan.setup().scene(), plan.setup().enemies(), 1234);
        RunResult.Measured run =
                Runner.run(new RunPlan(other, plan.ticks(), 0), entrant).measured();
        assertThat(run.quality().escapes()).isZero();
        assertThat(run.strays().leftLevel()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"closed-room.tmx, 16", "tower.txt, 16", "small-room.txt, 32"})
    void box2dKeepsItsStockSettingsWhereFastOnesLoseBodies(String map, double cell) {
        RunPlan plan = ClosedLevels.load(MAPS.resolve(map), cell, Template.PLATFORMER, null)
                .plan(300, 60);
        Candidate pick = choose(plan, "box2d").pick().orElseThrow();
        assertThat(pick.entrant().label()).isEqualTo("box2d");
        assertThat(pick.seeds()).isEqualTo(3);
        assertSafeOnAnUnusedSeed(plan, pick.entrant());
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3})
    void everyEngineThatFitsAGeneratedLevelLosesNoBody(long seed, @TempDir Path folder) throws IOException {
        RunPlan plan = ClosedLevels.generate(seed, 12, folder).plan(150, 60);
        Choice choice = seed == 0 ? choose(plan, "aabb", "box2d", "dyn4j") : choose(plan, "aabb", "box2d");
        assertThat(choice.fitting()).isNotEmpty().allSatisfy(fit -> assertSafeOnAnUnusedSeed(plan, fit.entrant()));
    }

    @Test
    void aFullLevelIsAResultOnEverySeed() {
        RunPlan plan = ClosedLevels.load(MAPS.resolve("small-room.txt"), 32, Template.PLATFORMER, null)
                .plan(3, 0);
        Capacity capacity = CapacitySearch.forTicks(
                plan, CrowdRun.of(plan, Entrant.parse("aabb")), 1e9, Duration.ofHours(1), Progress.SILENT);
        assertThat(capacity.limit()).contains("the level holds at most " + capacity.enemies());
        Scene scene = plan.setup().scene();
        for (long seed = 0; seed < 20; seed++) {
            assertThat(scene.populate(capacity.enemies(), seed)).hasSizeGreaterThan(400);
        }
    }

    @Test
    void aFaultDuringSettlingCountsAndTheFastPresetIsRaised() {
        RunPlan plan = plan(ROOM + FLOOR + "  - {circle: 2, at: [0, 0], velocity: [1800, 0]}");
        Entrant fast = Entrant.parse("box2d:preset=fast");
        assertThat(Runner.run(plan, fast).measured().quality().escapes()).isZero();
        Safety safety = Auditor.forBenchmarks(2).whole(plan, fast).safety();
        assertThat(List.of(safety.escapes(), safety.lost())).containsExactly(1, 1);

        Choice choice = choose(plan, "box2d:preset=fast", "aabb");
        assertThat(choice.candidates().get(0).entrant().has("continuous=true")).isTrue();
        assertThat(choice.pick().orElseThrow().entrant().label()).isEqualTo("aabb");
    }

    @Test
    void aBodyThatLeavesByAnOpeningIsNotHeldAgainstTheEngine() {
        Choice choice = choose(plan(ROOM + "  - {circle: 2, at: [0, 0], velocity: [0, 600]}"), "aabb");
        assertThat(choice.pick().orElseThrow().audit().safety().lost()).isZero();
    }

    @Test
    void nothingFitsThatSinksDeepIntoAWallEvenOnce() {
        Choice choice = choose(
                plan(ROOM.replace("[4, 204]", "[60, 204]") + "  - {box: [20, 20], at: [0, 0], velocity: [1020, 0]}"),
                "box2d:continuous=false,substeps=1");
        assertThat(choice.pick()).isEmpty();
        assertThat(new ChoiceReport(choice).answer().get(0)).contains("into a wall", "allow --overlap");
    }

    @Test
    void aBodyThatStartsInAWallIsTheLevelsFault() {
        Choice choice = choose(plan(ROOM + FLOOR + "  - {box: [20, 20], at: [0, 96]}"), "box2d");
        assertThat(choice.pick()).isPresent();
        assertThat(new ChoiceReport(choice).answer()).anyMatch(line -> line.contains("starts a body 8.00 px inside"));
    }

    @Test
    void theAnswerSaysWhatFastGivesUpAndWhereTheRepairIs() {
        Choice choice = choose(plan(ROOM + "  - {circle: 2, at: [0, 0]}"), "jbox2d:preset=fast");
        assertThat(String.join(" ", new ChoiceReport(choice).answer()))
                .contains("continuous collision is off", "not safe", "iterations is 5 in place of 8", "RepairedWorld")
                .doesNotContain("trials");
    }

    @Test
    void aBusyMachineStillGetsAnAnswer() {
        Choice busy = choose(plan(ROOM + "  - {circle: 2, at: [0, 0]}"), "aabb").onABusyMachine();
        assertThat(new ChoiceReport(busy).table()).contains("Take aabb", "The machine is busy");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "12 | Take priced 1, as -e priced.",
                "8  | to fit the budget, iterations is 4 in place of 8",
                "6  | as -e priced:iterations=2.",
                "4.5| to fit the budget, continuous collision is off",
                "1  | Nothing fits"
            })
    void settingsAreLoweredOnlyAsFarAsTheBudgetRequires(double budget, String said) {
        Choice choice = Chooser.choose(
                plan("{version: 1, ticks: 5, bodies: [{box: [8, 8], at: [0, 0]}]}"),
                List.of(Entrant.of(new PricedEngine())),
                new Limits(budget, 2),
                UNTIMED,
                Progress.SILENT);
        assertThat(String.join(" ", new ChoiceReport(choice).answer())).contains(said);
    }
}
