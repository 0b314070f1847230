package org.hantei.exercise.host;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Engine;
import org.hantei.io.TextFiles;
import org.hantei.plugin.SourcePlugins;

/** The two things that a student can write. */
public enum Exercise {
    BROADPHASE("MyBroadphase"),
    RESPONSE("MyResponse");

    private final String usualName;

    Exercise(String usualName) {
        this.usualName = usualName;
    }

    /** Which exercise an engine was made from, if any. */
    public static Optional<Exercise> of(Engine engine) {
        return Stream.of(values())
                .filter(kind -> kind.version().equals(engine.version()))
                .findFirst();
    }

    /** What its engines give as their version. */
    String version() {
        return label() + " exercise";
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String usualFile() {
        return usualName + ".java";
    }

    /** The text to start from, with its class named after the file. */
    public String startingText(Path file) {
        String name = String.valueOf(file.getFileName()).replaceFirst("\\.java$", "");
        if (!SourcePlugins.isSource(file) || !name.matches("[A-Za-z]\\w{0,39}") || SourceVersion.isKeyword(name)) {
            throw new BadInputException(
                    file + ": Java needs a name of one word that ends in .java; try " + usualFile());
        }
        return TextFiles.resource(Exercise.class, label() + ".txt").replace(usualName, name);
    }
}
