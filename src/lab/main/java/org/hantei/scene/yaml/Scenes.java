package org.hantei.scene.yaml;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.io.TextFiles;
import org.hantei.io.Yaml;
import org.hantei.scene.Scene;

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
        Path file = fileNamed(nameOrPath);
        return parse(file, TextFiles.read(file, Yaml.MOST_MEBIBYTES));
    }

    /** A bare word that names no file is taken for a mistyped built-in name. */
    public static Path fileNamed(String path) {
        Path file = TextFiles.path(path);
        if (path.isBlank() || (!Files.exists(file) && file.getParent() == null && !path.contains("."))) {
            throw BadInputException.unknown("scene", path, builtIn());
        }
        return file;
    }

    /** Reads the text of a file, whose name serves if the scene gives none. */
    public static Scene parse(Path file, String text) {
        return SceneReader.read(
                file.toString(),
                String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""),
                text,
                OptionalDouble.empty());
    }

    /** Reads a scene from text. Messages give {@code source} as the file's name. */
    public static Scene parse(String source, String text) {
        return SceneReader.read(source, source, text, OptionalDouble.empty());
    }

    /** The same, with its parameter at another value. */
    public static Scene parse(String source, String text, double value) {
        return SceneReader.read(source, source, text, OptionalDouble.of(value));
    }

    /** False for a user's file of the same name, and for what an earlier release recorded under it. */
    public static boolean isBuiltIn(Scene scene) {
        return builtIn().contains(scene.source()) && load(scene.source()).text().equals(scene.text());
    }

    private static List<String> index(String folder) {
        return resource(folder + "/index.txt").lines().toList();
    }

    private static String resource(String name) {
        return TextFiles.resource(Scene.class, name);
    }
}
