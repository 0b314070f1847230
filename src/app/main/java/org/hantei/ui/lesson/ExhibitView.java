package org.hantei.ui.lesson;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.hantei.draw.Camera;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.lesson.Excerpt;
import org.hantei.lesson.Lesson;
import org.hantei.lesson.Lessons;
import org.hantei.lesson.exhibit.Exhibit;
import org.hantei.lesson.question.Question;
import org.hantei.scene.Scene;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.CanvasPen;
import org.hantei.ui.widget.Steering;
import org.hantei.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** A lesson's exhibit, under the switch between mistake and fix. It can be paused, stepped and slowed. */
final class ExhibitView {
    private static final long TICK_NANOS = TimeUnit.SECONDS.toNanos(1) / Scene.TICKS_PER_SECOND;
    private static final int MOST_TICKS_PER_PULSE = 3;
    /** How many times slower than real time. */
    private static final List<Integer> SLOWNESS = List.of(1, 4, 16);

    /** In px. If the words around the stage leave it less, they scroll. */
    private static final double LEAST_STAGE_HEIGHT = 240;

    private final Workbench bench;
    private final BiConsumer<Excerpt, Boolean> showCode;
    private final Canvas canvas = new Canvas();
    private final Pane holder = CanvasPen.holder(canvas);
    private final ComboBox<String> mistakes = new ComboBox<>();
    private final ObjectProperty<Boolean> fixed = new SimpleObjectProperty<>(false);
    private final ObjectProperty<Integer> slowness = new SimpleObjectProperty<>(1);
    private final BooleanProperty paused = new SimpleBooleanProperty();
    private final ExhibitControls controls = new ExhibitControls(this::focus);
    private final Label callout = Widgets.paragraph("", "prose", "callout");
    private final Label hint = Widgets.paragraph("", "muted");
    final ScrollPane node;
    private Lesson lesson = Lessons.ALL.get(0);
    private @Nullable Exhibit exhibit;
    private Exhibit.Keys held = Exhibit.Keys.NONE;
    private boolean action;
    private boolean changingLesson;
    private @Nullable Vec grip;
    private long due;
    private long drawnAt;

