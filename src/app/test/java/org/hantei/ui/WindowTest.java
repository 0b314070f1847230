package org.hantei.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hantei.ui.Window.act;
import static org.hantei.ui.Window.ask;
import static org.hantei.ui.Window.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongSupplier;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Spinner;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.hantei.cli.Terminal;
import org.hantei.engine.Entrant;
import org.hantei.engine.FaultyEngine;
import org.hantei.geometry.Vec;
import org.hantei.io.AtomicFiles;
import org.hantei.scene.Actor;
import org.hantei.scene.yaml.Scenes;
import org.hantei.session.Session;
import org.hantei.session.WebPage;
import org.hantei.sim.Edit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowTest {
    private static final Entrant AABB = Entrant.parse("aabb");

    @TempDir
    Path folder;

    @Test
    void keysSteerTheGopherInEveryPaneAndResetPutsItBack() throws Exception {
        try (Window window = new Window("arena", 0, AABB, Entrant.parse("jbox2d"), Entrant.parse("dyn4j"))) {
            window.robot.press(KeyCode.LEFT).type(KeyCode.SPACE);
            await(() -> window.bench.session().moment().tick() > 30);
            window.robot.release(KeyCode.LEFT).clickOn("#play");
            assertThat(window.moment().lanes())
                    .hasSize(3)
                    .extracting(lane -> lane.frame().gopher().orElseThrow())
                    .allMatch(at -> at.x() < 220 && Math.abs(at.y() - 312) < 1);
            window.robot.clickOn("#reset").clickOn("#step");
            await(() -> window.text("#tick").equals("tick 1"));
        }
    }

    @Test
    void editsReachEveryEngineAndTheirRecordingReplaysInTheTerminal() throws Exception {
        Path recording = folder.resolve("play.recording.json");
        try (Window window = new Window("arena", 0, AABB, Entrant.parse("dyn4j"))) {
            window.drag(248, 312, 248, 380);
            window.robot.type(KeyCode.N).clickOn(window.at(60, 60)).type(KeyCode.B);
            window.drag(300, 40, 400, 80);
            window.robot
                    .type(KeyCode.X)
                    .clickOn(window.at(248, 560))
                    .type(KeyCode.E)
                    .clickOn(window.at(136, 152));
            assertThat(window.moment().lanes())
                    .allSatisfy(lane -> assertThat(lane.frame()
                                    .ids()
                                    .mapToObj(id -> lane.frame().actor(id).name()))
                            .contains("enemy+1", "drawn-wall+2", "fired-shot+3")
                            .doesNotContain("upper-pillar.0"));
            assertThat(ask(window.bench::hasUnsavedEdits)).isTrue();
            act(() -> window.main.exports.recording(recording));
            act(() -> window.main.exports.scene(folder.resolve("edited.yaml"), () -> {}));
            WebPage page = ask(window.main.exports::webPage);
            assertThat(page.script()).anyMatch(input -> input.edits().contains(new Edit.Erase("upper-pillar.0")));
            act(() -> window.main.exports.share(page, folder.resolve("page.html")));
            await(() -> Files.exists(recording)
                    && Files.exists(folder.resolve("page.html"))
                    && Files.exists(folder.resolve("edited.yaml"))
                    && !window.bench.hasUnsavedEdits());
        }
        assertThat(Scenes.load(folder.resolve("edited.yaml").toString()).bodies())
                .extracting(Actor::name)
                .contains("drawn-wall+2");
        assertThat(Scenes.load(folder.resolve("edited.yaml").toString()).name()).isEqualTo("edited");
        assertThat(Terminal.run("run", recording).err())
                .contains("aabb replays to the recorded hashes", "dyn4j replays to the recorded hashes");
        assertThat(Terminal.run("run", recording, "-e", "jbox2d").status()).isZero();
        Files.writeString(recording, Files.readString(recording).replace("at: [248, 312]", "at: [249, 312]"));
        assertThat(Terminal.run("run", recording))
                .matches(replay -> replay.status() == 1
                        && replay.err().contains("aabb first differs from the recording at tick 0"));
    }

    @Test
    void scrubbingBackGivesTheSameState() throws Exception {
        try (Window window = new Window("arena", 50, AABB)) {
            Session session = ask(window.bench::session);
            Vec first = session.seek(100).join().lanes().get(0).frame().position(30);
            assertThat(session.seek(200).join().lanes().get(0).frame().position(30))
                    .isNotEqualTo(first);
            assertThat(session.seek(100).join().lanes().get(0).frame().position(30))
                    .isEqualTo(first);
        }
    }

    @Test
    void aPanesControlsComeFromItsEngineAndAChangeRestartsAll() throws Exception {
        try (Window window = new Window("arena", 5, AABB, AABB)) {
            window.robot
                    .clickOn("#settings-1")
                    .doubleClickOn("#setting-iterations")
                    .write("9")
                    .type(KeyCode.ENTER);
            await(() -> window.bench.session().entrants.get(1).label().equals("aabb:iterations=9"));
            window.robot
                    .type(KeyCode.ESCAPE)
                    .type(KeyCode.SPACE)
                    .type(KeyCode.O)
                    .type(KeyCode.DIGIT2);
            assertThat(ask(window.main.exports::command))
                    .matches(
                            "hantei view arena -e aabb -e aabb:iterations=9 --enemies 5 --at \\d+ --layers contacts --overlay");
        }
    }

    @Test
    void aLongTitleWrapsWithinItsHeader() throws Exception {
        Entrant tuned =
                Entrant.parse("aabb:response=textbook,iterations=8,broadphase=tree,warmStart=false,reuse=false");
        try (Window window = new Window(
                "arena", 5, tuned, AABB, Entrant.parse("aabb:response=swept"), Entrant.parse("aabb:response=axis"))) {
            Node name = window.robot.lookup(".card-words .name").query();
            Node words = name.getParent();
            assertThat(ask(() -> name.getLayoutBounds().getHeight())).isGreaterThan(30);
            assertThat(ask(() -> words.getBoundsInParent().getMaxY()))
                    .isLessThanOrEqualTo(
                            ask(() -> words.getParent().getLayoutBounds().getHeight()));
        }
    }

    @Test
    void aFailedEngineGreysItsOwnPane() throws Exception {
        try (Window window = new Window("arena", 5, FaultyEngine.with("throw"), AABB)) {
            assertThat(ask(window.bench::session).seek(20).join().lanes())
                    .extracting(lane -> lane.recent().size())
                    .containsExactly(4, 20);
            await(() -> window.text(".failure").equals("It failed at tick 4: the solver gave up."));
        }
    }

    @Test
    void aChangedFileIsReloadedAndABadOneLeavesTheSceneRunning() throws Exception {
        Path file = Files.writeString(
                folder.resolve("a.yaml"), "{version: 1, name: first, bodies: [{box: [9, 9], at: [0, 0]}]}");
        try (Window window = new Window(file.toString(), null, AABB)) {
            AtomicFiles.write(file, Files.readString(file).replace("first", "second"));
            await(() -> window.text("#scenes").equals("second"));
            Session running = ask(window.bench::session);
            AtomicFiles.write(file, Files.readString(file).replace("box", "bx"));
            await(() -> !window.text("#notice").isEmpty());
            assertThat(Terminal.run("run", file).err().strip()).isEqualTo("hantei: " + window.text("#notice"));
            assertThat(ask(window.bench::session)).isSameAs(running).matches(Session::isPlaying);
        }
    }

    @Test
    void aMapOffersItsSolidsAndEditsAreNotLostUnasked() throws Exception {
        try (Window window = new Window("arena", 0, AABB)) {
            window.robot.type(KeyCode.N).clickOn(window.at(60, 60));
            await(window.bench::hasUnsavedEdits);
            act(() -> window.main.documents.open("src/lab/test/resources/version-1/map.tmx"));
            window.robot.clickOn("Discard edits");
            await(() -> window.robot
                    .lookup("Import")
                    .tryQuery()
                    .filter(button -> !button.isDisabled())
                    .isPresent());
            assertThat(window.robot
                            .lookup("layer:Walls")
                            .queryAs(CheckBox.class)
                            .isSelected())
                    .isTrue();
            CheckBox option = window.robot.lookup("Keep the tiles separate").queryAs(CheckBox.class);
            assertThat(ask(() -> option.getWidth() - option.prefWidth(-1)))
                    .as("room for its text")
                    .isNotNegative();
            window.robot.clickOn("Import and measure");
            await(() -> window.text("#subject").contains("map with"));
            window.robot.clickOn("Workbench").clickOn("Three engines");
            await(() -> window.titles().size() == 3);
            assertThat(ask(() -> window.text("#scenes"))).isEqualTo("map");
        }
    }

    @Test
    void divergenceJumpsToTheTickAndTheBodyAndPicturesAreExported() throws Exception {
        try (Window window = new Window("thin-wall", null, AABB, Entrant.parse("aabb:response=none"))) {
            window.robot.type(KeyCode.V).clickOn("#find");
            await(() -> window.bench.selected.get().equals("shot"));
            assertThat(window.text("#divergence")).contains("part after 5 ticks");
            assertThat(window.moment().tick()).isEqualTo(5);
            act(() -> window.main.exports.png(folder.resolve("a.png")));
            assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth())
                    .isEqualTo(1280);
            assertThat(ask(window.bench::session).chartsAsCsv().join()).hasLineCount(1 + 2 * 5);
        }
    }

    @Test
    void undoTakesBackOneGestureAndRedoBringsItBack() throws Exception {
        try (Window window = new Window("arena", 0, AABB)) {
            int before = window.moment().lanes().get(0).frame().idLimit();
            LongSupplier added =
                    () -> window.moment().lanes().get(0).frame().ids().count() - before;
            window.robot.type(KeyCode.N).clickOn(window.at(60, 60));
            assertThat(added.getAsLong()).isEqualTo(1);
            window.drag(60, 560, 400, 560);
            long all = added.getAsLong();
            assertThat(all).isGreaterThan(2);
            window.robot.push(KeyCode.CONTROL, KeyCode.Z);
            assertThat(added.getAsLong()).isEqualTo(1);
            act(window.bench::redo);
            assertThat(added.getAsLong()).isEqualTo(all);
        }
    }

    @Test
    void aSavedCrowdReopensWithItsNameAndItsCount() throws Exception {
        Path file = folder.resolve("mine.yaml");
        try (Window window = new Window("arena", 7, AABB)) {
            act(() -> window.main.exports.scene(file, () -> window.main.documents.open(file.toString())));
            await(() -> window.text("#scenes").equals("mine"));
            assertThat(window.robot.lookup("#enemies").queryAs(Spinner.class).getValue())
                    .isEqualTo(7);
        }
    }
}
