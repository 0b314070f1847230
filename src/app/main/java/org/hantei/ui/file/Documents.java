package org.hantei.ui.file;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.hantei.engine.Entrant;
import org.hantei.io.TextFiles;
import org.hantei.loader.LoadedScene;
import org.hantei.loader.Source;
import org.hantei.scene.level.GameMap;
import org.hantei.scene.level.ImportOptions;
import org.hantei.scene.yaml.Scenes;
import org.hantei.session.ReadyComparison;
import org.hantei.session.Session;
import org.hantei.sim.Setup;
import org.hantei.ui.state.Page;
import org.hantei.ui.state.Preferences;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Dialogs;
import org.hantei.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/** Opens scenes, maps and recordings, and reloads a file that changes. A bad one leaves the open scene running. */
public final class Documents {
    private final Workbench bench;
    private final Dialogs dialogs;
    /** Saves the edits, and if that is done, runs what it is given. */
    private final Consumer<Runnable> saveThen;

    private final Preferences preferences;
    private long modified;
    /** Counts requests, so that a slow file cannot replace one that was asked for after it. */
    private int latest;

    public Documents(Workbench bench, Dialogs dialogs, Preferences preferences, Consumer<Runnable> saveThen) {
        this.bench = bench;
        this.dialogs = dialogs;
        this.saveThen = saveThen;
        this.preferences = preferences;
        noteOpened();
    }

    /** Asks first if that would lose edits. */
    public void unlessEditsAreKept(Runnable action) {
        if (!bench.hasUnsavedEdits()) {
            action.run();
            return;
        }
        dialogs.show(
                "Save your edits?",
                Widgets.paragraph("The first pane can be saved as a scene that starts from here."),
                "Cancel",
                Widgets.button("Save...", () -> saveThen.accept(action)),
                Widgets.button("Discard edits", () -> {
                    bench.markSaved();
                    action.run();
                }));
    }

    public void choose() {
        FileChoosers.open("Open a scene, a map or a recording").ifPresent(file -> open(file.toString()));
    }

    /** A level from the user's own file stays, with its edits, and only the engines change. */
    public void compare(ReadyComparison comparison) {
        Runnable arrange = () -> {
            bench.overlay.set(false);
            bench.tuned.set(Workbench.NO_PANE);
            bench.aside.set(comparison.aside());
        };
        if (modified != 0) {
            bench.useEngines(comparison.entrants(bench.engines));
            bench.page.set(Page.WORKBENCH);
            arrange.run();
        } else {
            show(comparison::load, loaded -> comparison.entrants(bench.engines), arrange);
        }
    }

    /** Puts a scene and its panes in the workbench, and turns to it. */
    @SuppressWarnings("FutureReturnValueIgnored") // The workbench reports its failure.
    public void show(Supplier<LoadedScene> loader, Function<LoadedScene, List<Entrant>> panes, Runnable then) {
        unlessEditsAreKept(() -> {
            int request = ++latest;
            bench.inBackground(loader, next -> {
                if (request == latest) {
                    bench.open(next, panes.apply(next));
                    bench.notice.set(Optional.empty());
                    noteOpened();
                    bench.page.set(Page.WORKBENCH);
                    then.run();
                }
            });
        });
    }

    /** A map first gets the choice of what is solid. */
    @SuppressWarnings("FutureReturnValueIgnored") // The workbench reports its failure.
    public void open(String source) {
        unlessEditsAreKept(() -> bench.inBackground(
                () -> Source.open(source).kind() == Source.Kind.MAP
                        ? Optional.of(Source.openMap(TextFiles.path(source), ImportOptions.USUAL))
                        : Optional.<GameMap>empty(),
                map -> map.ifPresentOrElse(
                        found -> MapDialog.show(
                                bench,
                                dialogs,
                                source,
                                found,
                                (options, page) -> load(source, options, null, Setup.DEFAULT_SEED, page)),
                        () -> load(source, ImportOptions.USUAL, null, Setup.DEFAULT_SEED, Page.WORKBENCH))));
    }

    public void useEnemies(int count) {
        LoadedScene now = bench.loaded();
        unlessEditsAreKept(() -> replaceWith(
                () -> new LoadedScene(
                        now.source(),
                        now.importOptions(),
                        Setup.of(now.setup().scene(), count, now.setup().seed()),
                        List.of(),
                        List.of()),
                List.of(),
                Page.WORKBENCH));
    }

    public void reloadIfChanged() {
        LoadedScene now = bench.loaded();
        if (lastModified() == modified || lastModified() == 0) {
            return;
        }
        modified = lastModified();
        if (bench.hasUnsavedEdits()) {
            bench.say(now.source() + " has changed, but you have unsaved edits. File > Reload loads it.");
        } else {
            reload();
        }
    }

    public void reload() {
        LoadedScene now = bench.loaded();
        if (!hasSource()) {
            unlessEditsAreKept(bench::reset);
            return;
        }
        boolean ownCount = now.setup().enemies() != now.setup().scene().defaultEnemyCount()
                && now.script().isEmpty();
        unlessEditsAreKept(() -> load(
                now.source(),
                now.importOptions(),
                ownCount ? now.setup().enemies() : null,
                now.setup().seed(),
                Page.WORKBENCH));
    }

    /** A lesson's own scene, or a trial with a remedy, has no name or file by which to open it again. */
    boolean hasSource() {
        return modified != 0 || Scenes.builtIn().contains(bench.loaded().source());
    }

    /** Our own save is not a change to reload. */
    void noteSaved(Path file) {
        preferences.addRecent(file);
        modified = lastModified();
    }

    private void load(String source, ImportOptions options, @Nullable Integer enemies, long seed, Page page) {
        List<String> notes = new CopyOnWriteArrayList<>();
        replaceWith(
                () -> LoadedScene.load(
                        source,
                        options,
                        enemies,
                        seed == Setup.DEFAULT_SEED || Source.open(source).kind() == Source.Kind.RECORDING ? null : seed,
                        notes::add),
                notes,
                page);
    }

    private void replaceWith(Supplier<LoadedScene> loader, List<String> notes, Page page) {
        show(
                loader,
                next -> {
                    List<Entrant> recorded = next.recordedEntrants(bench.engines);
                    return recorded.isEmpty() || recorded.size() > Session.MOST_LANES
                            ? bench.session().entrants
                            : recorded;
                },
                () -> {
                    bench.page.set(page);
                    if (!notes.isEmpty()) {
                        bench.say(notes.stream()
                                .map(note -> note.replace(bench.loaded().source() + ": ", ""))
                                .collect(Collectors.joining("; ", "Imported: ", ".")));
                    }
                });
    }

    private void noteOpened() {
        modified = lastModified();
        if (modified != 0) {
            preferences.addRecent(Path.of(bench.loaded().source()));
        }
    }

    private long lastModified() {
        String source = bench.loaded().source();
        return Scenes.builtIn().contains(source) ? 0 : new File(source).lastModified();
    }
}
