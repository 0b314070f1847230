package org.hantei.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Pipes, devices and exit statuses, as a script meets them. */
class ShellTest {
    private static final String FAILING_TRIAL = """
            version: 1
            ticks: 2
            bodies: [{name: still, box: [8, 8], at: [0, 0]}]
            expect: [{body: still, x: {min: 5}}]
            """;

    @Test
    void aFailedTrialExitsOneOnlyWhenStrict(@TempDir Path folder) throws IOException {
        Path trial = Files.writeString(folder.resolve("trial.yaml"), FAILING_TRIAL);
        assertThat(Terminal.run("trials", trial, "-e", "aabb").status()).isZero();
        assertThat(Terminal.run("trials", trial, "-e", "aabb", "--strict").status())
                .isOne();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aTrialMayComeFromAPipe() throws Exception {
        Process process = Terminal.command("trials", "/dev/stdin", "-e", "aabb", "--strict")
                .start();
        try (var in = process.outputWriter()) {
            in.write(FAILING_TRIAL.replace("min", "max"));
        }
        assertThat(process.waitFor()).isZero();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void outputThatCannotBeWrittenIsAnError() throws Exception {
        Process process = Terminal.command("--version")
                .redirectOutput(Path.of("/dev/full").toFile())
                .start();
        assertThat(process.errorReader().readLine()).startsWith("hantei: standard output: cannot be written");
        assertThat(process.waitFor()).isEqualTo(2);
    }

    @Test
    void importKeepsAnEditedScene(@TempDir Path folder) throws IOException {
        Path map = Files.writeString(folder.resolve("map.txt"), "....\n.P..\n####\n");
        Path scene = Files.writeString(folder.resolve("map.yaml"), "my edits");
        assertThat(Terminal.run("import", map, "-o", scene).err()).contains("map.backup-1.yaml");
        assertThat(folder.resolve("map.backup-1.yaml")).hasContent("my edits");
    }
}
