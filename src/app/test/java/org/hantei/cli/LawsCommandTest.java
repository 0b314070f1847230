package org.hantei.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.law.Law;
import org.hantei.law.LawCard;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.report.LawReport;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class LawsCommandTest {
    private static final String PUSHOUT = "aabb:response=pushout";

    @TempDir
    Path folder;

    @Test
    void pushOutBreaksThreeLawsAndEachSmallestSceneFailsItsRun() throws IOException {
        Path edited = Files.writeString(folder.resolve("slide-aabb-response-pushout.yaml"), "mine");
        Terminal laws = Terminal.run(
                "laws",
                "slide",
                "bounce",
                "closed-room",
                "-e",
                PUSHOUT,
                "--scenes",
                8,
                "--out",
                folder,
                "--format",
                "json",
                "--strict");
        assertThat(laws.status()).isEqualTo(1);
        assertThat(laws.json().findValuesAsString("name")).containsExactly("slide", "bounce", "closed-room");
        for (JsonNode law : laws.json().get("laws")) {
            JsonNode result = law.get("results").get(0);
            assertThat(result.get("tried").intValue())
                    .isEqualTo(8)
                    .isGreaterThan(result.get("held").intValue());
            Scene smallest = Scenes.load(
                    folder.resolve(result.get("smallest").asString()).toString());
            assertThat(Runner.run(RunPlan.of(Setup.of(smallest)), Entrant.parse(PUSHOUT))
                            .missed())
                    .isNotEmpty();
        }
        assertThat(edited).content().startsWith("version");
        assertThat(folder.resolve("slide-aabb-response-pushout.backup-1.yaml")).hasContent("mine");

        Files.writeString(folder.resolve(LawCard.FILE), laws.out());
        LawCard saved = LawCard.in(folder).orElseThrow();
        assertThat(saved.totalOf(PUSHOUT)).isEqualTo(new LawCard.Total(0, 3));
        assertThat(new LawReport(saved).table(folder))
                .contains("held in 0 of 8*", "Friction should stop the slider", "hantei view ");
    }

    @Test
    void badInputIsRefusedBeforeAnythingRuns() throws IOException {
        Terminal unknown = Terminal.run("laws", "gravity");
        assertThat(unknown.status()).isEqualTo(2);
        assertThat(unknown.err())
                .hasLineCount(1)
                .contains("unknown law 'gravity'")
                .contains(Stream.of(Law.values()).map(Law::label).toList());
        assertThat(Terminal.run("laws", "--scenes", 0).err()).contains("--scenes is 0");
        Path file = Files.writeString(folder.resolve("file"), "mine");
        assertThat(Terminal.run("laws", "--out", file).err()).contains("--out needs a folder");
    }
}
