package org.hantei.lesson;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hantei.engine.BadInputException;
import org.hantei.io.TextFiles;
import org.hantei.plugin.EngineRegistry;
import org.hantei.scene.yaml.Scenes;

/** The built-in lessons, in order, and a teacher's own. Ours are the files 1.yaml, 2.yaml and so on. */
public final class Lessons {
    private static final int MOST_MEBIBYTES = 1;

    public static final List<Lesson> ALL = IntStream.iterate(
                    1, number -> Lessons.class.getResource(number + ".yaml") != null, number -> number + 1)
            .mapToObj(number -> new LessonReader(
                            number + ".yaml",
                            resource(number + ".yaml"),
                            EngineRegistry.BUILT_IN,
                            name -> Scenes.parse(name, resource(name)))
                    .read(number))
            .toList();

    private Lessons() {}

    private static String resource(String name) {
        return TextFiles.resource(Lessons.class, name);
    }

    /** A built-in lesson by its number, or a teacher's by its path. */
    public static Lesson open(String numberOrPath, EngineRegistry registry) {
        boolean path = !numberOrPath.isBlank()
                && (numberOrPath.contains(".") || Files.isRegularFile(TextFiles.path(numberOrPath)));
        return path && !numberOrPath.strip().matches("\\d+")
                ? read(TextFiles.path(numberOrPath), registry)
                : numbered(numberOrPath);
    }

    /** Its scenes' paths start from its own folder. */
    public static Lesson read(Path file, EngineRegistry registry) {
        String text = TextFiles.read(file, MOST_MEBIBYTES);
        if (text.isBlank()) {
            throw new BadInputException(
                    file + ":1: the file is empty; a lesson needs 'version: 2', 'title', 'text' and 'mistakes'");
        }
        return new LessonReader(
                        file.toString(),
                        text,
                        registry,
                        name -> Scenes.load(
                                file.resolveSibling(TextFiles.path(name)).toString()))
                .read(0);
    }

    public static Lesson numbered(String number) {
        return ALL.stream()
                .filter(lesson -> number.strip().replaceFirst("^0", "").equals(Integer.toString(lesson.number())))
                .findFirst()
                .orElseThrow(() -> new BadInputException("there is no lesson '" + BadInputException.shortened(number)
                        + "'; give a lesson's file, or choose from "
                        + ALL.stream()
                                .map(lesson -> lesson.number() + " (" + lesson.title() + ")")
                                .collect(Collectors.joining(", "))));
    }
}
