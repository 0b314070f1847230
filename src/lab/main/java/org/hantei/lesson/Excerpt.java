package org.hantei.lesson;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.hantei.engine.BadInputException;

/** The code that a lesson shows, with the lines that matter marked. */
public record Excerpt(List<Line> lines) {
    public record Line(String text, boolean marked) {}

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
