package org.hantei.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hantei.cli.Terminal;
import org.hantei.engine.Entrant;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.lesson.Lesson;
import org.hantei.lesson.Lessons;
import org.hantei.lesson.question.Question;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Edit;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.Simulation;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the pages in Chromium. It needs {@code chromedriver}, so it runs only with {@code -Dhantei.browser=true}. */
@EnabledIfSystemProperty(named = "hantei.browser", matches = "true")
class BrowserTest {
    private static final String ENTER = "\ue007";
    private static final String LEFT = "\ue012";
    private static final String RIGHT = "\ue014";

    @TempDir
    static Path folder;

    private static Chromium browser;

    @BeforeAll
    static void start() throws IOException {
        browser = new Chromium();
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    @AfterEach
    void theConsoleIsEmpty() {
        assertThat(browser.complaints()).isEmpty();
    }

    private static WebPage page(Setup setup, List<Input> script, String... engines) {
        return new WebPage(setup, Stream.of(engines).map(Entrant::parse).toList(), script, Set.of(), null, null, false);
    }

    private static void open(Setup setup, List<Input> script, String fragment, String... engines) throws IOException {
        byte[] page = page(setup, script, engines).bytes();
        browser.open(Files.write(Files.createTempFile(folder, "page", WebPage.SUFFIX), page), fragment);
    }

    private static String hashOnTheJvm(Setup setup, String engine, List<Input> script, int ticks) {
        try (Simulation simulation = new Simulation(setup, Entrant.parse(engine))) {
            for (int tick = 0; tick < ticks; tick++) {
                simulation.tick(tick < script.size() ? script.get(tick) : Input.NOBODY);
            }
            return simulation.actors().stateHash();
        }
    }

    private static String text(String expression) {
        return browser.evaluate(expression).asString();
    }

    private static String hashAt(int tick) {
        browser.await("$('main').dataset.tick == " + tick + " && $('[data-hash]')");
        return text("$('[data-hash]').dataset.hash");
    }

    @ParameterizedTest
    @CsvSource({
        "arena, 100, aabb", "crowd-round, 60, aabb:broadphase=tree", "dungeon, 40, aabb", "survivors, 40, aabb",
        "platformer, 4, aabb", "shooter, 0, aabb:response=swept", "ball-pit, 60, aabb", "flappy, 0, aabb",
        "friction-ramp, 0, aabb", "mixed-sizes, 60, aabb:broadphase=sap", "ragdolls, 2, jbox2d"
    })
    void theHashIsTheJvms(String scene, int enemies, String engine) throws IOException {
        Setup setup = Setup.of(Scenes.load(scene), enemies, 5);
        open(setup, List.of(), "#tick=120", engine);
        assertThat(hashAt(120)).isEqualTo(hashOnTheJvm(setup, engine, List.of(), 120));
    }

    @Test
    void keysStepSteerAndRestartTheWorkers() throws IOException {
        Setup setup = Setup.of(Scenes.load("arena"), 20, 1);
        List<Input> script = List.of(Input.NOBODY.with(
                List.of(new Edit.AddWall(new Bounds(0, 0, 90, 90)), new Edit.SpawnEnemy(new Vec(200, 200)))));
        open(setup, script, "", "aabb", "jbox2d");
        browser.await("$('main').dataset.tick > 2");
        browser.type(" r");
        assertThat(hashAt(0)).isEqualTo(hashOnTheJvm(setup, "aabb", script, 0));
        browser.type(".");
        hashAt(1);
        browser.hold(LEFT, true);
        browser.type("..");
        Input left = new Input(true, -1, 0);
        assertThat(hashAt(3)).isEqualTo(hashOnTheJvm(setup, "aabb", List.of(script.get(0), left, left), 3));
        browser.hold(LEFT, false);

        browser.evaluate("$('.naive').click()");
        browser.await("parseInt($('.box-tests').textContent) > 300");
        browser.evaluate("$('#enemies').select()");
        browser.type("0" + ENTER);
        browser.await("parseInt($('.box-tests').textContent) < 100");
    }

    @Test
    void anEngineThatStopsLosesOnlyItsOwnPane() throws IOException {
        Setup setup = Setup.of(Scenes.load("pendulum"));
        open(setup, List.of(), "#tick=" + setup.scene().ticks(), "aabb", "jbox2d");
        hashAt(setup.scene().ticks());
        assertThat(text("$('.failure').textContent")).contains("does not support joints");
        assertThat(text("$$('.verdict')[1].textContent")).isEqualTo("Passed");
    }

    @Test
    void anEngineThatThrowsInMidRunLosesOnlyItsOwnPane() throws IOException {
        Setup setup = Setup.of(Scenes.load("arena"), 20, 1);
        // A worker runs the page's script, so this breaks the arithmetic of the one that is given jbox2d.
        String fault = """
                let faulty = false, ticks = 0, sqrt = Math.sqrt;
                if (!self.document) addEventListener('message', ({data: order}) => {
                  faulty ||= order.engine == 'jbox2d';
                  ticks += order.ticks || 0;
                  if (faulty && ticks > 2) Math.sqrt = () => { Math.sqrt = sqrt; throw new Error('planted'); };
                });""";
        String page = new String(page(setup, List.of(), "aabb", "jbox2d").bytes(), StandardCharsets.UTF_8)
                .replace("<script id=\"hantei\">", "<script id=\"hantei\">" + fault);
        browser.open(Files.writeString(folder.resolve("fault.html"), page), "#tick=0");
        hashAt(0);
        // A restart moves the runs into workers.
        browser.type("r");
        for (int tick = 0; tick < 5; tick++) {
            assertThat(hashAt(tick)).isEqualTo(hashOnTheJvm(setup, "aabb", List.of(), tick));
            browser.type(".");
        }
        assertThat(text("$('.failure').textContent")).isEmpty();
        assertThat(text("$$('.failure')[1].textContent"))
                .startsWith("It failed at tick 2: ")
                .contains("planted");
    }

    @Test
    void everyLessonRunsAndMarksItsQuestions() {
        assertThat(Terminal.run("lessons", "--export", folder).status()).isZero();
        browser.open(folder.resolve("index.html"), "");
        for (Lesson lesson : Lessons.ALL) {
            browser.evaluate("location.hash = 'lesson-' + args[0]", lesson.number());
            browser.await("$('#lesson-" + lesson.number() + ".shown')");
            browser.evaluate("$('.lesson.shown canvas').focus()");
            for (int side = 0; side < 2 * lesson.mistakes().size(); side++) {
                assertThat(
                                text(
                                        "new Promise(done => requestAnimationFrame(() => done($('.lesson.shown .exhibit').innerText)))"))
                        .contains(lesson.mistakes()
                                .get(side / 2)
                                .side(side % 2 == 1)
                                .text())
                        .doesNotContain("It stopped", "NaN");
                browser.type(side % 2 == 0 ? ".f" : ".m");
            }
            for (int index = 0; index < lesson.questions().size(); index++) {
                answer(index, lesson.questions().get(index));
            }
        }
        browser.evaluate("location.hash = 'lesson-3'");
        browser.await("$('#lesson-3.shown')");
        browser.evaluate("$('#lesson-3 canvas').focus()");
        browser.type("m");
        String before =
                text("new Promise(done => requestAnimationFrame(() => done($('#lesson-3 .numbers').textContent)))");
        browser.type(RIGHT);
        browser.await("$('#lesson-3 .numbers').textContent != `" + before + "`");
    }

    /** Gives the right answer, and the first wrong one. */
    private static void answer(int index, Question question) {
        for (boolean right : new boolean[] {true, false}) {
            question.answers().stream()
                    .filter(answer -> answer.right() == right)
                    .limit(1)
                    .forEach(answer -> assertThat(browser.evaluate(
                                            """
                                    {
                                      const form = $$('.lesson.shown form')[args[0]];
                                      if (form.answer) form.answer.value = args[1]; else form.choice.value = args[2];
                                      form.requestSubmit();
                                      return form.querySelector('.feedback').textContent;
                                    }""",
                                            index,
                                            answer.text(),
                                            question.answers().indexOf(answer))
                                    .asString())
                            .isEqualTo(question.mark(answer.text()).feedback()));
        }
    }
}