    ExhibitView(Workbench bench, Stage stage, BiConsumer<Excerpt, Boolean> showCode) {
        this.bench = bench;
        this.showCode = showCode;
        mistakes.setId("mistakes");
        mistakes.setOnHidden(event -> focus());
        mistakes.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(mistakes, Priority.ALWAYS);
        holder.setId("exhibit");
        holder.setFocusTraversable(true);
        holder.setPrefSize(0, 0);
        holder.setMinHeight(LEAST_STAGE_HEIGHT);
        VBox.setVgrow(holder, Priority.ALWAYS);
        Button play =
                Widgets.iconButton("lesson-play", Widgets.PAUSE, "Play or pause (K)", () -> paused.set(!paused.get()));
        Widgets.onChange(() -> play.setGraphic(Widgets.icon(paused.get() ? Widgets.PLAY : Widgets.PAUSE)), paused);
        Pane bar = Widgets.wrappingRow(
                "plain",
                Widgets.segments(List.of(false, true), side -> side ? "Fix" : "Mistake", fixed),
                mistakes,
                Widgets.row(
                        "plain",
                        play,
                        Widgets.iconButton("lesson-step", Widgets.STEP, "Step one tick (.)", this::step),
                        Widgets.segments(SLOWNESS, times -> times == 1 ? "1×" : "1/" + times, slowness)));
        Stream.of(bar, controls.knobs, controls.numbers).forEach(part -> Widgets.sized(part, bench.fitted.bars));
        VBox column = Widgets.styled(
                new VBox(
                        bar,
                        callout,
                        controls.knobs,
                        holder,
                        controls.numbers,
                        Widgets.sized(new VBox(hint), bench.fitted.bars)),
                "exhibit");
        node = Widgets.styled(Widgets.scrolling(column), "desk");
        node.setFitToHeight(true);
        // A scroll pane takes the focus when anything in it is clicked, but the keys belong to the exhibit.
        node.focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                Platform.runLater(this::focus);
            }
        });
        node.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        Widgets.onChange(this::switchSide, fixed);
        Widgets.onChange(this::openExhibit, mistakes.getSelectionModel().selectedIndexProperty());
        listen(stage);
    }

    private void listen(Stage stage) {
        Steering.attach(stage, () -> !holder.isFocused(), (x, y) -> held = new Exhibit.Keys(x, y, false));
        holder.setOnMousePressed(event -> {
            focus();
            grip = exhibit != null && exhibit.press(onStage(event)) ? onStage(event) : null;
            action |= grip == null;
        });
        holder.setOnMouseDragged(event -> {
            if (grip != null && exhibit != null) {
                exhibit.drag(onStage(event).minus(grip));
                grip = onStage(event);
            }
        });
        holder.setOnMouseReleased(event -> Optional.ofNullable(exhibit).ifPresent(Exhibit::release));
    }

    /** Returns whether the key means something here. */
    boolean press(KeyCode key) {
        int speed = SLOWNESS.indexOf(slowness.get());
        switch (key) {
            case F -> fixed.set(!fixed.get());
            case M ->
                mistakes.getSelectionModel()
                        .select((mistakeIndex() + 1) % lesson.mistakes().size());
            case K -> paused.set(!paused.get());
            case PERIOD -> step();
            case OPEN_BRACKET -> slowness.set(SLOWNESS.get(Math.min(SLOWNESS.size() - 1, speed + 1)));
            case CLOSE_BRACKET -> slowness.set(SLOWNESS.get(Math.max(0, speed - 1)));
            default -> {
                action |= key == KeyCode.SPACE && holder.isFocused();
                return key == KeyCode.SPACE && holder.isFocused();
            }
        }
        return true;
    }

    void show(Lesson next) {
        lesson = next;
        changingLesson = true;
        mistakes.getItems()
                .setAll(next.mistakes().stream().map(Lesson.Mistake::name).toList());
        mistakes.getSelectionModel().select(0);
        changingLesson = false;
        hint.setText(next.play() + " F flips the switch"
                + (next.mistakes().size() > 1 ? ", and M picks the next mistake." : "."));
        paused.set(false);
        openExhibit();
    }

    /** Sets the exhibit up as a prediction asked, and plays it from the start. */
    void watch(Question.Watch wanted) {
        changingLesson = true;
        mistakes.getSelectionModel().select(wanted.mistake());
        changingLesson = false;
        openExhibit();
        fixed.set(wanted.fixed());
        paused.set(false);
        if (exhibit != null) {
            exhibit.set(wanted.knobs());
            controls.showKnobs(exhibit);
        }
    }

    private int mistakeIndex() {
        return Math.max(0, mistakes.getSelectionModel().getSelectedIndex());
    }

    Lesson.Mistake mistake() {
        return lesson.mistakes().get(mistakeIndex());
    }

    /** Each mistake is met before its fix. */
    private void openExhibit() {
        if (!changingLesson) {
            close();
            fixed.set(false);
            exhibit = lesson.open(mistakeIndex(), false);
            controls.showKnobs(exhibit);
            showSide();
        }
    }

    private void switchSide() {
        if (exhibit != null) {
            exhibit.setFixed(fixed.get());
            showSide();
        }
    }

    private void showSide() {
        Lesson.Side side = mistake().side(fixed.get());
        callout.setText((fixed.get() ? "The fix. " : "The mistake. ") + side.text());
        callout.pseudoClassStateChanged(Styles.STATE_SUCCESS, fixed.get());
        showCode.accept(side.code(), fixed.get());
    }

    private void step() {
        paused.set(true);
        tick();
    }

    private void tick() {
        if (exhibit != null) {
            exhibit.tick(new Exhibit.Keys(held.x(), held.y(), action));
        }
        action = false;
    }

    void pulse(long now) {
        long began = System.nanoTime();
        long interval = TICK_NANOS * slowness.get();
        // An exhibit that is too slow for real time runs slowly, and does not hold up the controls.
        for (due = Math.max(due, now - MOST_TICKS_PER_PULSE * TICK_NANOS);
                due <= now && System.nanoTime() - began < TICK_NANOS / 2;
                due += interval) {
            if (!paused.get() || action) {
                tick();
            }
        }
        // Pulses come more often than ticks.
        if (exhibit != null && now - drawnAt > TICK_NANOS * 3 / 4) {
            drawnAt = now;
            draw(canvas, exhibit, bench.ink());
            controls.follow(exhibit.lines(), bench.ink());
        }
    }

    static void draw(Canvas canvas, Exhibit exhibit, Ink ink) {
        Pen pen = new CanvasPen(canvas);
        Camera camera = camera(canvas);
        pen.clipped(camera.toScreen(Exhibit.STAGE), () -> {
            canvas.getGraphicsContext2D().setTransform(camera.scale(), 0, 0, camera.scale(), camera.x(0), camera.y(0));
            pen.box(Exhibit.STAGE, ink.paper());
            exhibit.draw(pen, ink);
        });
    }

    private static Camera camera(Canvas canvas) {
        Bounds screen = CanvasPen.boundsOf(canvas);
        return new Camera(
                Exhibit.STAGE.centre(),
                Math.min(screen.width() / Exhibit.STAGE.width(), screen.height() / Exhibit.STAGE.height()),
                screen);
    }

    private Vec onStage(MouseEvent event) {
        return camera(canvas).toWorld(new Vec(event.getX(), event.getY()));
    }

    void focus() {
        // A scroll pane's content joins the scene only when its skin is made.
        node.applyCss();
        holder.requestFocus();
    }

    void close() {
        Optional.ofNullable(exhibit).ifPresent(Exhibit::close);
        exhibit = null;
    }
}
