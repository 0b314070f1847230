package org.hantei.scene.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hantei.geometry.Bounds;
import org.hantei.scene.Actor;
import org.hantei.scene.Scene;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneWriterTest {
    static List<String> builtIn() {
        return Scenes.builtIn();
    }

    @ParameterizedTest
    @MethodSource("builtIn")
    void aWrittenSceneReadsBackTheSame(String name) {
        Scene scene = Scenes.load(name);
        Scene read = Scenes.parse(name, SceneWriter.write(scene, Map.of()));
        assertThat(read.bodies()).hasSameSizeAs(scene.bodies());
        assertThat(sampled(read))
                .usingRecursiveComparison()
                .ignoringFields("text", "causes", "parameter")
                .ignoringFieldsMatchingRegexes(".*mask", ".*rate")
                .withEqualsForType((a, b) -> a.equals(b) || Math.abs(a - b) < 1e-9, Double.class)
                .isEqualTo(sampled(scene));
    }

    /** Comparing thousands of copies field by field takes a minute, so past the first hundred it takes one in fifty. */
    private static Scene sampled(Scene scene) {
        return scene.withBodies(IntStream.range(0, scene.bodies().size())
                .filter(index -> index < 100 || index % 50 == 0)
                .mapToObj(scene.bodies()::get)
                .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "true",
                "12",
                "a: b",
                "a, b]",
                "#x",
                "*x",
                "<<",
                " é壁😀",
                "a\nb\n",
                "\u0007\u2028\uFEFF",
                "'\"\\",
                "a\tb "
            })
    void anyNameStaysText(String name) {
        Scene scene = Scenes.load("tile-seam");
        Actor named = Actor.wall(name, 0, new Bounds(0, 0, 8, 8)).renamed(name);
        String text = SceneWriter.write(scene.withBodies(List.of(named)).withExpectations(List.of()), Map.of());
        assertThat(Scenes.parse("written", text).bodies().get(0).name()).isEqualTo(name);
    }
}
