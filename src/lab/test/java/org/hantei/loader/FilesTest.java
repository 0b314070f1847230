package org.hantei.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.io.AtomicFiles;
import org.hantei.referee.Check;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.report.bench.BenchReport;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.scene.Scene;
import org.hantei.scene.level.ImportOptions;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Edit;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is saved opens again, whole. */
class FilesTest {
    private static final Path VERSION_1 = Path.of("src/lab/test/resources/version-1");
    private static final Path VERSION_2 = Path.of("src/lab/test/resources/version-2");

    @TempDir
    Path folder;

    @Test
    void aRecordingKeepsEveryInput() {
        Random random = new Random(1);
        List<Edit> edits = List.of(
                new Edit.Drag("壁\"", new Vec(1.5, 2)),
                new Edit.SpawnEnemy(new Vec(3, 4)),
                new Edit.AddWall(new Bounds(0, 1, 2, 3)),
                new Edit.Erase("top"),
                new Edit.Shoot(Vec.ZERO, new Vec(9, 9)));
        List<Input> inputs = Stream.generate(() -> new Input(
                        random.nextInt(9) > 0,
                        random.nextInt(9) / 8,
                        -random.nextInt(2),
                        edits.subList(0, Math.max(0, random.nextInt(-20, 6)))))
                .limit(500)
                .toList();
        Path file = folder.resolve("a.recording.json");
        AtomicFiles.write(
                file,
                RecordingFile.bytes(
                        file,
                        new Recording(
                                Setup.of(Scenes.load("arena"), 7, 9),
                                inputs,
                                List.of(new Recording.Take("aabb", "3", "ab", "cdef")))));
        Recording read = RecordingFile.read(file);
        assertThat(read.inputs()).isEqualTo(inputs);
        assertThat(read.setup()).extracting(Setup::enemies, Setup::seed).containsExactly(7, 9L);
        assertThat(read.takes()).containsExactly(new Recording.Take("aabb", "3", "ab", "cdef"));
    }

    @Test
    void aRecordingTooLongToOpenIsNotSaved() {
        Path file = folder.resolve("long.recording.json");
        Input drag = new Input(true, 0, 0, List.of(new Edit.Drag("gopher", Vec.ZERO)));
        Recording endless =
                new Recording(Setup.of(Scenes.load("arena")), Collections.nCopies(100_000, drag), List.of());
        assertThatThrownBy(() -> RecordingFile.bytes(file, endless))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("past the limits of a recording file");
        assertThat(file).doesNotExist();
    }

