package org.hantei.lesson;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hantei.draw.Ink;
import org.hantei.draw.Layer;
import org.hantei.draw.Svg;
import org.hantei.draw.SvgPen;
import org.hantei.io.LivePage;
import org.hantei.io.Packer;
import org.hantei.io.Table;
import org.hantei.lesson.exhibit.Exhibit;
import org.hantei.lesson.exhibit.Exhibits;
import org.hantei.lesson.exhibit.Staging;
import org.hantei.lesson.question.Question;
import org.hantei.sim.SharedSetup;
import org.hantei.text.Text;

/**
 * One lesson as HTML, with the data that the page's script needs in its attributes.
 *
 * @param place its index among the lessons of the page
 */
record LessonMarkup(Lesson lesson, int place, boolean withAnswers) {
    static String idOf(int number) {
        return "lesson-" + number;
    }

    private String id() {
        return lesson.number() == 0 ? "part-" + (place + 1) : idOf(lesson.number());
    }

    /** Why its exhibit cannot run in a page, if it cannot. */
    Optional<String> obstacle() {
        return SharedSetup.obstacle(lesson.mistakes().stream()
                        .filter(mistake -> Exhibits.runsEngines(lesson.exhibit()))
                        .flatMap(mistake -> mistake.staging().entrants().stream())
                        .toList())
                .map(why -> why + ", so this lesson has pictures in place of its exhibit");
    }

    /** Its thumbnail is its first picture, without the caption at the top. */
    String card() {
        return "<li><a href=\"#%s\"><svg viewBox=\"0 44 640 356\" aria-hidden=\"true\"><use href=\"#%1$s-picture\" width=\"640\" height=\"400\"/></svg><span>%s</span></a></li>\n"
                .formatted(id(), Text.html(lesson.heading()));
    }

    /** {@code pattern} has {@code %s} where the heading goes. */
    String link(String relation, String pattern) {
        return "<a class=\"button\" rel=\"%s\" href=\"#%s\">%s</a>"
                .formatted(relation, id(), pattern.replace("%s", Text.html(lesson.heading())));
    }

    String screen(String pager) {
        Optional<String> obstacle = obstacle();
        Set<Excerpt> printed = new HashSet<>();
        return """
                <article class="screen lesson" id="%s"%s>
                <div class="words"><h2>%s</h2>
                %s</div>
                %s<div class="cases">
                %s</div>
                <div class="questions">%s
                %s<div class="route-links"></div></div>
                %s</article>
                """.formatted(
                        id(),
                        obstacle.isPresent() ? "" : " data-exhibit=\"" + Text.html(lesson.exhibit()) + "\"",
                        Text.html(lesson.heading()),
                        words(),
                        obstacle.map(why -> "<p class=\"pace on-screen\">" + Text.html(why) + ".</p>\n")
                                .orElseGet(this::exhibit),
                        each(lesson.mistakes(), index -> mistake(index, printed, obstacle.isEmpty())),
                        lesson.questions().isEmpty() ? "" : "<h3>Questions</h3>",
                        each(lesson.questions(), this::question),
                        pager);
    }

    /** List items, for the last pages in print. */
    String answers() {
        return each(
                lesson.questions(),
                index -> "<li>"
                        + Text.html((lesson.number() == 0 ? lesson.title() + ", " : "") + label(index) + " "
                                + lesson.questions().get(index).solution())
                        + "</li>\n");
    }

    private static String each(List<?> items, IntFunction<String> markup) {
        return IntStream.range(0, items.size()).mapToObj(markup).collect(Collectors.joining());
    }

    private String words() {
        return each(
                lesson.text(),
                index -> "<p>" + Text.html(lesson.text().get(index)) + "</p>\n" + (index == 0 ? table() : ""));
    }

    private String table() {
        if (lesson.table().isEmpty()) {
            return "";
        }
        Table table = new Table(lesson.table().get(0));
        lesson.table().stream().skip(1).forEach(table::add);
        return "<div class=\"table\">" + table.html() + "</div>\n";
    }

    private String exhibit() {
        String options = each(
                lesson.mistakes(),
                index -> "<option>" + Text.html(lesson.mistakes().get(index).name()) + "</option>");
        return LivePage.fill(
                Handout.class, "exhibit.html", Map.of("mistakes", options, "play", Text.html(lesson.play())));
    }

    private String mistake(int index, Set<Excerpt> printed, boolean live) {
        Lesson.Mistake mistake = lesson.mistakes().get(index);
        return "<section class=\"case\"%s><h3>%s</h3>\n<div class=\"pair\">%s%s</div>\n%s%s</section>\n"
                .formatted(
                        live && Exhibits.runsEngines(lesson.exhibit()) ? stagingAttributes(mistake) : "",
                        Text.html(mistake.name()),
                        figure(index, false),
                        figure(index, true),
                        side(mistake.wrong(), "mistake", printed),
                        side(mistake.right(), "fix", printed));
    }

