package org.hantei.scene.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hantei.engine.BadInputException;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneReaderTest {
    private static final String START = "version: 1\nbodies:\n  - {name: hero, box: [8, 8], at: [0, 0]}\n";

    /** Each case is line 4 of its file. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            gravty: [0, 1]                                               | the nearest is 'gravity'
            ticks: 0                                                     | give a number from 1 to
            ticks: 1.5                                                   | a whole number
            gravity: [0, .nan]                                           | give a number
            gravity: [0, 1e400]                                          | give a number
            gravity: 9                                                   | two numbers
            version: 1                                                   | given twice
            `  - {box: [-1, 8], at: [0, 0]}`                             | from 0.01 to
            `  - {box: [8, 8], circle: 4, at: [0, 0]}`                   | exactly one
            `  - {box: [8, 8]}`                                          | at, topLeft
            `  - {box: [8, 8], at: [0, 0], type: statc}`                 | the nearest is 'static'
            `  - {name: hero, box: [8, 8], at: [0, 0]}`                  | two bodies are named
            `  - {polygon: [[0, 0], [9, 9], [9, 0], [0, 8]], at: [0, 0]}` | crosses itself
            `  - {box: [8, 8], at: [0, 0], repeat: {count: 500001, step: [9, 0]}}` | 1 to 500000
            `  - {box: [8, 8], at: [0, 0], behaviour: {do: chase, speed: 1}}` | 'target' is missing
            `  - {box: [8, 8], at: [0, 0], behaviour: {do: chase, target: her, speed: 1}}` | the nearest is 'hero'
            `  - {box: [8, 8], at: [0, 0], mask: ghosts}`                | unknown layer
            `  - {type: static, box: [8, 8], at: [0, 0], velocity: [1, 0]}` | make it kinematic
            expect: [{body: heor, x: {max: 1}}]                          | the nearest is 'hero'
            expect: [{body: hero}]                                       | needs a measure
            expect: [{metric: escaped, max: 0}]                          | the nearest is 'escapes'
            expect: [{metric: escapes}]                                  | could never fail
            expect: [{metric: escapes, min: 2, max: 1}]                  | could never pass
            rules: [{contact: [hero, hero]}]                             | does nothing
            name: *nowhere                                               | unknown anchor
            name: a: b                                                   | not valid YAML
            """)
    void aMistakeIsRefusedWithItsLineAndRemedy(String line, String message) {
        assertThatThrownBy(() -> Scenes.parse("level.yaml", START + line))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("level.yaml:4: ")
                .hasMessageContaining(message);
    }

    @Test
    void anEmptyFileAndANewerOneAreSaidToBeSo() {
        assertThatThrownBy(() -> Scenes.parse("a", "# nothing\n")).hasMessageContaining("empty");
        assertThatThrownBy(() -> Scenes.parse("a", "version: 4\nfluids: []"))
                .hasMessageContaining("use a newer Hantei");
    }

    @Test
    void nestingAndAliasesHaveLimits() {
        assertThatThrownBy(() -> Scenes.parse("a", START + "name: " + "[".repeat(100_000)))
                .hasMessageContaining("nested more than 32");
        String laughs = IntStream.range(1, 12)
                .mapToObj(i -> "k" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ",").repeat(9) + "]\n")
                .collect(Collectors.joining("", "k0: &a0 ha\n", ""));
        assertThatThrownBy(() -> Scenes.parse("a", laughs)).hasMessageContaining("once its aliases are expanded");
        assertThatThrownBy(() -> Scenes.parse("a", "version: 1\nbodies: &loop [*loop]"))
                .hasMessageContaining("unknown anchor");
    }

    @Test
    void aTagIsOnlyText() {
        assertThat(Scenes.parse("a", START + "name: !!java.io.File x").name()).isEqualTo("x");
    }

    @Test
    void copiesAreNumberedAndTopLeftIsTheCornerOfTheBounds() {
        Scene scene = Scenes.parse(
                "a",
                "{version: 1, bodies: [{name: tile, box: [16, 8], topLeft: [0, 100], repeat: {count: 2, step: [16, 0]}}]}");
        assertThat(scene.bodies())
                .extracting(Actor::name, actor -> actor.body().position())
                .containsExactly(tuple("tile.0", new Vec(8, 104)), tuple("tile.1", new Vec(24, 104)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileAsWindowsSavesItReadsTheSame(String charset, @TempDir Path folder) throws IOException {
        String clean = "version: 1\nbodies:\n  - {name: 壁, box: [8.5, 8], at: [1, 2]}\n";
        Path file = Files.write(
                folder.resolve("my level.YAML"),
                ("\uFEFF" + clean.replace("\n", " \t\r\n") + "\r\n\r\n").getBytes(charset));
        assertThat(Scenes.load(file.toString()).bodies())
                .usingRecursiveComparison()
                .isEqualTo(Scenes.parse("a", clean).bodies());
    }

    @Test
    void anotherEncodingIsRefusedAndNotGuessed(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("a.yaml"), (START + "name: 壁").getBytes("Shift_JIS"));
        assertThatThrownBy(() -> Scenes.load(file.toString()))
                .hasMessageContaining(":4: ")
                .hasMessageContaining("save the file as UTF-8");
    }
}
