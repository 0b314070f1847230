package org.hantei.ui;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javafx.geometry.Insets;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.hantei.geometry.Vec;
import org.hantei.session.Aside;
import org.hantei.session.Lane;
import org.hantei.session.Session;
import org.hantei.ui.file.Documents;
import org.hantei.ui.pane.AsidePanel;
import org.hantei.ui.pane.BodyPanel;
import org.hantei.ui.pane.DivergencePanel;
import org.hantei.ui.pane.PaneGrid;
import org.hantei.ui.pane.SettingsPanel;
import org.hantei.ui.state.EditTools;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Steering;
import org.hantei.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** The panes and all that surrounds them. It redraws whenever the session or the view has changed. */
public final class WorkbenchPage {
    /** Numbers and charts change five times a second: more could not be read, and would cost layout. */
    private static final long NUMBER_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private static final double PAN_STEP = 40;
    private static final double FOLLOW_ZOOM = 2;
    private static final double ASIDE_SHARE = 0.33;
    private static final double ASIDE_SHARE_BESIDE_PANEL = 0.26;
    /** In a window narrower than this, in px, an open side panel takes the aside's place. */
    private static final double ROOM_FOR_BOTH = 1000;

    private static final Map<KeyCode, Vec> CURSOR_KEYS = Map.of(
            KeyCode.J, new Vec(-1, 0), KeyCode.L, new Vec(1, 0), KeyCode.I, new Vec(0, -1), KeyCode.K, new Vec(0, 1));
    private static final Map<KeyCode, Vec> PAN_KEYS = Map.of(
            KeyCode.LEFT,
            new Vec(1, 0),
            KeyCode.RIGHT,
            new Vec(-1, 0),
            KeyCode.UP,
            new Vec(0, 1),
            KeyCode.DOWN,
            new Vec(0, -1));

    public final Transport transport;
    final BorderPane node = new BorderPane();
    private final Workbench bench;
    private final Documents documents;
    private final EditTools editTools;
    private final PaneGrid grid;
    private final AsidePanel aside;
    private final BodyPanel body;
    private Session.@Nullable Moment drawn;
    private boolean numbersStale;
    private long numbersShownAt;
    private int framesDrawn;

    WorkbenchPage(Workbench bench, Documents documents) {
        this.bench = bench;
        this.documents = documents;
        transport = new Transport(bench, this::reset);
        editTools = new EditTools(bench);
        grid = new PaneGrid(bench, editTools);
        aside = new AsidePanel(bench, documents::open);
        body = new BodyPanel(bench);
        Widgets.sized(node, bench.fitted.bars);
        Widgets.sized(grid, bench.fitted.panes);
        HBox.setHgrow(grid, Priority.ALWAYS);
        HBox.setMargin(aside.node, new Insets(10, 10, 10, 0));
        aside.node.setMinWidth(Region.USE_PREF_SIZE);
        HBox middle = Widgets.styled(new HBox(grid, aside.node, sidePanel()), "desk");
        middle.setMinSize(0, 0);
        node.setMinSize(0, 0);
        node.setTop(new TopBar(bench, documents, this::focus).node);
        node.setCenter(middle);
        node.setBottom(transport.node);
        Widgets.onChange(
                () -> bench.viewpoint.zoom(
                        bench.follow.get() && bench.viewpoint.moved().isEmpty() ? FOLLOW_ZOOM : 1),
                bench.follow);
    }

    private ScrollPane sidePanel() {
        VBox settings = new SettingsPanel(bench).node;
        VBox divergence = new DivergencePanel(bench).node;
        ScrollPane side = Widgets.styled(
                Widgets.scrolling(Widgets.styled(new VBox(18, body.node, divergence, settings), "side-content")),
                "side");
        Widgets.nowAndOnChange(
                () -> {
                    Widgets.show(settings, bench.tuned.get() != Workbench.NO_PANE);
                    Widgets.show(divergence, bench.divergence.get());
                    Widgets.show(body.node, !bench.selected.get().isEmpty());
                    Widgets.show(side, settings.isVisible() || divergence.isVisible() || body.node.isVisible());
                    Widgets.show(
                            aside.node,
                            bench.aside.get() != Aside.NONE && (!side.isVisible() || node.getWidth() >= ROOM_FOR_BOTH));
                    aside.node.setPrefWidth(
                            node.getWidth() * (side.isVisible() ? ASIDE_SHARE_BESIDE_PANEL : ASIDE_SHARE));
                },
                bench.tuned,
                bench.divergence,
                bench.selected,
                bench.aside,
                node.widthProperty());
        return side;
    }

