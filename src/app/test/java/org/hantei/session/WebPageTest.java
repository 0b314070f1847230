package org.hantei.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.hantei.cli.Terminal;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Vec;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Edit;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.SharedSetup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What can be checked without a browser. {@link BrowserTest} runs the pages. */
class WebPageTest {
    @TempDir
    Path folder;

    @Test
    void aPageIsOneFileInWhichTheScenesTextStaysText() throws IOException {
        Path scene = Files.writeString(
                folder.resolve("private-name.yaml"),
                "{version: 1, name: '</script><x>{{panes}}', description: '\"><x>', bodies: [{box: [1, 1], at: [0, 0]}]}");
        Path file = folder.resolve("page.html");
        assertThat(Terminal.run("view", scene, "--snapshot", file).status()).isZero();
        String page = Files.readString(file);
        assertThat(page.split("</script>", -1)).hasSize(2);
        assertThat(page.substring(page.indexOf("</head>")))
                .contains("&lt;/script&gt;&lt;x&gt;{{panes}}", "not the JVM’s", "data-engine=\"dyn4j\"")
                .doesNotContain("<x>", " src=");
        assertThat(SharedSetup.of(Setup.of(Scenes.load(scene.toString())), List.of())
                        .toString())
                .doesNotContain("private-name");
    }

    @Test
    void anEngineThatCannotRunInAPageIsRefusedByName() {
        Path file = folder.resolve("page.html");
        Terminal refused = Terminal.run("view", "arena", "-e", "aabb", "-e", "box2d", "--snapshot", file);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("box2d cannot run in a web page", "aabb, jbox2d and dyn4j");
        assertThat(file).doesNotExist();
    }

    @Test
    void aPageOverTheLimitIsRefused() {
        Random random = new Random(1);
        List<Input> noise = random.doubles(150_000)
                .mapToObj(x -> Input.NOBODY.with(List.of(new Edit.SpawnEnemy(new Vec(x, random.nextDouble())))))
                .toList();
        WebPage page = new WebPage(
                Setup.of(Scenes.load("handful")), List.of(Entrant.parse("aabb")), noise, Set.of(), null, null, false);
        assertThatThrownBy(page::bytes).hasMessageContaining("the limit is 2.5 MB");
    }
}
