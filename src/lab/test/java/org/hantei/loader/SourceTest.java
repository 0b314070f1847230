package org.hantei.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hantei.engine.BadInputException;
import org.hantei.scene.level.ImportOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.json | {"version": 1, "description": "\\"orientation\\": 1", "bodies": [{"layers": 1}]} | SCENE
            a.json | {"height": 2, "layers": [{"cut short                                              | MAP
            a      | {"version": 1, "recordingOf": "arena"}                                            | RECORDING
            a      | <map/>                                                                            | MAP
            a.txt  | version: 1                                                                        | SCENE
            a.TXT  | ..##                                                                              | MAP
            a.csv  | 1,0                                                                               | MAP
            """)
    void tellsFilesApart(String name, String text, Source.Kind kind, @TempDir Path folder) throws IOException {
        assertThat(Source.open(Files.writeString(folder.resolve(name), text).toString())
                        .kind())
                .isEqualTo(kind);
    }

    @Test
    void aRefusalKnowsItsPlace(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.tmx"), "\n<map\n orientation='isometric'/>");
        assertThatThrownBy(() -> Source.open(file.toString()).map(ImportOptions.USUAL))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        refusal -> assertThat(refusal.place()).contains(file + ":3"));
    }
}
