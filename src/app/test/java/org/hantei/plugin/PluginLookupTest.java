package org.hantei.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.hantei.cli.Terminal;
import org.hantei.engine.Engine;
import org.hantei.engine.Engines;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The first release let one jar's engine wrap another's. */
class PluginLookupTest {
    private static final String WRAPPER = """
            import org.hantei.engine.*;
            import org.hantei.geometry.Vec;

            public class %1$s implements Engine {
                private final Entrant wrapped = Entrant.parse("%2$s");

                public String id() { return "%1$s"; }
                public String version() { return "1"; }
                public String description() { return "Wraps %2$s"; }
                public Support support(Feature feature, Settings settings) { return wrapped.support(feature); }
                public World open(Settings settings, Vec gravity) {
                    Engines.named(id());
                    return wrapped.engine().open(wrapped.settings(), gravity);
                }
            }
            """;

    @TempDir
    Path folder;

    private Path jarOf(String id, String wrapped) throws IOException {
        Path classes = folder.resolve(id);
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve(Engine.class.getName()), id);
        Path source = Files.writeString(classes.resolve(id + ".java"), WRAPPER.formatted(id, wrapped));
        Path jar = folder.resolve(id + " plug-in.jar");
        runTool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), source.toString());
        runTool("jar", "cf", jar.toString(), "-C", classes.toString(), ".");
        return jar;
    }

    private static void runTool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    @Test
    void aJarFindsItselfAndEarlierJarsInATrialsJvmTooAndNobodyElseDoes() throws IOException {
        Terminal trials = Terminal.run(
                "trials",
                "corner-rest",
                "--plugin",
                jarOf("inner", "aabb"),
                "--plugin",
                jarOf("outer", "inner"),
                "-e",
                "outer",
                "--strict");
        assertThat(trials.status()).as(trials.out() + trials.err()).isZero();
        assertThat(trials.out()).containsPattern("outer +pass");
        assertThat(Engines.all()).extracting(Engine::id).doesNotContain("inner", "outer");
    }
}