    void listen(Stage stage, MenuBar menus) {
        Steering.attach(
                stage,
                () -> !grid.isFocused()
                        || menus.lookupAll(".menu-button").stream()
                                .anyMatch(button -> button.isHover() && button.isFocused()),
                (x, y) -> bench.session().controls.steer(x, y));
        grid.setOnKeyPressed(this::press);
    }

    void focus() {
        grid.requestFocus();
    }

    void cancel() {
        editTools.cancel();
        bench.session().cancelSeek();
        bench.selected.set("");
        bench.tuned.set(Workbench.NO_PANE);
    }

    private void press(KeyEvent event) {
        List<Lane.Picture> lanes = bench.session().moment().lanes();
        Vec cursor = CURSOR_KEYS.get(event.getCode());
        Vec pan = PAN_KEYS.get(event.getCode());
        if (lanes.isEmpty() || !grid.isFocused() || event.isShortcutDown() || event.isAltDown()) {
            return;
        } else if (cursor != null) {
            editTools.moveCursor(
                    (int) cursor.x(), (int) cursor.y(), lanes.get(0).frame());
        } else if (pan != null && event.isShiftDown()) {
            bench.follow.set(false);
            bench.viewpoint.pan(pan.times(PAN_STEP));
            bench.repaint();
        } else if (event.getCode() == KeyCode.ENTER) {
            editTools.clickAtCursor(lanes.get(0).frame());
        } else {
            return;
        }
        event.consume();
    }

    void reset() {
        documents.unlessEditsAreKept(bench::reset);
    }

    /** How many times the panes have been drawn. */
    public int framesDrawn() {
        return framesDrawn;
    }

    /** Changes the text, which the layout of this frame then takes in. */
    void beforeLayout(long now, Runnable checkFiles) {
        boolean due = now - numbersShownAt > NUMBER_NANOS;
        if (due) {
            numbersShownAt = now;
            checkFiles.run();
        }
        Session.Moment moment = bench.session().moment();
        boolean paused = !bench.session().isPlaying();
        if (!moment.lanes().isEmpty() && ((due && numbersStale) || (paused && bench.isDirty()))) {
            showNumbers(moment);
        }
    }

    /** Draws the panes at the size that they now have, so a panel that opens costs one frame and not two. */
    @SuppressWarnings("ReferenceEquality") // A new moment is a new object, and comparing contents would cost a frame.
    void afterLayout() {
        Session.Moment moment = bench.session().moment();
        if (!moment.lanes().isEmpty() && (bench.takeDirty() || moment != drawn)) {
            draw(moment);
        }
    }

    /** Brings everything up to date at once, for a picture. */
    void refresh() {
        Session.Moment moment = bench.session().moment();
        if (!moment.lanes().isEmpty() && node.getScene() != null) {
            showNumbers(moment);
            node.getScene().getRoot().applyCss();
            node.getScene().getRoot().layout();
            draw(moment);
            showNumbers(moment);
        }
    }

    private void draw(Session.Moment moment) {
        if (bench.follow.get()) {
            moment.lanes()
                    .get(0)
                    .frame()
                    .gopher()
                    .ifPresent(gopher -> bench.viewpoint.look(
                            gopher, bench.viewpoint.current().scale()));
        }
        grid.draw(moment);
        drawn = moment;
        numbersStale = true;
        framesDrawn++;
    }

    private void showNumbers(Session.Moment moment) {
        numbersStale = false;
        grid.showNumbers(moment);
        transport.show(moment);
        aside.showNumbers(moment);
        if (body.node.isVisible()) {
            body.show(moment);
        }
    }
}
