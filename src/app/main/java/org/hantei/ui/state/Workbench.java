package org.hantei.ui.state;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.hantei.draw.Ink;
import org.hantei.draw.Layer;
import org.hantei.draw.Palette;
import org.hantei.draw.Viewpoint;
import org.hantei.draw.painter.TrialPainter;
import org.hantei.engine.Entrant;
import org.hantei.loader.LoadedScene;
import org.hantei.plugin.EngineRegistry;
import org.hantei.referee.Runner;
import org.hantei.session.Aside;
import org.hantei.session.PaneTitle;
import org.hantei.session.Session;
import org.hantei.sim.Input;
import org.hantei.text.Text;
import org.hantei.ui.widget.Widgets;

/** The state of the window, apart from its controls. Only the JavaFX thread uses it. */
public final class Workbench implements AutoCloseable {
    public static final int NO_PANE = -1;

    /** All that undo brings back. */
    private record Snapshot(LoadedScene loaded, List<Entrant> entrants, List<Input> log, int tick, boolean unsaved) {}

    public final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.WORKBENCH);
    public final ObjectProperty<Aside> aside = new SimpleObjectProperty<>(Aside.NONE);
    /** The pane whose settings are open. */
    public final IntegerProperty tuned = new SimpleIntegerProperty(NO_PANE);
    /** A factor on every size of text. */
    public final DoubleProperty textSize = new SimpleDoubleProperty(1);

    public final TextSize fitted = new TextSize();

    public final ObjectProperty<Session> session = new SimpleObjectProperty<>();
    public final ObjectProperty<Optional<Notice>> notice = new SimpleObjectProperty<>(Optional.empty());
    public final ObjectProperty<EditTools.Tool> tool = new SimpleObjectProperty<>(EditTools.Tool.MOVE);
    public final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
    /** The name of the body being inspected, or nothing. */
    public final StringProperty selected = new SimpleStringProperty("");

    public final BooleanProperty overlay = new SimpleBooleanProperty();
    public final BooleanProperty tools = new SimpleBooleanProperty();
    public final BooleanProperty divergence = new SimpleBooleanProperty();
    public final BooleanProperty follow = new SimpleBooleanProperty();
    public final BooleanProperty dark = new SimpleBooleanProperty();
    public final Map<Layer, BooleanProperty> layers = new EnumMap<>(Layer.class);
    public final Viewpoint viewpoint = new Viewpoint();
    public final Job job = new Job(this);
    /** It is replaced when a plug-in is loaded. */
    public EngineRegistry engines;

    private final ExecutorService worker = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "hantei-worker");
        thread.setDaemon(true);
        return thread;
    });
    private final History<Snapshot> history = new History<>();
    private LoadedScene loaded;
    private TrialPainter painter;
    private List<PaneTitle> titles;
    private boolean playOnReturn;
    private int savedEdits;
    private boolean carriesUnsavedEdits;
    private boolean dirty = true;

    public Workbench(LoadedScene first, EngineRegistry engines, List<Entrant> entrants) {
        this.engines = engines;
        loaded = first;
        Stream.of(Layer.values()).forEach(layer -> layers.put(layer, new SimpleBooleanProperty()));
        painter = new TrialPainter(first.setup());
        titles = PaneTitle.of(entrants);
        viewpoint.reset(painter.extent());
        session.set(new Session(first.setup(), entrants, first.script()).start());
        layers.values().forEach(layer -> Widgets.onChange(this::passOnView, layer));
        Widgets.onChange(this::passOnView, overlay, speed);
        Widgets.onChange(this::repaint, session, selected, dark, follow, aside, tool, textSize, page);
        // The panes rest while another page is shown, so that they disturb nothing that it measures.
        page.addListener((property, before, now) -> {
            playOnReturn = before == Page.WORKBENCH ? session().isPlaying() : playOnReturn;
            session().play(now == Page.WORKBENCH && playOnReturn);
        });
    }

    public Session session() {
        return session.get();
    }

    public LoadedScene loaded() {
        return loaded;
    }

    public TrialPainter painter() {
        return painter;
    }

    public List<PaneTitle> titles() {
        return titles;
    }

    public Ink ink() {
        return dark.get() ? Ink.DARK : Ink.LIGHT;
    }

    public Set<Layer> shownLayers() {
        return layers.entrySet().stream()
                .filter(layer -> layer.getValue().get())
                .map(Map.Entry::getKey)
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Layer.class)));
    }

    public List<Integer> colours() {
        return Palette.distinct(session().entrants.stream()
                        .map(entrant -> entrant.engine().id())
                        .toList())
                .stream()
                .map(Ink::of)
                .toList();
    }

    /** Asks for the panes to be drawn again, although the simulation may not have moved. */
    public void repaint() {
        dirty = true;
    }

    public boolean isDirty() {
        return dirty;
    }

    public boolean takeDirty() {
        boolean was = dirty;
        dirty = false;
        return was;
    }

    public void open(LoadedScene next, List<Entrant> entrants) {
        rememberForUndo();
        useScene(next);
        carriesUnsavedEdits = false;
        restart(entrants, next.script(), true);
    }

    /** The camera stays where it is if the level is the same. */
    private void useScene(LoadedScene next) {
        painter = new TrialPainter(next.setup());
        if (!next.source().equals(loaded.source())
                || next.setup().enemies() != loaded.setup().enemies()
                || viewpoint.moved().isEmpty()) {
            viewpoint.reset(painter.extent());
        }
        loaded = next;
        selected.set("");
    }

    /** Called before anything that undo should take back. */
    void rememberForUndo() {
        history.remember(snapshot());
    }

    public void undo() {
        history.undo(snapshot()).ifPresentOrElse(this::restore, () -> say("There is nothing to undo."));
    }

    public void redo() {
        history.redo(snapshot()).ifPresentOrElse(this::restore, () -> say("There is nothing to redo."));
    }

    private Snapshot snapshot() {
        Session.Moment moment = session().moment();
        return new Snapshot(
                loaded,
                session().entrants,
                session().log(),
                Math.max(moment.tick(), moment.seeking()),
                hasUnsavedEdits());
    }

    /** An edit is undone where it was made, and paused there. Anything else plays again from the start. */
    private void restore(Snapshot state) {
        boolean edit = state.loaded().equals(loaded) && state.entrants().equals(session().entrants);
        useScene(state.loaded());
        carriesUnsavedEdits = state.unsaved();
        notice.set(Optional.empty());
        restart(state.entrants(), state.log(), !edit);
        if (edit) {
            when(session().seek(state.tick()), moment -> repaint());
        }
    }

    /** Restarts every pane from tick 0. Edits made so far are played again, so they are not lost. */
    public void useEngines(List<Entrant> entrants) {
        rememberForUndo();
        carriesUnsavedEdits = hasUnsavedEdits();
        List<Input> log = session().log();
        boolean worthKeeping = !loaded.script().isEmpty()
                || log.stream().anyMatch(input -> !input.edits().isEmpty());
        restart(entrants, worthKeeping ? log : List.of(), true);
    }

    public void reset() {
        if (hasUnsavedEdits()) {
            rememberForUndo();
        }
        carriesUnsavedEdits = false;
        restart(
                session().entrants,
                loaded.script(),
                session().isPlaying() || !loaded.setup().scene().expectations().isEmpty());
    }

    private void restart(List<Entrant> entrants, List<Input> script, boolean play) {
        session().close();
        savedEdits = 0;
        titles = PaneTitle.of(entrants);
        session.set(new Session(loaded.setup(), entrants, script).start());
        passOnView();
        playOnReturn = play;
        session().play(play && page.get() == Page.WORKBENCH);
    }

    private void passOnView() {
        session().show(shownLayers(), overlay.get(), speed.get());
    }

    public boolean hasUnsavedEdits() {
        return carriesUnsavedEdits || session().editedTicks() != savedEdits;
    }

    public void markSaved() {
        carriesUnsavedEdits = false;
        savedEdits = session().editedTicks();
    }

    public void say(String text) {
        notice.set(Optional.of(new Notice(Text.printable(text), false, null)));
    }

    /** In the words that the terminal would use. */
    public void complain(Throwable failure) {
        Throwable cause =
                failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
        if (!(cause instanceof CancellationException)) {
            notice.set(Optional.of(new Notice(Text.printable(Runner.describe(cause)), true, null)));
        }
    }

    /** Does slow work off the JavaFX thread, and gives its result or its failure back on it. */
    public <T> Future<?> inBackground(Supplier<T> work, Consumer<T> then) {
        CompletableFuture<T> result = new CompletableFuture<>();
        when(result, then);
        return worker.submit(() -> {
            try {
                result.complete(work.get());
            } catch (RuntimeException | VirtualMachineError | LinkageError failure) {
                result.completeExceptionally(failure);
            }
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The last stage reports every failure.
    public <T> void when(CompletableFuture<T> result, Consumer<T> then) {
        result.thenAcceptAsync(then, Platform::runLater)
                .exceptionallyAsync(
                        failure -> {
                            complain(failure);
                            return null;
                        },
                        Platform::runLater);
    }

    @Override
    public void close() {
        job.cancel();
        session().close();
        worker.shutdownNow();
    }
}
