package org.hantei.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.hantei.experiment.Progress;
import org.hantei.io.Packer;
import org.hantei.lesson.question.Question;
import org.hantei.plugin.EngineRegistry;
import org.hantei.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandoutTest {
    private final List<String> notes = new ArrayList<>();

    private String body(List<Lesson> lessons, boolean withAnswers) {
        String page = Handout.html(lessons, withAnswers, Progress.SILENT, notes::add);
        return page.substring(page.indexOf("</head>"));
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void everyLessonHasPicturesAndAnswersAndEveryLinkStaysInThePage() {
        String body = body(Lessons.ALL, true);
        assertThat(found("(?s)<article(.*?)</article>", body))
                .hasSameSizeAs(Lessons.ALL)
                .allSatisfy(lesson -> assertThat(lesson.replaceAll("data-(setup|engines|question)=\"[^\"]*\"", ""))
                        .contains("data-exhibit", "<svg", "<pre", "<mark", "Questions")
                        .doesNotContain("NaN"));
        assertThat(found(" id=\"(.*?)\"", body).stream().map(id -> "#" + id))
                .doesNotHaveDuplicates()
                .containsAll(found(" (?:href|src)=\"(.*?)\"", body))
                .containsAll(Course.ROUTES.stream()
                        .map(route -> "#route-" + route.id())
                        .toList());
        assertThat(body.substring(body.indexOf("id=\"answers\""))).contains("1a. ", "17b. ");
        assertThat(notes).isEmpty();
    }

    @Test
    void withoutAnswersThePageCarriesOnlyTheQuestions() {
        Lesson lesson = Lessons.numbered("9");
        String body = body(List.of(lesson), false);
        assertThat(found("data-question=\"(.*?)\"", body))
                .isEqualTo(lesson.questions().stream()
                        .map(Question::withoutAnswers)
                        .map(Packer::pack)
                        .toList());
        lesson.questions().forEach(question -> assertThat(body).doesNotContain(Text.html(question.explanation())));
        assertThat(body).doesNotContain("#route-");
    }

    @Test
    void aLessonOnAnotherEngineKeepsItsPicturesAndItsTextStaysText(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.yaml"), """
                version: 1
                title: </script><x>{{play}} %s $1
                text: <x>
                play: '"><x>'
                scene: head-on
                engines: {<x>: ENGINE}
                table: [[<x>], [<x>]]
                mistakes: [{name: <x>, mistake: <x>, mistakeCode: <x> // <x>, fix: <x>}]
                exercises: [{ask: <x>, answer: <x>}]
                """);
        String template = Files.readString(file);
        for (String engine : List.of("aabb", "box2d")) {
            Files.writeString(file, template.replace("ENGINE", engine));
            String body = body(List.of(Lessons.read(file, EngineRegistry.BUILT_IN)), true);
            assertThat(body)
                    .contains("&lt;/script&gt;&lt;x&gt;{{play}} %s $1", "<figure>")
                    .doesNotContain("<x>", "</script>");
            assertThat(body.contains("data-exhibit")).isEqualTo(engine.equals("aabb"));
        }
        assertThat(notes)
                .singleElement()
                .asString()
                .contains("box2d cannot run in a web page", "aabb, jbox2d and dyn4j");
    }
}
