package org.hantei.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hantei.cli.Terminal;
import org.hantei.engine.BadInputException;
import org.hantei.lesson.question.Question;
import org.hantei.plugin.EngineRegistry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonFilesTest {
    private static final Path OWN = Path.of("src/lab/test/resources/version-1/own-lesson.yaml");

    @TempDir
    Path folder;

    private static List<String> marked(Lesson.Side side) {
        return side.code().lines().stream()
                .filter(Excerpt.Line::marked)
                .map(line -> line.text().strip())
                .toList();
    }

    @Test
    void everySideOfEveryLessonQuotesCodeAndMarksAFewLines() {
        assertThat(Lessons.ALL).hasSize(21).allSatisfy(lesson -> {
            assertThat(lesson.questions()).hasSizeGreaterThan(1);
            assertThat(lesson.mistakes()).allSatisfy(mistake -> {
                assertThat(mistake.wrong().code()).isNotEqualTo(mistake.right().code());
                assertThat(List.of(mistake.wrong(), mistake.right()))
                        .allSatisfy(side -> assertThat(marked(side))
                                .as(side.code().text())
                                .isNotEmpty()
                                .hasSizeLessThan(6));
            });
        });
        assertThat(marked(Lessons.numbered("1").mistakes().get(0).wrong())).containsExactly("return across || down;");
    }

    @Test
    void aTeachersLessonRunsItsSceneAndMarksItsDifference() {
        Lesson lesson = Lessons.open(OWN.toString(), EngineRegistry.BUILT_IN);
        assertThat(marked(lesson.mistakes().get(0).right())).containsExactly("x += vx * timeToHit(wall, dt);");
        for (boolean fixed : List.of(false, true)) {
            assertThat(lesson.open(0, fixed).still().lines().get(0).text()).startsWith(fixed ? "✓ shot x" : "✗ shot x");
        }
    }

    @Test
    void everyLessonOfVersion1StillOpensWithItsCodeAndMarks() {
        for (int number = 1; number <= 17; number++) {
            Lesson lesson = Lessons.read(OWN.resolveSibling("course/" + number + ".yaml"), EngineRegistry.BUILT_IN);
            assertThat(lesson.questions()).hasSize(2).noneMatch(Question::isMarked);
            assertThat(lesson.mistakes())
                    .allMatch(mistake -> !marked(mistake.wrong()).isEmpty()
                            && !marked(mistake.right()).isEmpty());
        }
    }

    @Test
    void aQuotedClassIsFoundAfterItHasMoved() {
        assertThat(Sources.expand("old/place/Hits.byEdges", 2))
                .startsWith("boolean byEdges(")
                .isEqualTo(Sources.expand("lesson/collision/Hits.byEdges", 2));
        assertThatThrownBy(() -> Sources.expand("old/place/Hits.nothing", 2)).hasMessageContaining("has no method");
    }

    @Test
    void theRoutesTakeTheirStatedTimeAndThePartsHoldEveryLesson() {
        assertThat(Course.ROUTES).extracting(Route::minutes).containsExactly(90, 90, 15);
        assertThat(Course.PARTS).flatExtracting(Course.Part::lessons).isEqualTo(Lessons.ALL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            right: It stops it   | right: It stop                 | is not one of the choices
            It stops it, It loses it | It stops it                | give at least two choices
            {fix: 1}             | {fix: 2}                       | fix is 2
            {fix: 1}             | {fix: 1, set: {Speed: 3}}      | this exhibit has no sliders
            {3000:               | {50:                           | is marked as right
            type: 50 px          | type: ""                       | type is empty
            type: 50 px          | typ: 50 px                     | unknown key
            watch: {fix: 1}      | within: 1                      | unknown key
            """)
    void aMistakeInAQuestionIsRefusedWithItsLine(String good, String bad, String message) throws IOException {
        Path own = Path.of("src/lab/test/resources/version-2/own-lesson.yaml");
        assertThat(Lessons.read(own, EngineRegistry.BUILT_IN).questions())
                .hasSize(2)
                .allMatch(Question::isMarked);
        Path file = Files.writeString(
                folder.resolve("a.yaml"), Files.readString(own).replace(good, bad));
        assertThatThrownBy(() -> Lessons.read(file, EngineRegistry.BUILT_IN))
                .isInstanceOf(BadInputException.class)
                .hasMessageMatching("(?s).*a.yaml:\\d+: .*")
                .hasMessageContaining(message);
    }

    @Test
    void theRoutesArePrintedWithTheirTimes() {
        assertThat(Terminal.run("lessons", "--routes").out())
                .contains("Collision response (90 minutes)", "85–90 min  Review", "hantei exercise response");
    }

    @Test
    void itsSceneIsFoundBesideIt() throws IOException {
        Files.writeString(folder.resolve("own.yaml"), "{version: 1, name: mine, bodies: [{box: [9, 9], at: [0, 0]}]}");
        Path file = Files.writeString(
                folder.resolve("a.yaml"), Files.readString(OWN).replace("thin-wall", "own.yaml"));
        assertThat(Lessons.read(file, EngineRegistry.BUILT_IN)
                        .mistakes()
                        .get(0)
                        .staging()
                        .scene()
                        .name())
                .isEqualTo("mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version: 1           | version: 3                     | a.yaml:1: this Hantei reads lessons of versions 1 to 2
            Bullets <and> walls  | ""                             | a.yaml:2: the title is empty
            scene: thin-wall     | scene: thin-wal                | a.yaml:9: unknown scene
            response=axis        | response=axes                  | a.yaml:10: engine
            scene: thin-wall     | exhibit: boxs                  | a.yaml:9: unknown exhibit
            fix: Go              | fixx: Go                       | a.yaml:17: unknown key
            [axis, where         | [where                         | a.yaml:7: this row has 1 cells
            """)
    void aMistakeInTheFileIsRefusedWithItsLine(String good, String bad, String message) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.yaml"), Files.readString(OWN).replace(good, bad));
        assertThatThrownBy(() -> Lessons.read(file, EngineRegistry.BUILT_IN))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aHandoutCanBeOfChosenLessonsWithoutAnswers() throws IOException {
        assertThat(Terminal.run("lessons", "3", OWN, "--export", folder, "--no-answers")
                        .status())
                .isZero();
        assertThat(Files.readString(folder.resolve("index.html")).split("</head>")[1])
                .contains("<h2>Bullets &lt;and&gt; walls</h2>", "<h2>3. Box against box", "<mark", "How far does")
                .doesNotContain("Flappy", "Answers", "50 px.");
    }
}
