package org.hantei.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class OutputsTest {
    private final List<String> notes = new ArrayList<>();

    @TempDir
    private Path folder;

    @Test
    void eachReplacedFileGetsABackupOfItsOwn() {
        Outputs outputs = new Outputs(List.of(), notes::add);
        Stream.of("first", "second", "second", "third").forEach(text -> outputs.write(folder.resolve("a.yaml"), text));
        assertThat(folder.resolve("a.backup-1.yaml")).hasContent("first");
        assertThat(folder.resolve("a.backup-2.yaml")).hasContent("second");
        assertThat(folder.resolve("a.yaml")).hasContent("third");
        assertThat(folder.toFile().list()).hasSize(3);
        assertThat(notes).hasSize(2).last().asString().endsWith("a.backup-2.yaml");
    }

    @Test
    void anInputIsNeverReplacedUnderAnyName() throws IOException {
        Path map = Files.writeString(folder.resolve("map.txt"), "#");
        for (Path name : List.of(
                map,
                Files.createSymbolicLink(folder.resolve("soft"), map),
                Files.createLink(folder.resolve("hard"), map),
                Files.createSymbolicLink(folder.resolve("here"), folder).resolve("map.txt"))) {
            assertThatThrownBy(() -> new Outputs(List.of(map), notes::add).write(name, "scene"))
                    .hasMessageContaining("itself");
        }
        assertThat(map).hasContent("#");
    }

    @Test
    void aLinkStaysALinkAndAFileKeepsItsMode() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real"));
        AtomicFiles.write(link, "made through a dangling link");
        Files.setPosixFilePermissions(link, PosixFilePermissions.fromString("rw-r-----"));
        AtomicFiles.write(link, "replaced");
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("real")).hasContent("replaced");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(link)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void aLoopOfLinksIsRefused() throws IOException {
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        assertThatThrownBy(() -> AtomicFiles.write(loop, "x")).hasMessageContaining("loop)");
    }

    @Test
    void stoppingInTheMiddleOfAWriteLeavesNoDraft() throws Exception {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Process writer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Stopped.class.getName(),
                        file.toString())
                .start();
        assertThat(writer.waitFor()).isEqualTo(130);
        assertThat(folder.toFile().list()).containsExactly("a");
        assertThat(file).hasContent("new");
    }

    /** Begins to exit, as on Ctrl-C, while its draft is on disk. */
    static final class Stopped {
        public static void main(String[] args) {
            AtomicFiles.write(Path.of(args[0]), "new".getBytes(StandardCharsets.UTF_8), old -> {
                new Thread(() -> System.exit(130)).start();
                LockSupport.parkNanos(300_000_000);
            });
        }
    }
}
