package org.hantei.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hantei.ui.Window.act;
import static org.hantei.ui.Window.ask;
import static org.hantei.ui.Window.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.hantei.engine.Entrant;
import org.hantei.exercise.host.Marks;
import org.hantei.exercise.host.Students;
import org.hantei.io.AtomicFiles;
import org.hantei.lesson.Lessons;
import org.hantei.results.TickSample;
import org.hantei.session.Aside;
import org.hantei.session.Lane;
import org.hantei.session.Session;
import org.hantei.ui.state.Page;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways through the window that a teacher and a student take. */
class ClassroomTest {
    private static final Entrant AABB = Entrant.parse("aabb");

    @TempDir
    Path folder;

    @Test
    void oneClickShowsTwoMillionTestsBesideAFewThousand() throws Exception {
        try (Window window = new Window("arena", 0, AABB)) {
            window.robot.clickOn("Naive against broadphases");
            await(() -> window.titles().equals(List.of("naive", "grid", "sweep and prune", "tree")));
            await(() -> window.text("#aside-heading").endsWith("to find its pairs")
                    && window.text("#aside-reason").contains("box tests a tick against"));
            List<Lane.Picture> lanes = ask(window.bench::session).step(2).join().lanes();
            assertThat(lanes.get(0).last(1, TickSample::boxTests).sum()).isBetween(2e6, 2.1e6);
            assertThat(lanes.get(1).last(1, TickSample::boxTests).sum()).isBetween(1e3, 2e4);
            await(() -> window.text(".box-tests").matches("2,\\d{3},\\d{3}"));
        }
    }

    @Test
    void theResponsesTrialsAndTheGalleryOpenScenesInThePanes() throws Exception {
        try (Window window = new Window("arena", 0, AABB)) {
            window.robot.clickOn("Responses");
            window.clickWhenShown("thin-wall");
            await(() -> window.text("#scenes").equals("thin-wall"));
            assertThat(ask(window.bench::session).seek(30).join().lanes())
                    .extracting(lane -> lane.missed().isEmpty())
                    .containsExactly(false, false, true, true);
            window.robot.clickOn("Gallery");
            window.clickWhenShown("#scene-open-field");
            await(() -> window.bench.page.get() == Page.WORKBENCH
                    && window.text("#scenes").equals("open-field"));
        }
    }

    @Test
    void aFailedCellOpensWithItsCauseAndItsRemedyCuresIt() throws Exception {
        try (Window window = new Window("arena", 0, Entrant.parse("jbox2d"))) {
            window.robot.clickOn("Scorecard");
            await(() -> window.robot.lookup("#cell-tile-seam-0").tryQuery().isPresent());
            window.robot.clickOn("Cancel").clickOn("#cell-tile-seam-0");
            await(() -> window.text("#notice").startsWith("jbox2d fails tile-seam. "));
            assertThat(ask(window.bench.job.owner::get)).isEmpty();
            Session failing = ask(window.bench::session);
            assertThat(failing.seek(300).join().lanes().get(0).missed()).isNotEmpty();
            window.robot.clickOn("#notice-action");
            await(() -> !window.bench.session().equals(failing));
            assertThat(ask(window.bench::session)
                            .seek(300)
                            .join()
                            .lanes()
                            .get(0)
                            .missed())
                    .isEmpty();
        }
    }

    @Test
    void aBrokenLawOpensItsSmallestScene() throws Exception {
        try (Window window = new Window("arena", 0, Entrant.parse("aabb:response=pushout"))) {
            window.robot.clickOn("Scorecard").clickOn("Laws");
            await(() -> window.robot.lookup("#cell-bounce-0").tryQuery().isPresent());
            window.clickWhenShown("#cell-bounce-0");
            await(() -> window.text("#notice").contains("breaks the law bounce. "));
            assertThat(ask(window.bench::session)
                            .seek(200)
                            .join()
                            .lanes()
                            .get(0)
                            .missed())
                    .isNotEmpty();
        }
    }

    @Test
    void aMeasurementRefusesABadBudgetAndCanBeCancelled() throws Exception {
        try (Window window = new Window("arena", 20, AABB)) {
            window.robot
                    .clickOn("Measure")
                    .clickOn("Capacity")
                    .doubleClickOn("#budget")
                    .write("x")
                    .clickOn("#run");
            await(() -> window.text("#notice").startsWith("the budget is 'x'"));
            window.robot.doubleClickOn("#budget").write("900").clickOn("#run");
            await(() -> window.bench.job.owner.get().isPresent());
            window.robot.clickOn("Cancel");
            await(() -> window.bench.job.owner.get().isEmpty());
            assertThat(ask(() -> window.text("#notice"))).isEmpty();
        }
    }

