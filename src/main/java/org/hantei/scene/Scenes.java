package org.hantei.scene;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;

/** Finds a scene by its built-in name or its path. */
public final class Scenes {
    /** The scenes for playing and measuring. */
    public static final List<String> PLAYABLE = index("scenes");
    /** The scenes that make up the scorecard. */
    public static final List<String> TRIALS = index("trials");

    private Scenes() {}

    public static List<String> builtIn() {
        return Stream.concat(PLAYABLE.stream(), TRIALS.stream()).toList();
    }

    /** A built-in name wins over a file of the same name, which can be given as {@code ./name}. */
    public static Scene load(String nameOrPath) {
        if (builtIn().contains(nameOrPath)) {
            return parse(
                    nameOrPath,
                    resource((PLAYABLE.contains(nameOrPath) ? "scenes/" : "trials/") + nameOrPath + ".yaml"));
        }
        Path file;
        try {
            file = Path.of(nameOrPath);
        } catch (InvalidPathException invalid) {
            throw new BadInputException(nameOrPath + ": not a usable path (" + invalid.getReason()
                    + "); rename the file, or run in a UTF-8 locale");
        }
        if (nameOrPath.isBlank() || (!Files.exists(file) && file.getParent() == null && !nameOrPath.contains("."))) {
            throw BadInputException.unknown("scene", nameOrPath, builtIn());
        }
        String text = TextFiles.read(file);
        return SceneReader.read(nameOrPath, String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""), text);
    }

    /** Reads a scene from text. Messages give {@code source} as the file's name. */
    public static Scene parse(String source, String text) {
        return SceneReader.read(source, source, text);
    }

    private static List<String> index(String folder) {
        return resource(folder + "/index.txt").lines().toList();
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Scenes.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
