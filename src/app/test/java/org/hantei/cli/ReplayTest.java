package org.hantei.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hantei.engine.Engines;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private static final Path RELEASED = Path.of("src/lab/test/resources/version-1/play.recording.json");

    @TempDir
    Path folder;

    @Test
    void aReleasedRecordingPlaysWholeOnTodaysEngines() {
        Terminal replay = Terminal.run("run", RELEASED, "--format", "json");
        assertThat(replay.status()).isZero();
        assertThat(replay.json().get("ticks").intValue()).isEqualTo(60);
        assertThat(replay.err())
                .contains("jbox2d:iterations=6,positionIterations=2 replays to the recorded hashes")
                .contains(
                        Engines.named("aabb").version().equals("0.1.0")
                                ? "aabb replays to the recorded hashes"
                                : "aabb has changed since this was recorded, from version 0.1.0");
    }

    @Test
    void otherHashesFailOnlyTheVersionThatMadeThem() throws IOException {
        Terminal earlier = replayWithOtherHashes("0.0.1");
        assertThat(earlier.status()).isZero();
        assertThat(earlier.err()).contains("aabb has changed since", "played the whole recording", "at tick 0");
        Terminal same = replayWithOtherHashes(Engines.named("aabb").version());
        assertThat(same.status()).isEqualTo(1);
        assertThat(same.err()).contains("aabb first differs from the recording at tick 0");
    }

    private Terminal replayWithOtherHashes(String version) throws IOException {
        String text = Files.readString(RELEASED)
                .replace("{\"version\":1", "{\"version\":2")
                .replace("\"engine\":\"aabb\"", "\"engine\":\"aabb\",\"engineVersion\":\"" + version + "\"")
                .replace("\"c211", "\"0000");
        return Terminal.run("run", Files.writeString(folder.resolve("a.recording.json"), text), "-e", "aabb");
    }
}
