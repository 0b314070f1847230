package org.hantei.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import org.hantei.results.Results;
import org.hantei.scene.yaml.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class CommandsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run arnea                              | the nearest is 'arena'
            run arena -e jbox                      | the nearest is 'jbox2d'
            run arena -e aabb:iteration=2          | the nearest is 'iterations'
            run arena --enemies -1                 | --enemies is -1
            run arena --ticks 10 --settle 10       | from 0 to 9
            run thin-wall --enemies 5              | no 'enemies' section
            run gone.yaml                          | no such file
            run arena --solid char:1               | is for maps
            run arena --tick 5                     | the nearest is '--ticks'
            run arena --plugin gone.jar            | no such plug-in
            trials arena                           | expects nothing
            capacity --budget NaN                  | --budget is NaN
            lessons 99                             | 13 (Write it
            report gone                            | not a folder
            diverge arena -e aabb                  | two engines
            view --snapshot a.jpg                  | a PNG or a GIF
            view --snapshot a\0b.png                | not a usable path
            """)
    void badInputGetsOneLineAndStatusTwo(String command, String message) {
        Terminal refused = Terminal.run((Object[]) command.split(" "));
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).hasLineCount(1).startsWith("hantei: ").contains(message);
    }

    @Test
    void jsonHasTheFieldsThatProgramsRelyOn() {
        JsonNode root = Terminal.run(
                        "run",
                        "crowd",
                        "--enemies",
                        1,
                        "--ticks",
                        9,
                        "--seed",
                        4,
                        "-e",
                        "aabb",
                        "--format",
                        "json",
                        "--bodies")
                .json();
        assertThat(root.propertyNames())
                .contains("version", "scene", "enemies", "ticks", "settle", "seed", "environment", "runs");
        assertThat(root.at("/seed").intValue()).isEqualTo(4);
        assertThat(root.at("/runs/0").propertyNames())
                .contains(
                        "engine",
                        "label",
                        "engineVersion",
                        "settings",
                        "status",
                        "stateHash",
                        "score",
                        "expectations",
                        "counters",
                        "phaseMillis");
        assertThat(root.at("/runs/0/stepMillis").propertyNames()).contains("mean", "p50", "p99");
        assertThat(root.at("/runs/0/quality").propertyNames())
                .contains(
                        "overlapP99",
                        "overlapMax",
                        "overlapFinal",
                        "wallOverlapMax",
                        "escapes",
                        "jitter",
                        "peakSpeed",
                        "contactsPerBody");
        assertThat(root.at("/runs/0/bodies/5").propertyNames())
                .contains("name", "type", "x", "y", "w", "h", "vx", "vy", "angle");
        assertThat(root.at("/runs/0/bodies/4/sensor").booleanValue()).isTrue();
    }

    @Test
    void aMissedExpectationIsNamedAndEndsWithOne() {
        assertThat(Terminal.run("run", "thin-wall", "-e", "aabb").status()).isZero();
        Terminal missed = Terminal.run("run", "thin-wall", "-e", "aabb:response=none");
        assertThat(missed.status()).isEqualTo(1);
        assertThat(missed.out()).contains("shot x is 1502, expected 217 to 218.5");
    }

    @Test
    void aScenesNameStaysTextInATerminalAndInCsv() throws IOException {
        Path scene = Files.writeString(
                folder.resolve("a.yaml"),
                "{version: 1, name: \"=1+1\\e[2J\", ticks: 2, bodies: [{box: [1, 1], at: [-5, 0]}]}");
        assertThat(Terminal.run("run", scene, "-e", "aabb").out()).startsWith("=1+1\\u001b[2J");
        assertThat(Terminal.run("run", scene, "-e", "aabb", "--format", "csv", "--bodies")
                        .out())
                .hasLineCount(2)
                .contains("'=1+1", ",-5,");
    }

    @Test
    void listings() {
        assertThat(Terminal.run("engines").out())
                .contains("naive|sap|grid|quadtree|tree", "preset=fast sets", "approximated");
        assertThat(Terminal.run("scenes").out()).contains(Scenes.builtIn());
        assertThat(Terminal.run("lessons").out()).hasLineCount(21);
        assertThat(Terminal.run("--version").out()).matches("hantei \\d.*\\R");
        assertThat(Terminal.run("run", "--help").out()).contains("Examples:");
    }

    @Test
    void anImportedSceneRunsAsItsMapDoesInAnyLocale() throws IOException {
        Path map = Files.writeString(folder.resolve("MY MAZE.TXT"), "#####\n#P E#\n#####");
        Path scene = folder.resolve("maze.yaml");
        assertThat(Terminal.run("import", map, "--solid", "char:x", "-o", scene).status())
                .isEqualTo(2);
        assertThat(scene).doesNotExist();
        assertThat(Terminal.fork("import", map, "--cell", "24.5", "-o", scene).err())
                .contains("12 solid cells in 4 boxes");
        assertThat(Terminal.fork("run", scene, "-e", "aabb:response=impulse,broadphase=grid", "--format", "json")
                        .json()
                        .at("/runs/0/stateHash")
                        .stringValue())
                .isEqualTo(Terminal.run("run", map, "--cell", "24.5", "-e", "aabb", "--format", "json")
                        .json()
                        .at("/runs/0/stateHash")
                        .stringValue());
    }

    @Test
    void aHandoutReplacesNothingUnasked() throws IOException {
        Path page = Files.writeString(folder.resolve("index.html"), "mine");
        assertThat(Terminal.run("lessons", "--export", folder).err()).contains("--overwrite");
        assertThat(page).hasContent("mine");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayTheWindowBecomesATable() throws IOException {
        Terminal view = Terminal.fork("view", "thin-wall");
        assertThat(view.status()).isZero();
        assertThat(view.err()).contains("no display");
        assertThat(view.out()).containsPattern("aabb +jbox2d +dyn4j");
    }

    @Test
    void aBenchRunResumesAndIsNeverReplacedUnasked() {
        IntFunction<Terminal> bench = size -> Terminal.run(
                "bench", "--suite", "step", "--sizes", size, "-e", "aabb", "-f", 1, "-wi", 0, "-i", 1, "--out", folder);
        assertThat(bench.apply(10).status()).isZero();
        assertThat(folder.resolve("jmh.json")).content().contains("StepBenchmark.step", "primaryMetric");
        Results first = Results.read(folder);
        assertThat(first.measurements().get(0).details().run().stateHash())
                .isEqualTo(Terminal.run("run", "crowd", "--enemies", 10, "-e", "aabb", "--format", "json")
                        .json()
                        .at("/runs/0/stateHash")
                        .stringValue());
        assertThat(bench.apply(10).err()).contains("1 of 1 benchmarks are already done");
        assertThat(bench.apply(11).err()).contains("--overwrite");
        assertThat(Results.read(folder)).isEqualTo(first);
    }
}