    @Test
    void aFailedSaveLeavesWhatWasThereAndNoDraft() throws IOException {
        Path kept =
                Files.writeString(Files.createDirectory(folder.resolve("taken")).resolve("kept"), "old");
        assertThatThrownBy(() -> AtomicFiles.write(kept.getParent(), "new"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("taken: cannot be written");
        assertThat(kept).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("taken");
    }

    @Test
    void aVersionOneSceneOpens() {
        Scene scene = Scenes.load(VERSION_1.resolve("scene.yaml").toString());
        assertThat(Setup.of(scene).actors()).hasSize(22);
        assertThat(scene.rules()).hasSize(2);
        assertThat(Runner.run(RunPlan.of(Setup.of(scene)), Entrant.parse("aabb"))
                        .measured()
                        .checks())
                .hasSize(3)
                .allMatch(Check::passed);
    }

    @Test
    void aVersionOneRecordingOpens() {
        Recording recording = RecordingFile.read(VERSION_1.resolve("play.recording.json"));
        assertThat(recording.inputs().stream()
                        .flatMap(input -> input.edits().stream())
                        .map(Object::getClass)
                        .distinct())
                .hasSize(5);
        assertThat(recording.takes())
                .isNotEmpty()
                .allMatch(take -> take.ticks() == recording.inputs().size());
    }

    @Test
    void aVersionOneResultsFolderOpens() {
        BenchReport.of(List.of(VERSION_1.resolve("results")), null).writeAll(folder);
        assertThat(Results.read(VERSION_1.resolve("results")).measurements())
                .extracting(measurement -> measurement.key().suite())
                .contains(Suite.STEP, Suite.PAIRS, Suite.ADAPTERS);
        assertThat(folder.resolve("report.html"))
                .content()
                .contains("Step time on crowd", "Naive against the broadphases", "Trial scorecard");
    }

    @Test
    void aVersionTwoSceneAndRecordingOpen() {
        Scene scene = Scenes.load(VERSION_2.resolve("scene.yaml").toString());
        assertThat(Setup.of(scene).joints()).hasSize(1);
        assertThat(Runner.run(RunPlan.of(Setup.of(scene)), Entrant.parse("jbox2d"))
                        .passed())
                .isTrue();

        Recording recording = RecordingFile.read(VERSION_2.resolve("play.recording.json"));
        assertThat(recording.inputs()).hasSize(40);
        assertThat(recording.takes()).hasSize(2).allMatch(take -> take.ticks() == 40 && take.engineVersion() != null);
    }

    @Test
    void aVersionTwoResultsFolderOpensMergesAndIsABaseline() {
        Path old = VERSION_2.resolve("results");
        BenchReport.of(List.of(old, VERSION_1.resolve("results")), old).writeAll(folder);
        assertThat(folder.resolve("report.html"))
                .content()
                .contains("dungeon", "bridge", "Against the baseline", "adapter", "Trial scorecard");
        assertThat(folder.resolve("results.csv")).content().contains("duels,horde,box2d:preset=fast,1600,ok");
    }

    /** Whatever is done to a file, it is read or refused by name. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "scene.yaml",
                "play.recording.json",
                "map.tmx",
                "map.ldtk",
                "results/results.json",
                "results/scorecard.json"
            })
    void seededDamageNeverEscapesAsAnotherException(String name) throws IOException {
        Path results = Files.createDirectory(folder.resolve("results"));
        Files.copy(VERSION_1.resolve("results/results.json"), results.resolve(Results.FILE));
        Path file = folder.resolve(name);
        String clean = Files.readString(VERSION_1.resolve(name));
        Random random = new Random(1);
        int refused = 0;
        for (int attempt = 0; attempt < Integer.getInteger("fuzz", 300); attempt++) {
            String damaged = damage(clean, random);
            Files.writeString(file, damaged);
            Throwable thrown = catchThrowable(() -> {
                if (name.startsWith("results")) {
                    BenchReport.of(List.of(results), results).writeAll(folder.resolve("out"));
                } else {
                    LoadedScene.load(file.toString(), ImportOptions.USUAL, null, null, note -> {})
                            .plan(null, null);
                }
            });
            if (thrown != null
                    && !(thrown instanceof BadInputException
                            && thrown.getMessage().contains(file.toString()))) {
                throw new AssertionError("attempt " + attempt + ": " + thrown, thrown);
            }
            refused += thrown == null ? 0 : 1;
        }
        assertThat(refused).isBetween(1, Integer.getInteger("fuzz", 300) - 1);
    }

    private static String damage(String text, Random random) {
        List<MatchResult> words = Pattern.compile("\"[^\"]{0,30}\"|\\[[^\\[\\]]*]|\\{[^{}]*}|-?[\\w.]+")
                .matcher(text)
                .results()
                .toList();
        MatchResult word = words.get(random.nextInt(words.size()));
        List<String> odd = List.of(
                "",
                "0",
                "-1",
                "1e308",
                "1e-308",
                "99999999999",
                "2147483647",
                "0.5",
                "null",
                "[]",
                "{}",
                "[null]",
                "\"\"",
                "\"0\"",
                "\"-7\"",
                "\"1e9\"",
                "true",
                "*a",
                "\0",
                "<",
                words.get(random.nextInt(words.size())).group());
        return text.substring(0, word.start())
                + (random.nextInt(20) == 0 ? "" : odd.get(random.nextInt(odd.size())) + text.substring(word.end()));
    }
}
