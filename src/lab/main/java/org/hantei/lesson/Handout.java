package org.hantei.lesson;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hantei.experiment.Progress;
import org.hantei.io.LivePage;
import org.hantei.io.TextFiles;
import org.hantei.text.Text;

/**
 * The course as one web page that works offline. On a screen it shows one lesson at a time, with its exhibit running.
 * In print, or without JavaScript, it is a handout of every lesson, with pictures.
 */
public final class Handout {
    public static final String FILE = "index.html";
    private static final String TITLE = "Collision, from a point in a box to a physics engine";

    private Handout() {}

    /** {@code notes} is told of each lesson whose exhibit cannot run in a page, and so has only its pictures. */
    public static String html(List<Lesson> chosen, boolean withAnswers, Progress progress, Consumer<String> notes) {
        List<Lesson> distinct = chosen.stream().distinct().toList();
        List<LessonMarkup> lessons = IntStream.range(0, distinct.size())
                .mapToObj(place -> new LessonMarkup(distinct.get(place), place, withAnswers))
                .toList();
        List<RouteMarkup> routes = Course.ROUTES.stream()
                .filter(route -> route.steps().stream()
                        .allMatch(step -> step.lesson() == 0
                                || distinct.stream().anyMatch(lesson -> lesson.number() == step.lesson())))
                .map(RouteMarkup::new)
                .toList();
        StringBuilder screens = new StringBuilder();
        routes.forEach(route -> screens.append(route.screens()));
        progress.begin("lessons", lessons.size());
        for (int place = 0; place < lessons.size(); place++) {
            LessonMarkup lesson = lessons.get(place);
            lesson.obstacle().ifPresent(why -> notes.accept(lesson.lesson().heading() + ": " + why));
            screens.append(lesson.screen(pager(lessons, place)));
            progress.advance();
        }
        if (withAnswers) {
            screens.append(lessons.stream()
                    .map(LessonMarkup::answers)
                    .collect(Collectors.joining(
                            "",
                            "<section class=\"answers\" id=\"answers\"><h2>Answers</h2><ul>\n",
                            "</ul></section>\n")));
        }
        String body = LivePage.fill(
                Handout.class,
                "course.html",
                Map.of(
                        "title",
                        TITLE,
                        "routes",
                        routeCards(routes),
                        "contents",
                        contents(lessons),
                        "screens",
                        screens.toString()));
        return LivePage.html(TITLE, false, TextFiles.resource(Handout.class, "course.css"), body);
    }

    private static String routeCards(List<RouteMarkup> routes) {
        return routes.isEmpty()
                ? ""
                : routes.stream()
                        .map(RouteMarkup::card)
                        .collect(Collectors.joining(
                                "",
                                "<h2 class=\"on-screen\">Follow a route</h2>\n<ul class=\"cards routes\">\n",
                                "</ul>\n"));
    }

    /** The whole course is listed by its parts, and a choice of lessons in the order given. */
    private static String contents(List<LessonMarkup> lessons) {
        if (!lessons.stream().map(LessonMarkup::lesson).toList().equals(Lessons.ALL)) {
            return cards("Lessons", lessons);
        }
        return Course.PARTS.stream()
                .map(part -> cards(
                        part.title(),
                        part.lessons().stream()
                                .map(lesson -> lessons.get(lesson.number() - 1))
                                .toList()))
                .collect(Collectors.joining());
    }

    private static String cards(String heading, List<LessonMarkup> lessons) {
        return lessons.stream()
                .map(LessonMarkup::card)
                .collect(Collectors.joining(
                        "", "<h2>" + Text.html(heading) + "</h2>\n<ul class=\"cards\">\n", "</ul>\n"));
    }

    private static String pager(List<LessonMarkup> lessons, int place) {
        return "<nav class=\"pager\" aria-label=\"Lessons\">"
                + (place > 0 ? lessons.get(place - 1).link("prev", "← %s") : "")
                + (place + 1 < lessons.size() ? lessons.get(place + 1).link("next", "%s →") : "")
                + "</nav>\n";
    }
}
