package org.hantei.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.hantei.engine.Range;
import org.hantei.loader.Source;
import org.hantei.scene.Scene;
import org.hantei.scene.level.ImportOptions;
import org.hantei.scene.level.Template;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a map becomes a scene. */
final class MapOptions {
    @Option(
            names = "--solid",
            paramLabel = "SELECTOR",
            description =
                    "In a map, what is solid: layer:NAME, value:1,3, char:#, type:NAME or property:KEY[=VALUE]; not: before one takes away. Repeat it for more.")
    private List<String> solid = new ArrayList<>();

    @Option(names = "--level", paramLabel = "NAME", description = "An LDtk level. Default: the first.")
    private @Nullable String level;

    @Option(names = "--cell", paramLabel = "PX", description = "A text grid's cell size. Default: 32.")
    private @Nullable Double cell;

    @Option(names = "--keep-tiles", description = "Leave a map's cells unmerged, to see what seams do.")
    private boolean keepTiles;

    @Option(
            names = "--gravity",
            paramLabel = "PX/S2",
            description = "Make a map a platformer; 1800 is usual. Default: 0.")
    private double gravity;

    @Option(
            names = "--template",
            paramLabel = "GAME",
            description = "Fill a map with a game's enemies, shots and rules: survivors or platformer.")
    private @Nullable Template template;

    @Option(names = "--mover", description = "Move a map's player with the character mover, and not as a dynamic body.")
    private boolean mover;

    public ImportOptions options(@Nullable Integer enemies) {
        ImportOptions plain = new ImportOptions(
                        solid,
                        level,
                        cell == null ? null : new Range(1, 10_000).check("--cell", cell),
                        keepTiles,
                        enemies,
                        new Range(0, 1e5).check("--gravity", gravity))
                .withMover(mover);
        return template == null ? plain : plain.withTemplate(template);
    }

    public Scene open(String nameOrPath, Consumer<String> notes) {
        return Source.open(nameOrPath).scene(options(null), notes);
    }
}
