package org.hantei.lesson;

import java.util.List;
import org.hantei.engine.Range;
import org.hantei.io.Node;
import org.hantei.io.TextFiles;
import org.hantei.io.Yaml;

/** How the built-in lessons are grouped into parts and routes. It is read from course.yaml. */
public final class Course {
    private static final String FILE = "course.yaml";
    private static final Node ROOT = Yaml.parse(FILE, TextFiles.resource(Course.class, FILE));
    private static final Range MINUTES = new Range(1, 90);

    /** A run of lessons under one heading. */
    public record Part(String title, List<Lesson> lessons) {}

    public static final List<Part> PARTS = ROOT.get("parts").items().stream()
            .map(part -> new Part(
                    part.get("title").text(),
                    part.get("lessons").items().stream().map(Course::lesson).toList()))
            .toList();

    public static final List<Route> ROUTES = ROOT.get("routes").items().stream()
            .map(route -> new Route(
                    route.get("id").text(),
                    route.get("title").text(),
                    route.get("audience").text(),
                    route.get("goals").items().stream().map(Node::text).toList(),
                    route.get("steps").items().stream().map(Course::step).toList()))
            .toList();

    private Course() {}

    private static Lesson lesson(Node number) {
        return Lessons.numbered(number.text());
    }

    private static Route.Step step(Node step) {
        return new Route.Step(
                step.get("minutes").integer(MINUTES),
                step.find("lesson")
                        .map(number -> lesson(number).heading())
                        .orElseGet(() -> step.get("title").text()),
                step.find("lesson").map(number -> lesson(number).number()).orElse(0),
                step.get("task").text(),
                step.find("command").map(Node::text).orElse(""));
    }
}
