package org.hantei.adapter.pipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.hantei.adapter.pipe.ScriptedChild.GREETING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.hantei.cli.Main;
import org.hantei.cli.Terminal;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.engine.World;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

@Timeout(120)
class FailingChildTest {
    @TempDir
    private Path folder;

    private void stepOneBox() {
        try (World world = Entrant.of(PipeEngine.declaredIn(folder).get(0)).open(Vec.ZERO)) {
            world.add(0, BodyDef.of(BodyType.DYNAMIC, new Shape.Box(2, 2), 0, 0));
            world.step(0.25);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Welcome!       | printed 'Welcome!', which is no reply
            {}             | did not begin with {"protocol": 1}
            {"protocol":2} | speaks protocol 2, and this Hantei speaks up to 1; use a newer Hantei
            """)
    void aBadGreetingIsExplained(String greeting, String cause) throws IOException {
        ScriptedChild.install(folder, 60, greeting);
        assertThatIllegalStateException().isThrownBy(this::stepOneBox).withMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            flood                                                   | sent a reply of more than 64 MiB
            {"error":"no such shape"}                               | reports: no such shape
            {"bodies":[0,0,0,0,0,0,0]}                              | must give 'stepNanos'
            {"stepNanos":1000000000000000,"bodies":[0,0,0,0,0,0,0]} | must give 'stepNanos'
            {"stepNanos":1}                                         | left 'bodies' out
            {"stepNanos":1,"bodies":[0,0]}                          | each row has 7
            {"stepNanos":1,"bodies":[]}                             | listed 0 bodies, and 1 are not static
            {"stepNanos":1,"bodies":[9,0,0,0,0,0,0]}                | named 9 in 'bodies'
            {"stepNanos":1,"bodies":[0,null,0,0,0,0,0]}             | 'bodies' is malformed
            """)
    void aBadReplyIsExplained(String reply, String cause) throws IOException {
        ScriptedChild.install(folder, 60, GREETING, "{}", reply);
        assertThatIllegalStateException().isThrownBy(this::stepOneBox).withMessageContaining(cause);
    }

    @Test
    void anExitShowsOnlyTheEndOfStandardErrorAndNoEscapeCodes() throws IOException {
        ScriptedChild.install(folder, 60, GREETING, "{}", "exit");
        assertThatIllegalStateException()
                .isThrownBy(this::stepOneBox)
                .withMessageContaining("exited with status 3")
                .withMessageEndingWith("last words")
                .withMessageMatching("\\P{Cc}{1,400}");
    }

    @Test
    void aHungChildIsKilled() throws Exception {
        ScriptedChild.install(folder, 3, "hang");
        assertThatIllegalStateException()
                .isThrownBy(this::stepOneBox)
                .withMessageContaining("did not answer within 3 s")
                .withMessageEndingWith("thinking");
        assertEnds(hungChild());
    }

    @Test
    void aMissingProgramFailsItsEngineAndTheOthersGoOn() throws IOException {
        Files.writeString(folder.resolve("engines.json"), """
                {"version": 1, "engines": [{"id": "gone", "version": "1", "description": "", "command": ["./gone"]}]}""");
        Path scene = Files.writeString(
                folder.resolve("one.yaml"), "{version: 1, ticks: 2, bodies: [{box: [2, 4], at: [0, 0]}]}");
        Terminal run = Terminal.run("run", scene, "--plugin", folder, "-e", "gone", "-e", "aabb", "--format", "json");
        assertThat(JsonMapper.shared().readTree(run.out()).findValuesAsString("status"))
                .containsExactly("failed", "ok");
        assertThat(run.out()).contains("'./gone' could not be started");
        assertThat(Terminal.run("check-engine", "--plugin", folder).out())
                .containsOnlyOnce("could not be started")
                .contains("0 passed, 1 failed");
    }

    @Test
    void aHungChildDoesNotOutliveAKilledHantei() throws Exception {
        ScriptedChild.install(folder, 600, GREETING, "hang");
        Path scene = Files.writeString(folder.resolve("one.yaml"), "{version: 1, bodies: [{box: [2, 4], at: [0, 0]}]}");
        List<String> command = new ArrayList<>(ScriptedChild.java(Main.class));
        command.addAll(List.of("run", scene.toString(), "--plugin", folder.toString(), "-e", "scripted"));
        Process hantei = new ProcessBuilder(command).start();
        try {
            Optional<ProcessHandle> child = hungChild();
            assertThat(child).isPresent();
            hantei.destroyForcibly();
            assertEnds(child);
        } finally {
            hantei.destroyForcibly();
        }
    }

    private Optional<ProcessHandle> hungChild() throws IOException, InterruptedException {
        while (!Files.exists(folder.resolve("pid.txt"))) {
            Thread.sleep(20);
        }
        return ProcessHandle.of(Long.parseLong(Files.readString(folder.resolve("pid.txt"))));
    }

    /** Where nothing collects orphans, a dead one keeps its id but has no command. */
    private static void assertEnds(Optional<ProcessHandle> process) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (process.flatMap(child -> child.info().command()).isPresent()) {
            assertThat(System.nanoTime() - deadline).as("the child still runs").isNegative();
            Thread.sleep(20);
        }
    }
}
