package org.hantei.lesson;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.io.TextFiles;

/** The code that a lesson shows, with the lines that matter marked. */
public record Excerpt(List<Line> lines) {
    private static final Pattern REFERENCES = Pattern.compile("(?:\\w+/)+\\w+\\.\\w+(?: +(?:\\w+/)+\\w+\\.\\w+)*");

    public record Line(String text, boolean marked) {}

    /**
     * Code as it is given, or Hantei's own methods if it is a list of {@code folder/Class.method}. Those are cut from
     * the source that the build packs beside the classes, so that what a lesson shows is what runs.
     */
    static String source(String given) {
        return REFERENCES.matcher(given.strip()).matches()
                ? Stream.of(given.strip().split(" +", -1)).map(Excerpt::method).collect(Collectors.joining("\n\n"))
                : given.stripTrailing();
    }

    private static String method(String reference) {
        int dot = reference.lastIndexOf('.');
        String file = "/lesson-source/org/hantei/" + presentPlace(reference.substring(0, dot)) + ".java";
        String source = Excerpt.class.getResource(file) == null
                ? ""
                : TextFiles.resource(Excerpt.class, file).replace("\r", "");
        Matcher method = Pattern.compile("(?ms)^    (?:(?:public|protected|private|static) )*([\\w.<>\\[\\]]+ "
                        + reference.substring(dot + 1) + "\\(.*?^    })")
                .matcher(source);
        if (!method.find()) {
            throw new BadInputException(
                    "Hantei has no method " + reference + "; write the code itself here, after a |");
        }
        return ("    " + method.group(1)).stripIndent();
    }

    /** Lessons saved by 0.1.0 name packages of the engine that have since been merged. */
    private static String presentPlace(String type) {
        return type.replaceFirst("^engine/aabb/(contact|impact|island)/", "engine/aabb/solver/")
                .replaceFirst("^engine/aabb/(pairs|response)/", "engine/aabb/collision/");
    }

    /** Marks every line that holds one of the phrases. */
    static Excerpt marking(String source, List<String> phrases) {
        phrases.stream().filter(phrase -> !source.contains(phrase)).findFirst().ifPresent(phrase -> {
            throw new BadInputException("no line of the code holds '" + BadInputException.shortened(phrase)
                    + "'; copy part of the line to mark");
        });
        return new Excerpt(source.lines()
                .map(line -> new Line(line, phrases.stream().anyMatch(line::contains)))
                .toList());
    }

    /** Marks the statements that the other side does not have. A method's name and a comment are no difference. */
    static Excerpt against(String source, String other) {
        Set<String> shared = other.lines().map(String::strip).collect(Collectors.toSet());
        return new Excerpt(source.lines()
                .map(line -> new Line(
                        line,
                        !shared.contains(line.strip())
                                && !line.matches("\\s*(//.*|}?)|(?!if|for|while)\\w[^=]*\\) \\{")))
                .toList());
    }

    public String text() {
        return lines.stream().map(Line::text).collect(Collectors.joining("\n"));
    }
}
