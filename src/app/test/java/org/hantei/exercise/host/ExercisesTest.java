package org.hantei.exercise.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hantei.cli.Terminal;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.engine.Readouts;
import org.hantei.geometry.Vec;
import org.hantei.plugin.SourcePlugins;
import org.hantei.plugin.Watchdog;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.referee.Runner;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExercisesTest {
    private static final RunPlan FIELD = new RunPlan(Setup.of(Scenes.load("open-field"), 300, 1), 60, 0);

    @TempDir
    Path folder;

    private Entrant load(String source) throws IOException {
        return Entrant.of(SourcePlugins.compile(Files.writeString(folder.resolve("Mine.java"), source)));
    }

    @Test
    void aRightGridMovesTheCrowdExactlyAsOursDoesWithFewTests() throws IOException {
        RunResult.Measured mine = Runner.run(FIELD, load(Students.GRID)).measured();
        assertThat(mine.stateHash())
                .isEqualTo(Runner.run(FIELD, Entrant.parse("aabb:reuse=false"))
                        .measured()
                        .stateHash());
        assertThat(mine.counters()).containsEntry("missedPairs", 0.0).containsEntry("repeatedPairs", 0.0);
        assertThat(mine.counters().get(Readouts.BOX_TESTS)).isBetween(1.0, 300 * 299 / 2 / 10.0);
    }

    @Test
    void naiveTestsEachPairOnceATickFromTheFirstTickOn() {
        int bodies = FIELD.setup().actors().size();
        assertThat(Runner.run(new RunPlan(FIELD.setup(), 2, 0), Entrant.parse("aabb:broadphase=naive,reuse=false"))
                        .measured()
                        .counters())
                .containsEntry(Readouts.BOX_TESTS, bodies * (bodies - 1) / 2.0);
    }

    @Test
    void aGridThatForgetsItsDiagonalsMissesPairsThatOverlapAtACorner() throws IOException {
        List<Marks.Pair> missed = new ArrayList<>();
        try (Simulation simulation = new Simulation(FIELD.setup(), load(Students.GRID_WITHOUT_DIAGONALS))) {
            for (int tick = 0; tick < FIELD.ticks(); tick++) {
                simulation.tick(Input.NOBODY);
                Marks marks = ((Marks.Source) simulation.readouts().orElseThrow()).marks();
                assertThat(marks.repeated()).isEmpty();
                missed.addAll(marks.missed());
            }
        }
        assertThat(missed).isNotEmpty().allSatisfy(pair -> {
            Vec apart = pair.a().centre().minus(pair.b().centre());
            assertThat(Math.abs(apart.x()))
                    .isStrictlyBetween(0.0, (pair.a().width() + pair.b().width()) / 2);
            assertThat(Math.abs(apart.y()))
                    .isStrictlyBetween(0.0, (pair.a().height() + pair.b().height()) / 2);
        });
    }

    @Test
    void aPairTestedFromBothSidesIsMarkedAndStillHandledOnce() throws IOException {
        RunResult.Measured mine =
                Runner.run(FIELD, load(Students.GRID_FROM_BOTH_SIDES)).measured();
        assertThat(mine.counters().get("repeatedPairs")).isPositive();
        assertThat(mine.stateHash())
                .isEqualTo(Runner.run(FIELD, Entrant.parse("aabb:reuse=false"))
                        .measured()
                        .stateHash());
    }

    @Test
    void anErrorHasItsLineAndTheCompilersWords() {
        assertThatThrownBy(() -> load(Students.broadphaseThatDoes("for (Box a : boxes) tester.test(a, b);")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Mine.java:4: cannot find symbol", "variable b");
        assertThatThrownBy(() -> load(Students.broadphaseThatDoes("while (true) }")))
                .hasMessageContaining("Mine.java:4: ");
        assertThatThrownBy(() -> load("class Mine {}")).hasMessageContaining("no class here implements PairFinder");
    }

    @Test
    void aThrowOrAnEndlessLoopFailsTheRunWithItsLineAndLeavesNoThread() throws Exception {
        assertThat(Runner.run(FIELD, load(Students.broadphaseThatDoes("boxes.get(-1);")))
                        .problem()
                        .cause())
                .startsWith("Mine.java:4 threw IndexOutOfBoundsException");
        assertThat(Runner.run(
                                FIELD,
                                load(Students.broadphaseThatDoes(
                                        "for (int i = 0; i < 9; i *= 1) do {} while (i < 0);")))
                        .problem()
                        .cause())
                .startsWith("Mine.java:4 was still running");
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals(Watchdog.THREAD_NAME)) {
                thread.join(60_000);
                assertThat(thread.isAlive()).isFalse();
            }
        }
    }

    @Test
    void theStartingBroadphaseIsRightButDoesNotPassAndIsNeverWrittenOverSomeonesWork() throws IOException {
        Path file = folder.resolve("Sweep.java");
        assertThat(Terminal.run("exercise", "broadphase", file).status()).isZero();
        assertThat(Runner.run(FIELD, Entrant.of(SourcePlugins.compile(file)))
                        .measured()
                        .counters())
                .containsEntry("missedPairs", 0.0)
                .hasEntrySatisfying(
                        Readouts.BOX_TESTS, tests -> assertThat(tests).isEqualTo(301 * 300 / 2.0));
        assertThat(Terminal.run("exercise", "broadphase", file, "--mark").status())
                .isEqualTo(1);
        Files.writeString(file, "mine");
        assertThat(Terminal.run("exercise", "response", file).status()).isEqualTo(2);
        assertThat(file).hasContent("mine");
        assertThat(Terminal.run("exercise", "response", folder.resolve("my file.java"))
                        .status())
                .isEqualTo(2);
    }

    @Test
    void theTrialsTellAResponseThatPushesBackFromTheStartingOne() throws IOException {
        String start = Exercise.RESPONSE.startingText(Path.of("Mine.java"));
        Entrant pushing = load(start.replace("// They overlap. What should happen?", """
                if (body.inverseMass == 0) continue;
                if (body.depthX(other) < body.depthY(other)) { body.x += Math.signum(body.x - other.x) * body.depthX(other); body.vx = 0; }
                else { body.y += Math.signum(body.y - other.y) * body.depthY(other); body.vy = 0; }
                """));
        RunPlan corner = RunPlan.of(Setup.of(Scenes.load("corner-rest")));
        assertThat(Runner.run(corner, load(start)).missed()).isNotEmpty();
        assertThat(Runner.run(corner, pushing).passed()).isTrue();
        assertThat(Runner.run(RunPlan.of(Setup.of(Scenes.load("thin-wall"))), pushing)
                        .missed())
                .isNotEmpty();
    }
}