    private static String stagingAttributes(Lesson.Mistake mistake) {
        Staging staging = mistake.staging();
        Map<String, String> engines = new LinkedHashMap<>();
        for (int index = 0; index < staging.names().size(); index++) {
            engines.put(
                    staging.names().get(index), staging.entrants().get(index).label());
        }
        return " data-setup=\"%s\" data-engines=\"%s\" data-layers=\"%s\" data-mistake=\"%s\" data-fix=\"%s\""
                .formatted(
                        Packer.pack(SharedSetup.of(staging.setup(), List.of())),
                        Packer.pack(engines),
                        staging.layers().stream().sorted().map(Layer::flag).collect(Collectors.joining(" ")),
                        mistake.wrong().engine(),
                        mistake.right().engine());
    }

    /** Code that the lesson has already shown is not printed again. */
    private static String side(Lesson.Side side, String name, Set<Excerpt> printed) {
        List<Excerpt.Line> lines = side.code().lines();
        String code = lines.isEmpty()
                ? ""
                : "<pre%s translate=\"no\" data-title=\"The code of the %s\">%s</pre>"
                        .formatted(
                                printed.add(side.code()) ? "" : " class=\"repeated\"",
                                name,
                                each(lines, index -> codeLine(lines.get(index))));
        return "<div class=\"%s\"><p><b>The %1$s.</b> %s</p>%s</div>\n".formatted(name, Text.html(side.text()), code);
    }

    private static String codeLine(Excerpt.Line line) {
        String text = line.text().replace("\t", "    ");
        String code = text.stripLeading();
        int indent = text.length() - code.length();
        return "<%s%s>%s</%1$s>"
                .formatted(
                        line.marked() ? "mark" : "span",
                        indent == 0 ? "" : " style=\"--indent:" + indent + "\"",
                        Text.html(code).replaceFirst("(?<!\\S)//.*", "<i>$0</i>"));
    }

    private String figure(int mistake, boolean fixed) {
        String side = fixed ? "The fix" : "The mistake";
        try (Exhibit exhibit = lesson.open(mistake, fixed)) {
            Staging staging = lesson.mistakes().get(mistake).staging();
            // A crowd has no outcome to wait for, and is slow to run to its end.
            if (staging.enemies() > 0 && staging.scene().expectations().isEmpty()) {
                exhibit.still();
            } else {
                exhibit.demonstrate();
            }
            Svg svg = new Svg(
                    Exhibit.STAGE.width(),
                    Exhibit.STAGE.height(),
                    side + ": " + lesson.mistakes().get(mistake).name());
            exhibit.draw(new SvgPen(svg), Ink.LIGHT);
            String picture = mistake == 0 && fixed
                    ? svg.finish().replaceFirst("<svg", "<svg id=\"" + id() + "-picture\"")
                    : svg.finish();
            return exhibit.lines().stream()
                    .map(line -> "<br>" + Text.html(line.text())
                            + (line.lit() == null ? "" : line.lit() ? ": <b>true</b>" : ": false"))
                    .collect(Collectors.joining(
                            "", "<figure>" + picture + "<figcaption><b>" + side + "</b>", "</figcaption></figure>"));
        }
    }

    private String label(int question) {
        return (lesson.number() == 0
                        ? Integer.toString(question + 1)
                        : lesson.number() + Character.toString('a' + question))
                + ".";
    }

    private String question(int index) {
        Question question = withAnswers
                ? lesson.questions().get(index)
                : lesson.questions().get(index).withoutAnswers();
        boolean predicts = question.kind() == Question.Kind.PREDICT;
        String choices = each(
                question.choices(),
                choice -> "<label><input type=\"radio\" name=\"choice\" value=\"%s\">%s</label>"
                        .formatted(choice, Text.html(question.choices().get(choice))));
        String field = question.kind() == Question.Kind.TYPE
                ? "<input type=\"text\" name=\"answer\" aria-label=\"Your answer\" placeholder=\"Your answer\" autocapitalize=\"off\">"
                : "";
        String button = question.isMarked() || predicts
                ? "<button class=\"primary\">" + (predicts ? "Predict" : "Check") + "</button>"
                : "";
        return """
                <form class="question" autocomplete="off" data-question="%s"><fieldset><legend><b>%s</b> %s</legend>
                %s%s<p class="feedback" role="status"></p>%s</fieldset></form>
                """.formatted(
                Packer.pack(question),
                label(index),
                Text.html(question.ask()),
                choices.isEmpty() ? "" : "<div class=\"choices\">" + choices + "</div>",
                field.isEmpty() && button.isEmpty()
                        ? ""
                        : "<div class=\"reply\">" + field + button
                                + (predicts ? "<button type=\"button\" class=\"watch\" hidden>Watch it</button>" : "")
                                + "</div>",
                question.solution().isEmpty()
                        ? ""
                        : "<details><summary>Show the answer</summary><p>" + Text.html(question.solution())
                                + "</p></details>");
    }
}
