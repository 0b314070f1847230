package org.hantei.ui.lesson;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.hantei.lesson.Lesson;
import org.hantei.lesson.Lessons;
import org.hantei.lesson.Route;
import org.hantei.lesson.exhibit.Staging;
import org.hantei.lesson.question.Question;
import org.hantei.loader.LoadedScene;
import org.hantei.plugin.EngineRegistry;
import org.hantei.session.Aside;
import org.hantei.session.ReadyComparison;
import org.hantei.ui.file.Documents;
import org.hantei.ui.file.FileChoosers;
import org.hantei.ui.file.PluginFiles;
import org.hantei.ui.state.Page;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** The list of lessons, or the one that is being given. */
public final class LessonsPage {
    private final Workbench bench;
    private final Documents documents;
    private final PluginFiles plugins;
    private final LessonText text;
    private final ExhibitView exhibit;
    private final MenuButton chooser = Widgets.styled(new MenuButton(), "lesson-chooser", "quiet");
    private final BorderPane lessonView = new BorderPane();
    /** A teacher's own come after ours. */
    private final List<Lesson> lessons = new ArrayList<>(Lessons.ALL);

    private final Supplier<Node> newList;
    private @Nullable Node list;
    private @Nullable Lesson open;
    private final Label routeStep = Widgets.paragraph("");
    private final HBox routeBar = Widgets.row(
            "banner",
            routeStep,
            Widgets.spring(),
            Widgets.styled(Widgets.button("Timetable", this::showRoute), Styles.SMALL));
    /** The route that is being followed, and the index of its present step. */
    private @Nullable Route route;

    private int step;
    public final BorderPane node = new BorderPane();

    public LessonsPage(Workbench bench, Stage stage, Documents documents, PluginFiles plugins) {
        this.bench = bench;
        this.documents = documents;
        this.plugins = plugins;
        text = new LessonText(bench.fitted.bars, this::watch);
        exhibit = new ExhibitView(bench, stage, text::showCode);
        newList = () -> LessonList.of(bench, this::open, this::start, this::chooseFile, plugins);
        chooser.setId("lessons");
        chooser.setMnemonicParsing(false);
        chooser.setOnHidden(event -> focus());
        listLessons();
        routeStep.setId("route-step");
        chooser.setMinWidth(0);
        lessonView.setTop(new VBox(
                Widgets.row(
                        "lesson-bar",
                        Widgets.button("All lessons", this::showList),
                        chooser,
                        Widgets.spring(),
                        Widgets.button("Open in the workbench", this::openInWorkbench),
                        Widgets.button("Previous", () -> turn(-1)),
                        Widgets.button("Next", () -> turn(1))),
                routeBar));
        Widgets.sized(lessonView.getTop(), bench.fitted.bars);
        text.node.prefWidthProperty().bind(node.widthProperty().multiply(0.43));
        lessonView.setLeft(text.node);
        lessonView.setCenter(exhibit.node);
        Stream.of(node, lessonView).forEach(pane -> pane.setMinSize(0, 0));
        node.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        Platform.runLater(() -> {
            if (open == null) {
                showList();
            }
        });
    }

    private void listLessons() {
        chooser.getItems().clear();
        for (Lesson lesson : lessons) {
            MenuItem item = new MenuItem(lesson.heading());
            item.setMnemonicParsing(false);
            item.setOnAction(event -> open(lesson));
            chooser.getItems().add(item);
        }
    }

    private void showList() {
        route = null;
        list = list == null ? newList.get() : list;
        showInstead(list);
    }

    private void showInstead(Node page) {
        open = null;
        exhibit.close();
        node.setCenter(page);
        focus();
    }

    private void start(Route chosen) {
        route = chosen;
        step = -1;
        showRoute();
    }

    private void showRoute() {
        if (route != null) {
            showInstead(RoutePage.of(route, this::showList, this::openStep, plugins));
        }
    }

    /** A step that has no lesson, or is past either end, shows the timetable. */
    private void openStep(int index) {
        Route followed = Objects.requireNonNull(route);
        step = Math.max(-1, Math.min(followed.steps().size(), index));
        if (step < 0
                || step == followed.steps().size()
                || followed.steps().get(step).lesson() == 0) {
            showRoute();
            return;
        }
        Route.Step now = followed.steps().get(step);
        open(Lessons.ALL.get(now.lesson() - 1));
        route = followed;
        routeStep.setText(followed.timeOf(step) + ". " + now.task());
        Widgets.show(routeBar, true);
    }

    private void watch(Question.Watch outcome) {
        exhibit.watch(outcome);
    }

    /** A teacher's lesson that is opened again replaces the earlier one of its title. */
    public void open(Lesson lesson) {
        if (lesson.number() == 0 && !lessons.contains(lesson)) {
            lessons.removeIf(earlier -> earlier.heading().equals(lesson.heading()));
            lessons.add(lesson);
            listLessons();
        }
        open = lesson;
        route = null;
        Widgets.show(routeBar, false);
        chooser.setText(lesson.heading());
        text.show(lesson);
        exhibit.show(lesson);
        node.setCenter(lessonView);
        focus();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The workbench reports its failure.
    public void chooseFile() {
        EngineRegistry engines = bench.engines;
        FileChoosers.open("Open a lesson")
                .ifPresent(file -> bench.inBackground(() -> Lessons.read(file, engines), lesson -> {
                    bench.notice.set(Optional.empty());
                    open(lesson);
                    bench.page.set(Page.LESSONS);
                }));
    }

    private void turn(int by) {
        if (route != null) {
            openStep(step + by);
            return;
        }
        open(lessons.get(open == null ? 0 : Math.floorMod(lessons.indexOf(open) + by, lessons.size())));
    }

    private void openInWorkbench() {
        Staging staging = exhibit.mistake().staging();
        documents.show(() -> LoadedScene.of(staging.setup()), loaded -> staging.entrants(), () -> {
            bench.overlay.set(false);
            bench.aside.set(ReadyComparison.shownBy(staging.entrants())
                    .map(ReadyComparison::aside)
                    .orElse(Aside.NONE));
            bench.layers.forEach((layer, shown) -> shown.set(staging.layers().contains(layer)));
        });
    }

    private void press(KeyEvent event) {
        if (event.isShortcutDown()
                || event.isAltDown()
                || chooser.isShowing()
                || event.getTarget() instanceof TextInputControl) {
            return;
        }
        switch (event.getCode()) {
            case PAGE_DOWN, N -> turn(1);
            case PAGE_UP, P -> turn(-1);
            case Q -> text.nextTab();
            default -> {
                if (open == null || !exhibit.press(event.getCode())) {
                    return;
                }
            }
        }
        event.consume();
    }

    public void focus() {
        if (open != null) {
            exhibit.focus();
        } else {
            node.requestFocus();
        }
    }

    public void pulse(long now) {
        exhibit.pulse(now);
    }

    public void close() {
        exhibit.close();
    }
}