    @Test
    void aLessonIsFlippedPausedTurnedAndOpenedInTheWorkbench() throws Exception {
        try (Window window = new Window("thin-wall", null, AABB)) {
            act(() -> window.main.teach(Lessons.numbered("11")));
            await(() -> window.text(".marked > .rest").endsWith(".test(a, b);"));
            await(() -> window.main.stage.getScene().lookup("#exhibit").isFocused());
            window.robot.clickOn("#exhibit");
            await(() -> window.main.stage.getScene().lookup("#exhibit").isFocused());
            window.robot.type(KeyCode.F);
            await(() -> window.text(".marked > .rest").contains("x >= cell.x()"));
            window.robot.type(KeyCode.PAGE_DOWN).type(KeyCode.K).type(KeyCode.M).type(KeyCode.M);
            await(() -> window.text("#lessons").startsWith("12. ")
                    && window.text(".callout").contains("jumped the thin wall"));
            window.robot.type(KeyCode.PERIOD, 12);
            await(() -> window.text("#numbers > .label").startsWith("✗ shot x is"));
            window.robot.clickOn("Open in the workbench");
            await(() -> window.bench.page.get() == Page.WORKBENCH
                    && window.text("#scenes").equals("shots"));
            assertThat(ask(window::titles)).hasSize(5).doesNotHaveDuplicates();
        }
    }

    @Test
    void aRouteLeadsToALessonWhoseQuestionsAreMarkedAndWatched() throws Exception {
        try (Window window = new Window("thin-wall", null, AABB)) {
            window.robot.clickOn("Lessons");
            window.clickWhenShown("#route-response");
            window.clickWhenShown("#step-1");
            await(() -> window.text("#route-step").startsWith("0–10 min"));
            window.robot.clickOn("#questions").clickOn("#question-1 .text-field");
            // The p must not turn the page.
            window.robot.type(KeyCode.DIGIT2, KeyCode.P, KeyCode.X, KeyCode.ENTER);
            await(() -> window.text("#question-1 .feedback").equals("Not quite. The shot's own width counts too."));
            window.clickWhenShown("It stops at the wall");
            await(() -> window.text("#questions").equals("Questions (1 of 3)")
                    && window.text(".knob-value").equals("190"));
            window.robot.clickOn("Next");
            await(() -> window.text("#lessons").startsWith("12. "));
        }
    }

    @Test
    void theLargestTextStillFitsAndASidePanelLeavesGrowthInView() throws Exception {
        try (Window window = new Window("arena", 0, AABB, AABB, AABB, AABB)) {
            act(() -> {
                window.bench.textSize.set(2);
                window.bench.aside.set(Aside.GROWTH);
                window.bench.divergence.set(true);
            });
            await(() -> Stream.of(".tabs", ".top-bar", ".transport", "#growth", "#find", ".scene-view")
                    .map(window.main.stage.getScene()::lookup)
                    .map(node -> node.localToScene(node.getLayoutBounds()))
                    .allMatch(box -> box.getMaxX()
                                    <= window.main.stage.getScene().getWidth()
                            && box.getMaxY() <= window.main.stage.getScene().getHeight()
                            && box.getHeight() > 25));
            assertThat(ask(() -> window.main.stage.getScene().lookup(".aside").isVisible()))
                    .isTrue();
        }
    }

    @Test
    void aStudentsFileIsMarkedAndReloadedAndABrokenSaveChangesNothing() throws Exception {
        Path file = Files.writeString(folder.resolve("Mine.java"), Students.GRID_WITHOUT_DIAGONALS);
        try (Window window = new Window("arena", 0, AABB)) {
            act(() -> window.main.plugins.load(file));
            await(() -> window.titles().equals(List.of("Mine", "naive", "grid")));
            await(() -> window.text(".verdict > .label").endsWith(" missed"));
            await(() -> window.text("#aside-heading").matches("Mine takes [\\d,]+ steps a tick, and .* box tests"));
            window.robot.clickOn("Show one");
            await(() -> window.bench.viewpoint.moved().isPresent());
            Marks.Pair shown =
                    window.moment().lanes().get(0).marking().example().orElseThrow();
            assertThat(ask(window.bench.viewpoint::current).centre())
                    .isEqualTo(shown.a().union(shown.b()).centre());

            Session running = ask(window.bench::session);
            AtomicFiles.write(file, Students.broadphaseThatDoes("int lost"));
            await(() -> window.text("#notice").startsWith("Mine.java:4: ';' expected"));
            assertThat(ask(window.bench::session)).isSameAs(running);

            AtomicFiles.write(file, Students.broadphaseThatDoes("boxes.get(-1);"));
            await(() -> window.text(".failure").contains("Mine.java:4 threw")
                    && window.bench.session().moment().tick() > 3);

            act(() -> window.bench.aside.set(Aside.NONE));
            AtomicFiles.write(file, Students.GRID);
            await(() -> window.text(".verdict > .label").startsWith("Passed"));
        }
    }
}
