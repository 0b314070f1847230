package org.hantei.lesson;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.io.Node;
import org.hantei.io.TextFiles;
import org.hantei.io.Yaml;

/**
 * Finds the methods that a lesson quotes as {@code folder/Class.method}. They are cut from the source that the build
 * packs beside the classes, so that a lesson shows the code that runs.
 */
final class Sources {
    private static final Pattern REFERENCES = Pattern.compile("(?:\\w+/)+\\w+\\.\\w+(?: +(?:\\w+/)+\\w+\\.\\w+)*");
    private static final String FOLDER = "lesson-source/org/hantei";
    /** The engine's methods that lessons of version 1 quote, as they were then, so that their marks still match. */
    private static final String VERSION_1 = "version-1-quotes.yaml";

    private Sources() {}

    /** The quoted methods if {@code given} is a list of references, and otherwise the text itself. */
    static String expand(String given, int lessonVersion) {
        if (!REFERENCES.matcher(given.strip()).matches()) {
            return given.stripTrailing();
        }
        return Stream.of(given.strip().split(" +", -1))
                .map(reference -> find(reference, lessonVersion))
                .collect(Collectors.joining("\n\n"));
    }

    private static String find(String reference, int lessonVersion) {
        int dot = reference.lastIndexOf('.');
        String file = reference.substring(0, dot) + ".java";
        String method = reference.substring(dot + 1);
        String name = file.substring(file.lastIndexOf('/'));
        return (lessonVersion == 1 ? archived(reference) : Optional.<String>empty())
                .or(() -> method(file, method))
                // The class may have moved to another package since the lesson was written.
                .or(() -> Packed.FILES.stream()
                        .filter(other -> other.endsWith(name))
                        .flatMap(other -> method(other, method).stream())
                        .findFirst())
                .or(() -> archived(reference))
                .orElseThrow(() -> new BadInputException(
                        "Hantei has no method " + reference + "; write the code itself here, after a |"));
    }

    private static Optional<String> archived(String reference) {
        return Archive.QUOTES
                .find(reference.substring(reference.lastIndexOf('/') + 1))
                .map(code -> code.text().stripTrailing());
    }

    private static Optional<String> method(String file, String name) {
        String resource = "/" + FOLDER + "/" + file;
        if (Sources.class.getResource(resource) == null) {
            return Optional.empty();
        }
        Matcher method = Pattern.compile(
                        "(?ms)^    (?:(?:public|protected|private|static) )*([\\w.<>\\[\\]]+ " + name + "\\(.*?^    })")
                .matcher(TextFiles.resource(Sources.class, resource).replace("\r", ""));
        return method.find() ? Optional.of(("    " + method.group(1)).stripIndent()) : Optional.empty();
    }

    /** Loaded on first use. */
    private static final class Archive {
        static final Node QUOTES = Yaml.parse(VERSION_1, TextFiles.resource(Sources.class, VERSION_1));
    }

    /** The packed source files, relative to {@link #FOLDER}. They are listed on first use. */
    private static final class Packed {
        static final List<String> FILES = list();

        private static List<String> list() {
            try {
                Path classes = Path.of(Sources.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI());
                if (Files.isDirectory(classes)) {
                    return list(classes.resolve(FOLDER));
                }
                try (FileSystem jar = FileSystems.newFileSystem(classes)) {
                    return list(jar.getPath(FOLDER));
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            } catch (URISyntaxException failure) {
                throw new IllegalStateException(failure);
            }
        }

        private static List<String> list(Path root) throws IOException {
            try (Stream<Path> files = Files.walk(root)) {
                return files.map(file -> root.relativize(file).toString().replace('\\', '/'))
                        .sorted()
                        .toList();
            }
        }
    }
}
