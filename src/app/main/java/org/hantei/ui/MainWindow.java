package org.hantei.ui;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import org.hantei.lesson.Lesson;
import org.hantei.text.Text;
import org.hantei.ui.file.Documents;
import org.hantei.ui.file.Exports;
import org.hantei.ui.file.PluginFiles;
import org.hantei.ui.lesson.LessonsPage;
import org.hantei.ui.measure.MeasurePage;
import org.hantei.ui.measure.ScorecardPage;
import org.hantei.ui.state.Page;
import org.hantei.ui.state.Preferences;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Dialogs;
import org.hantei.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** The window's frame: the menus, the tabs, the banner, and whichever page is chosen. */
public final class MainWindow {
    public final Stage stage;
    public final Workbench bench;
    public final Exports exports;
    public final WorkbenchPage workbench;
    final Preferences preferences;
    final Documents documents;
    final PluginFiles plugins;
    final Dialogs dialogs;
    private final BorderPane frame = new BorderPane();
    /** Each is made when it is first shown, so that the window opens sooner. */
    private final Map<Page, Node> pages = new EnumMap<>(Page.class);

    private @Nullable LessonsPage lessons;
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            pulse(now);
        }
    };

    public MainWindow(Stage stage, Workbench bench, Preferences preferences) {
        this.stage = stage;
        this.bench = bench;
        this.preferences = preferences;
        Map.of("dark", bench.dark, "tools", bench.tools, "overlay", bench.overlay)
                .forEach(preferences::keep);
        bench.textSize.set(
                Math.max(Menus.TEXT_SIZES.get(0), Math.min(2, preferences.size("textPercent", 100) / 100.0)));
        dialogs = new Dialogs(frame);
        documents = new Documents(bench, dialogs, preferences, this::saveThen);
        plugins = new PluginFiles(bench, documents);
        workbench = new WorkbenchPage(bench, documents);
        exports = new Exports(bench, stage, documents, workbench::refresh);
    }

    private void saveThen(Runnable action) {
        exports.askForScene(action);
    }

    public void show() {
        Menus menus = new Menus(this);
        frame.setTop(Widgets.sized(new VBox(header(menus.bar), Banner.of(bench)), bench.fitted.bars));
        frame.setMinSize(0, 0);
        Placement.place(stage, dialogs.node, preferences);
        stage.getIcons().add(Widgets.logo(128).snapshot(transparent(), null));
        Widgets.nowAndOnChange(() -> Widgets.useTheme(bench.dark.get()), bench.dark);
        Widgets.nowAndOnChange(() -> Widgets.style(dialogs.node, bench.textSize.get()), bench.textSize);
        Widgets.nowAndOnChange(
                () -> bench.fitted.fit(bench.textSize.get(), frame.getWidth(), frame.getHeight()),
                bench.textSize,
                frame.widthProperty(),
                frame.heightProperty());
        Widgets.nowAndOnChange(this::showPage, bench.page);
        Widgets.nowAndOnChange(
                () -> stage.setTitle((bench.page.get() == Page.WORKBENCH
                                ? Text.printable(bench.session().setup.scene().name())
                                : bench.page.get().title)
                        + " - Hantei"),
                bench.session,
                bench.page);
        workbench.listen(stage, menus.bar);
        listen();
        stage.show();
        showPage();
        timer.start();
    }

    private HBox header(MenuBar menus) {
        HBox tabs = Widgets.styled(Widgets.segments(List.of(Page.values()), page -> page.title, bench.page), "tabs");
        tabs.getChildren().forEach(tab -> tab.setFocusTraversable(false));
        return Widgets.row("header", Widgets.logo(22), Widgets.label("Hantei", "brand"), menus, Widgets.spring(), tabs);
    }

    private static SnapshotParameters transparent() {
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(Color.TRANSPARENT);
        return parameters;
    }

    private void showPage() {
        frame.setCenter(pages.computeIfAbsent(bench.page.get(), page -> switch (page) {
            case WORKBENCH -> workbench.node;
            case GALLERY -> new GalleryPage(bench, documents::open).node;
            case SCORECARD -> new ScorecardPage(bench, documents).node;
            case MEASURE -> new MeasurePage(bench).node;
            case LESSONS -> lessons().node;
        }));
        focusPage();
    }

    private void focusPage() {
        switch (bench.page.get()) {
            case WORKBENCH -> workbench.focus();
            case LESSONS -> lessons().focus();
            default -> frame.getCenter().requestFocus();
        }
    }

    private LessonsPage lessons() {
        if (lessons == null) {
            lessons = new LessonsPage(bench, stage, documents, plugins);
        }
        return lessons;
    }

    public void teach(Lesson lesson) {
        lessons().open(lesson);
        bench.page.set(Page.LESSONS);
    }

    void chooseLessonFile() {
        lessons().chooseFile();
    }

    private void listen() {
        javafx.scene.Scene scene = stage.getScene();
        scene.addPostLayoutPulseListener(() -> {
            if (bench.page.get() == Page.WORKBENCH) {
                workbench.afterLayout();
            }
        });
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                workbench.cancel();
                bench.notice.set(Optional.empty());
                focusPage();
            }
        });
        // A button that was clicked would otherwise keep the keys that steer and pause.
        scene.addEventFilter(MouseEvent.MOUSE_CLICKED, event -> {
            Node focus = scene.getFocusOwner();
            if (!dialogs.isShowing()
                    && (focus instanceof ButtonBase || focus instanceof Slider)
                    && !(focus instanceof MenuButton)) {
                focusPage();
            }
        });
        scene.setOnDragOver(event -> event.acceptTransferModes(
                event.getDragboard().hasFiles() ? new TransferMode[] {TransferMode.COPY} : TransferMode.NONE));
        scene.setOnDragDropped(event -> {
            event.getDragboard().getFiles().stream()
                    .limit(1)
                    .forEach(file -> Platform.runLater(() -> {
                        if (PluginFiles.isPlugin(file.toPath())) {
                            plugins.load(file.toPath());
                        } else {
                            documents.open(file.getPath());
                        }
                    }));
            event.setDropCompleted(true);
        });
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        stage.setOnHidden(event -> {
            timer.stop();
            Optional.ofNullable(lessons).ifPresent(LessonsPage::close);
            bench.close();
            preferences.setSize("textPercent", 100 * bench.textSize.get());
            Placement.remember(stage, preferences);
            preferences.save();
        });
    }

    /** A GIF is finished first, so that the question about edits is not in it. */
    void quit() {
        exports.whenFinished(() -> {
            if (!dialogs.isShowing()) {
                documents.unlessEditsAreKept(stage::hide);
            }
        });
    }

    private void pulse(long now) {
        if (bench.page.get() == Page.WORKBENCH) {
            workbench.beforeLayout(now, () -> {
                documents.reloadIfChanged();
                plugins.reloadIfChanged();
            });
        } else if (bench.page.get() == Page.LESSONS) {
            lessons().pulse(now);
        }
    }
}
