package org.hantei.scene.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hantei.geometry.Bounds;
import org.hantei.io.AtomicFiles;
import org.hantei.loader.Source;
import org.hantei.scene.Actor;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;

/** Small maps written inside a test. Cells are 10 px. */
final class Maps {
    final List<String> notes = new ArrayList<>();
    private final Path folder;

    Maps(Path folder) {
        this.folder = folder;
    }

    static String tmx(String inside) {
        return "<?xml version='1.0' encoding='UTF-8'?>\n<map orientation='orthogonal' width='20' height='20' tilewidth='10' tileheight='10'>\n"
                + inside + "</map>";
    }

    static String tmj(String layers) {
        return ("{'orientation': 'orthogonal', 'width': 20, 'height': 20, 'tilewidth': 10, 'tileheight': 10, 'layers': ["
                        + layers + "]}")
                .replace('\'', '"');
    }

    Path write(String name, String text) {
        Path file = folder.resolve(name);
        AtomicFiles.write(file, text);
        return file;
    }

    Scene open(String name, String text, String... solid) {
        Scene scene = Source.open(write(name, text).toString())
                .scene(ImportOptions.USUAL.withSolid(List.of(solid)), notes::add);
        assertThat(Scenes.parse(scene.source(), scene.text()))
                .as("the scene that an import writes")
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-9, Double.class)
                .isEqualTo(scene);
        return scene;
    }

    static List<Bounds> bounds(Scene scene, String group) {
        return Setup.of(scene).actors().stream()
                .filter(actor -> actor.answersTo(group))
                .map(Actor::bounds)
                .toList();
    }

    List<Bounds> walls(String name, String text, String... solid) {
        return bounds(open(name, text, solid), "wall");
    }
}
