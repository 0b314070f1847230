package org.hantei.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ChooseTest {
    @TempDir
    Path folder;

    @Test
    void rulesOutAnEngineThatLacksAFeatureAndRecommendsSettingsThatRunBearsOut() throws IOException {
        Path scene = Files.writeString(folder.resolve("wheel.yaml"), """
                version: 2
                name: <b>wheel</b>
                ticks: 20
                bodies:
                  - {name: wheel, circle: 8, at: [0, 0], rotates: true}
                  - {name: shot, circle: 2, at: [0, 40], velocity: [1500, 0]}
                  - {name: wall, type: static, box: [2, 40], at: [112, 40]}
                """);
        Path page = folder.resolve("wheel.html");
        Terminal chosen = Terminal.run(
                "choose", scene, "-e", "aabb", "-e", "jbox2d", "--budget", 1000, "--format", "json", "--out", page);
        JsonNode answer = chosen.json();
        assertThat(chosen.status()).isZero();
        assertThat(answer.get("choice").asString()).isEqualTo("jbox2d");
        assertThat(answer.at("/runs/0/fits").booleanValue()).isFalse();
        assertThat(answer.at("/runs/0/reasons/0").asString()).contains("rotation");
        assertThat(answer.at("/runs/1/settings/continuous").booleanValue()).isTrue();
        assertThat(answer.at("/runs/1/trials").findValuesAsString("name")).contains("thin-wall");

        JsonNode again = Terminal.run(
                        "run", scene, "-e", answer.get("choiceLabel").asString(), "--format", "json")
                .json();
        assertThat(again.at("/runs/0/quality")).isEqualTo(answer.at("/runs/1/quality"));
        assertThat(Files.readString(page))
                .contains("<svg", "&lt;b&gt;wheel")
                .doesNotContain("<b>wheel", "src=", "href=");
    }

    @Test
    void whenNothingFitsItSaysWhatCameClosestAndWhatToRelax() throws IOException {
        Path scene = Files.writeString(folder.resolve("stuck.yaml"), """
                version: 1
                ticks: 5
                bodies: [{box: [10, 10], at: [0, 0], repeat: {count: 2, step: [5, 0]}}]
                """);
        Terminal chosen =
                Terminal.run("choose", scene, "-e", "aabb:response=none", "--budget", 1000, "--format", "json");
        assertThat(chosen.status()).isOne();
        assertThat(chosen.json().has("choice")).isFalse();
        assertThat(chosen.json().at("/answer/0").asString())
                .contains("Nothing fits", "aabb:response=none", "--overlap 5");
    }

    @Test
    void capacitySaysWhyNoEnemyFits() throws IOException {
        Path scene = Files.writeString(
                folder.resolve("few.yaml"),
                "{version: 1, ticks: 5, enemies: {count: 1, area: [0, 0, 30, 30], body: {circle: 4}}}");
        assertThat(Terminal.run("capacity", scene, "-e", "dyn4j:substeps=64", "--budget", 0.001)
                        .out())
                .contains("none", "no time for even one enemy", "raise --budget");
    }
}
