package org.hantei.choice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.engine.FaultyEngine;
import org.hantei.experiment.Progress;
import org.hantei.io.Outputs;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameProjectTest {
    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    private GameProject write(String scene, Entrant entrant) {
        RunPlan plan = RunPlan.of(Setup.of(Scenes.load(scene)));
        GameProject project = new GameProject(plan, Runner.run(plan, entrant), entrant.has("repair=true"));
        project.write(folder, new Outputs(List.of(), notes::add), Progress.SILENT);
        return project;
    }

    /** The scenes are chaotic, so only the very same calls to the engine give the same overlap to three decimals. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "every-feature aabb:iterations=2",
                "every-feature jbox2d:repair=true,substeps=2",
                "every-feature box2d",
                "every-feature dyn4j:pixelsPerMeter=50",
                "every-joint jbox2d",
                "every-joint box2d:preset=fast",
                "every-joint dyn4j:repair=true,broadphase=sap,narrowphase=sat"
            })
    void theProjectCompilesAndGivesHanteisOverlap(String scene, String engine) throws Exception {
        GameProject project = write("src/lab/test/resources/choose/" + scene + ".yaml", Entrant.parse(engine));
        double measured = project.run().measured().quality().overlapP99();
        assertThat(measured).isGreaterThan(0.01);
        assertThat(GeneratedProject.run(folder)).isCloseTo(measured, within(0.002));
        assertThat(project.essentials()).hasSizeBetween(5, 12);
        assertThat(Files.readString(folder.resolve("src/main/java/game/Physics.java")))
                .contains(
                        project.essentials().stream().skip(1).map(String::strip).toList())
                .doesNotContain("org.hantei.adapter", "{{", "#if", "//!");
        assertThat(Files.readString(folder.resolve("README.md"))).doesNotContain("<b>");
    }

    @Test
    void writingAgainKeepsWhatTheUserEditedAndSetsAsideWhatNoLongerCompiles() throws Exception {
        write("thin-wall", Entrant.parse("jbox2d:repair=true"));
        write("thin-wall", Entrant.parse("jbox2d:repair=true"));
        assertThat(notes).isEmpty();
        Path sources = folder.resolve("src/main/java/game");
        Files.writeString(sources.resolve("Main.java"), "// mine");
        write("thin-wall", Entrant.parse("dyn4j"));
        assertThat(sources.resolve("Main.backup-1.java")).hasContent("// mine");
        assertThat(sources.resolve("RepairedWorld.java")).doesNotExist();
        assertThat(sources.resolve("RepairedWorld.backup-1.java")).exists();
    }

    @Test
    void aPluginGetsItsSettingsUnderItsOwnNames() {
        write("thin-wall", FaultyEngine.with("none"));
        assertThat(folder.resolve("settings.txt")).content().contains("fault = none");
        assertThat(folder.resolve("pom.xml")).doesNotExist();
    }

    @Test
    void aFileInTheWayIsRefused() throws Exception {
        Path file = Files.writeString(folder.resolve("src"), "mine");
        for (Path place : List.of(file, file.resolve("inside"), folder)) {
            assertThatThrownBy(() -> GameProject.checkFolder(place))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("is a file");
        }
    }
}
