package org.hantei.character;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code in docs/library.md compiles and runs. Each snippet after the game runs in the game's world. */
class LibraryPageTest {
    @Test
    void everyExampleRuns(@TempDir Path folder) throws Exception {
        List<String> blocks = Pattern.compile("```java\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("docs/library.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        String game = blocks.get(0);
        assertThat(game.lines()).hasSizeLessThanOrEqualTo(30);
        String snippets = blocks.stream().skip(1).collect(Collectors.joining("}\n{", "{", "}\n"));
        String loop = "for (int tick = 0;";
        assertThat(game).contains(loop);
        Path source = Files.writeString(folder.resolve("Game.java"), game.replace(loop, snippets + loop));
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        output,
                        output,
                        "-proc:none",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString());
        assertThat(output.toString(StandardCharsets.UTF_8)).isEmpty();

        PrintStream usual = System.out;
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
            loader.loadClass("Game").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(usual);
        }
        assertThat(output.toString(StandardCharsets.UTF_8)).contains("The ground is at", "Broke the brick");
    }
}
