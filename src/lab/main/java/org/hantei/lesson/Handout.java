package org.hantei.lesson;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.draw.Ink;
import org.hantei.draw.Svg;
import org.hantei.draw.SvgPen;
import org.hantei.experiment.Progress;
import org.hantei.io.Document;
import org.hantei.io.Table;
import org.hantei.lesson.exhibit.Exhibit;
import org.hantei.lesson.question.Question;
import org.hantei.text.Text;

/** Lessons on one page that opens offline, with linked contents. */
public final class Handout {
    public static final String FILE = "index.html";
    private static final String TITLE = "Collision, from a point in a box to a physics engine";
    private static final String STYLE =
            "<style>mark { display: inline-block; width: 100%; background: #ffe9a8; font-weight: 600; color: inherit; }</style>\n";

    private Handout() {}

    public static String html(List<Lesson> lessons, boolean withAnswers, Progress progress) {
        Document page = new Document();
        page.html(STYLE);
        page.heading(1, TITLE);
        page.paragraph(
                "Lessons for someone who has just learnt 'if'. Each shows a usual mistake beside its fix, with the lines that differ marked. To play with a lesson, run 'hantei lessons' and its number."
                        + (withAnswers ? " The answers are at the end." : ""));
        page.paragraph(
                "The code is Java. In it, && means 'and', || means 'or', and ! means 'not'. A boolean is true or false, an int is a whole number, and a double is a number with a fraction. A Rect is a box, and a Vec is an x and a y together. 'return' gives the answer back, and text after // is a note for you.");
        page.html(Stream.concat(
                        IntStream.range(0, lessons.size())
                                .mapToObj(place ->
                                        link(anchor(place), lessons.get(place).heading())),
                        Stream.of(link("answers", "Answers")).filter(link -> withAnswers))
                .collect(Collectors.joining("", "<nav><ul>\n", "</ul></nav>\n")));
        progress.begin("lessons", lessons.size());
        for (int place = 0; place < lessons.size(); place++) {
            heading(page, anchor(place), lessons.get(place).heading());
            write(page, lessons.get(place));
            progress.advance();
        }
        if (withAnswers) {
            heading(page, "answers", "Answers");
            page.list(lessons.stream()
                    .flatMap(lesson -> numbered(lesson, Question::solution).stream())
                    .toList());
        }
        return page.page(TITLE);
    }

    private static String anchor(int place) {
        return "part-" + (place + 1);
    }

    private static String link(String anchor, String text) {
        return "<li><a href=\"#" + anchor + "\">" + Text.html(text) + "</a></li>\n";
    }

    private static void heading(Document page, String anchor, String text) {
        page.html("<h2 id=\"" + anchor + "\">" + Text.html(text) + "</h2>\n");
    }

    private static void write(Document page, Lesson lesson) {
        lesson.text().forEach(page::paragraph);
        if (!lesson.table().isEmpty()) {
            Table table = new Table(lesson.table().get(0));
            lesson.table().stream().skip(1).forEach(table::add);
            page.table(table);
        }
        Set<Excerpt> printed = new HashSet<>();
        for (int index = 0; index < lesson.mistakes().size(); index++) {
            Lesson.Mistake mistake = lesson.mistakes().get(index);
            page.heading(3, mistake.name());
            page.html("<div class=\"pair\">" + figure(lesson, index, false) + figure(lesson, index, true) + "</div>\n");
            for (boolean fixed : new boolean[] {false, true}) {
                Lesson.Side side = mistake.side(fixed);
                page.html(
                        "<p><b>" + (fixed ? "The fix." : "The mistake.") + "</b> " + Text.html(side.text()) + "</p>\n");
                if (!side.code().lines().isEmpty() && printed.add(side.code())) {
                    page.html(side.code().lines().stream()
                            .map(line -> line.marked()
                                    ? "<mark>" + Text.html(line.text()) + "</mark>"
                                    : Text.html(line.text()))
                            .collect(Collectors.joining("\n", "<pre>", "</pre>\n")));
                }
            }
        }
        if (!lesson.questions().isEmpty()) {
            page.heading(3, "Exercises");
            page.list(numbered(lesson, Question::ask));
        }
    }

    private static List<String> numbered(Lesson lesson, Function<Question, String> part) {
        return IntStream.range(0, lesson.questions().size())
                .mapToObj(i -> (lesson.number() == 0
                                ? lesson.title() + ", " + (i + 1)
                                : lesson.number() + Character.toString('a' + i))
                        + ". " + part.apply(lesson.questions().get(i)))
                .toList();
    }

    private static String figure(Lesson lesson, int mistake, boolean fixed) {
        String side = fixed ? "The fix" : "The mistake";
        try (Exhibit exhibit = lesson.open(mistake, fixed)) {
            exhibit.demonstrate();
            Svg svg = new Svg(
                    Exhibit.STAGE.width(),
                    Exhibit.STAGE.height(),
                    side + ": " + lesson.mistakes().get(mistake).name());
            exhibit.draw(new SvgPen(svg), Ink.LIGHT);
            return exhibit.lines().stream()
                    .map(line -> "<br>" + Text.html(line.text())
                            + (line.lit() == null ? "" : line.lit() ? ": <b>true</b>" : ": false"))
                    .collect(Collectors.joining(
                            "",
                            "<figure>" + svg.finish() + "<figcaption><b>" + side + "</b>",
                            "</figcaption></figure>"));
        }
    }
}
