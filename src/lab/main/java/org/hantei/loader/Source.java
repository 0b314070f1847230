package org.hantei.loader;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.io.Json;
import org.hantei.io.TextFiles;
import org.hantei.io.Yaml;
import org.hantei.scene.Scene;
import org.hantei.scene.level.GameMap;
import org.hantei.scene.level.ImportOptions;
import org.hantei.scene.yaml.Scenes;
import org.jspecify.annotations.Nullable;

/** A built-in name or a file, told apart by its name and its contents. A file is read once, so it may be a pipe. */
public final class Source {
    public enum Kind {
        SCENE(Yaml.MOST_MEBIBYTES, ".yaml", ".yml"),
        MAP(GameMap.MOST_MEBIBYTES, ".tmx", ".tmj", ".ldtk", ".ogmo", ".xml", ".csv", ".tsv"),
        RECORDING(Json.MOST_MEBIBYTES, RecordingFile.SUFFIX);

        private final int mostMebibytes;

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        private final List<String> endings;

        Kind(int mostMebibytes, String... endings) {
            this.mostMebibytes = mostMebibytes;
            this.endings = List.of(endings);
        }
    }

    /** Tiled, LDtk and Ogmo each write one of these early, so even a map that is cut short is known as one. */
    private static final Set<String> MAP_KEYS = Set.of(
            "layers", "orientation", "tiledversion", "__header__", "jsonVersion", "layerInstances", "ogmoVersion");

    private final String nameOrPath;
    private final Kind kind;
    /** Null for a built-in scene. */
    private final @Nullable String text;

    private Source(String nameOrPath, Kind kind, @Nullable String text) {
        this.nameOrPath = nameOrPath;
        this.kind = kind;
        this.text = text;
    }

    /** A built-in name wins over a file of the same name, which can be given as {@code ./name}. */
    public static Source open(String nameOrPath) {
        if (Scenes.builtIn().contains(nameOrPath)) {
            return new Source(nameOrPath, Kind.SCENE, null);
        }
        Path file = Scenes.fileNamed(nameOrPath);
        String name = nameOrPath.toLowerCase(Locale.ROOT);
        Optional<Kind> named = Stream.of(Kind.values())
                .filter(kind -> kind.endings.stream().anyMatch(name::endsWith))
                .findFirst();
        String text = TextFiles.read(file, named.orElse(Kind.MAP).mostMebibytes);
        Kind kind = named.orElseGet(() -> kindOf(text, name.endsWith(".txt")));
        if (text.length() > kind.mostMebibytes << 20) {
            throw TextFiles.tooLarge(file, kind.mostMebibytes);
        }
        return new Source(nameOrPath, kind, text);
    }

    /** For {@code import}, where a text grid may have any name. */
    public static GameMap openMap(Path file, ImportOptions options) {
        return GameMap.read(file, TextFiles.read(file, GameMap.MOST_MEBIBYTES), options);
    }

    private static Kind kindOf(String text, boolean mayBeGrid) {
        String start = text.stripLeading();
        if (start.startsWith("{")) {
            Set<String> keys = Json.keysOf(text);
            if (keys.contains(RecordingFile.MARKER)) {
                return Kind.RECORDING;
            }
            if (!keys.isEmpty() || text.contains("version")) {
                return Collections.disjoint(keys, MAP_KEYS) ? Kind.SCENE : Kind.MAP;
            }
        }
        boolean grid =
                mayBeGrid && text.lines().noneMatch(line -> line.startsWith("version") || line.startsWith("bodies"));
        return grid || start.startsWith("<") ? Kind.MAP : Kind.SCENE;
    }

    public Kind kind() {
        return kind;
    }

    public GameMap map(ImportOptions options) {
        return GameMap.read(Path.of(nameOrPath), Objects.requireNonNull(text), options);
    }

    public Recording recording() {
        return RecordingFile.parse(Path.of(nameOrPath), Objects.requireNonNull(text));
    }

    /** The scene itself, the map made into one, or the scene that the recording was played in. */
    public Scene scene(ImportOptions options, Consumer<String> notes) {
        if (kind == Kind.MAP) {
            return map(options).toScene(options, notes);
        }
        if (!options.flags().isEmpty()) {
            throw new BadInputException("this is a " + kind.name().toLowerCase(Locale.ROOT) + ", and "
                            + options.flags().get(0) + " is for maps; leave it out")
                    .at(nameOrPath);
        }
        if (kind == Kind.RECORDING) {
            return recording().setup().scene();
        }
        return text == null ? Scenes.load(nameOrPath) : Scenes.parse(Path.of(nameOrPath), text);
    }
}
