package org.hantei.adapter.pipe;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.hantei.cli.Terminal;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.Support;
import org.hantei.plugin.EngineRegistry;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManifestTest {
    @TempDir
    private Path folder;

    private static String documented() throws IOException {
        return Files.readString(Path.of("docs/pipe-protocol.md")).split("```(json)?", -1)[1];
    }

    @Test
    void thePagesExampleDeclaresAnEngineWithoutStartingIt() throws IOException {
        Files.writeString(folder.resolve("engines.json"), documented());
        Entrant mine = EngineRegistry.BUILT_IN
                .with(folder, Assertions::fail)
                .entrant("mine")
                .atItsFastest();
        assertThat(mine.engine().title()).isEqualTo("mine 0.3");
        assertThat(mine.settings().asMap()).isEqualTo(Map.of("preset", "fast", "iterations", 4));
        assertThat(mine.support(Feature.MASS)).isEqualTo(Support.SUPPORTED);
        assertThat(mine.support(Feature.CIRCLES)).isEqualTo(Support.APPROXIMATED);
        assertThat(mine.support(Feature.JOINTS)).isEqualTo(Support.UNSUPPORTED);
    }

    @Test
    void theNodeExampleSaysThatItIsWebAssemblyAndNamesTheVersionsThatItLocks() throws IOException {
        Path example = Path.of("examples/node");
        assertThat(EngineRegistry.BUILT_IN.with(example, Assertions::fail).fromPlugins())
                .hasSize(2)
                .allSatisfy(engine -> {
                    assertThat(engine.title()).contains("WebAssembly");
                    assertThat(engine.version()).contains("WebAssembly");
                    assertThat(Files.readString(example.resolve("package-lock.json")))
                            .contains('"' + engine.version().replaceFirst(".*?(\\d+\\.\\d+\\.\\d+).*", "$1") + '"')
                            .doesNotContain("resolved");
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "version": 1,           | "version": 2,  | version 2, and this Hantei reads version 1; use a newer Hantei
            "version": "0.3"        | "version": 0.3 | engines[0]: 'version' is 0.3; give text in quotes
            "command"               | "comand"       | engines[0]: unknown key 'comand'; the nearest is 'command'
            ["target/release/mine"] | "mine --fast"  | 'command' is "mine --fast"; give a list
            ["target/release/mine"] | []             | 'command' names no program
            "default": 8            | "default": 0   | settings[0]: the default is 0; give a number from 1 to 100
            "iterations",           | "preset",      | two settings share a name
            "sensors"               | "sensor"       | unknown feature 'sensor'; the nearest is 'sensors'
            }]}                     | }]             | is cut short, or is not JSON
            """)
    void aMistakeIsRefusedWithItsPlace(String right, String wrong, String message) throws IOException {
        Files.writeString(folder.resolve("engines.json"), documented().replace(right, wrong));
        Terminal engines = Terminal.run("engines", "--plugin", folder);
        assertThat(engines.status()).isEqualTo(2);
        assertThat(engines.err()).hasLineCount(1).contains("engines.json", message);
    }
}
