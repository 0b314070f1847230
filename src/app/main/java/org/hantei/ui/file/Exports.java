package org.hantei.ui.file;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.stage.Stage;
import org.hantei.draw.Layer;
import org.hantei.engine.BadInputException;
import org.hantei.io.Outputs;
import org.hantei.loader.LoadedScene;
import org.hantei.loader.RecordingFile;
import org.hantei.scene.yaml.Scenes;
import org.hantei.session.Aside;
import org.hantei.session.Session;
import org.hantei.session.WebPage;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.text.Text;
import org.hantei.ui.state.Page;
import org.hantei.ui.state.Workbench;

/** Saves scenes, recordings, pictures, web pages and charts, and says how it went. */
public final class Exports {
    private final Workbench bench;
    private final Stage stage;
    private final Documents documents;
    private final Runnable refresh;
    private CompletableFuture<List<String>> filming = CompletableFuture.completedFuture(List.of());

    public Exports(Workbench bench, Stage stage, Documents documents, Runnable refresh) {
        this.bench = bench;
        this.stage = stage;
        this.documents = documents;
        this.refresh = refresh;
    }

    /** Asks where to save. */
    public void ask(String title, String suffix, Consumer<Path> save) {
        bench.session().play(false);
        try {
            FileChoosers.save(title, bench.session().setup.scene().name().replaceAll("[^\\p{L}\\p{N}_-]+", "-"), suffix)
                    .ifPresent(save);
        } catch (BadInputException refusal) {
            bench.complain(refusal);
        }
    }

    /** Runs {@code then} only if the scene is saved. */
    public void askForScene(Runnable then) {
        ask("Save the first pane as a scene", ".yaml", file -> scene(file, then));
    }

    /** Runs something now, or when the GIF that is being filmed has been written. */
    public void whenFinished(Runnable action) {
        if (filming.isDone()) {
            action.run();
        } else {
            bench.when(filming, done -> action.run());
        }
    }

    /** The bodies as the first working pane has them now. It is read back before it is written. */
    @SuppressWarnings("FutureReturnValueIgnored") // The workbench reports its failure.
    public void scene(Path file, Runnable then) {
        bench.when(
                bench.session().sceneText(String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "")),
                text -> bench.inBackground(
                        () -> write(
                                file, Scenes.parse(file.toString(), text).text().getBytes(StandardCharsets.UTF_8)),
                        notes -> {
                            kept(file);
                            saved(file, notes);
                            then.run();
                        }));
    }

    public void recording(Path file) {
        bench.when(
                bench.session()
                        .recording()
                        .thenApplyAsync(recording -> write(file, RecordingFile.bytes(file, recording))),
                notes -> {
                    kept(file);
                    saved(file, notes);
                    if (notes.isEmpty()) {
                        bench.say(
                                "Saved " + file + ". Replay it with: " + Text.command(List.of("run", file.toString())));
                    }
                });
    }

    private void kept(Path file) {
        bench.markSaved();
        documents.noteSaved(file);
    }

    /** Returns what there is to say about a file that it replaced. */
    public List<String> png(Path file) {
        bench.notice.set(Optional.empty());
        refresh.run();
        return saved(file, write(file, Pictures.png(stage.getScene())));
    }

    /** Starts filming. {@link #filming} says when it is written. */
    public void gif(Path file) {
        bench.notice.set(Optional.empty());
        bench.page.set(Page.WORKBENCH);
        filming = Pictures.gif(stage, bench::session, refresh).thenApply(bytes -> write(file, bytes));
        bench.when(filming, notes -> saved(file, notes));
    }

    /** The latest GIF, with what there is to say about a file that it replaced. */
    public CompletableFuture<List<String>> filming() {
        return filming;
    }

    /** An engine that a page cannot run is refused before a file is asked for. */
    public void askForWebPage() {
        try {
            WebPage page = webPage();
            ask("Share as a web page", WebPage.SUFFIX, file -> share(page, file));
        } catch (BadInputException refusal) {
            bench.complain(refusal);
        }
    }

    /** The page starts at tick 0, and replays what was played and edited here. */
    public WebPage webPage() {
        Session session = bench.session();
        return new WebPage(
                session.setup,
                session.entrants,
                session.log(),
                bench.shownLayers(),
                null,
                bench.viewpoint.moved().orElse(null),
                bench.dark.get());
    }

    public void share(WebPage page, Path file) {
        bench.when(CompletableFuture.supplyAsync(() -> write(file, page.bytes())), notes -> saved(file, notes));
    }

    public void charts(Path file) {
        bench.when(
                bench.session().chartsAsCsv().thenApplyAsync(csv -> write(file, csv.getBytes(StandardCharsets.UTF_8))),
                notes -> saved(file, notes));
    }

    private static List<String> write(Path file, byte[] bytes) {
        List<String> notes = new ArrayList<>();
        new Outputs(List.of(), notes::add).write(file, bytes);
        return notes;
    }

    private List<String> saved(Path file, List<String> notes) {
        bench.say(notes.isEmpty() ? "Saved " + file : "Saved " + String.join("; ", notes));
        return notes;
    }

    public void copyCommand() {
        if (!documents.hasSource()) {
            bench.say("This scene has no file for a command to name. Save it as a scene, open that, and copy again.");
            return;
        }
        ClipboardContent content = new ClipboardContent();
        content.putString(command());
        Clipboard.getSystemClipboard().setContent(content);
        List<Input> script = bench.loaded().script();
        List<Input> log = bench.session().log();
        boolean played = IntStream.range(0, log.size())
                .anyMatch(tick -> !log.get(tick).equals(tick < script.size() ? script.get(tick) : Input.NOBODY));
        bench.say("Copied: " + command()
                + (played ? "   Your own play is not in it: save a recording, open that, and copy again." : ""));
    }

    public String command() {
        LoadedScene loaded = bench.loaded();
        Setup setup = loaded.setup();
        List<String> words = new ArrayList<>(List.of("view", loaded.source()));
        BiConsumer<Boolean, List<String>> addIf = (wanted, more) -> words.addAll(wanted ? more : List.of());
        words.addAll(loaded.importOptions().flags());
        bench.engines.plugins().forEach(jar -> words.addAll(List.of("--plugin", jar.toString())));
        bench.session().entrants.forEach(entrant -> words.addAll(List.of("-e", entrant.label())));
        addIf.accept(
                loaded.script().isEmpty() && setup.enemies() != setup.scene().defaultEnemyCount(),
                List.of("--enemies", Integer.toString(setup.enemies())));
        addIf.accept(
                loaded.script().isEmpty() && setup.seed() != Setup.DEFAULT_SEED,
                List.of("--seed", Long.toString(setup.seed())));
        words.addAll(List.of("--at", Integer.toString(bench.session().moment().tick())));
        bench.viewpoint
                .moved()
                .ifPresent(camera ->
                        words.add("--camera=" + Text.fixed(camera.centre().x(), 1) + ","
                                + Text.fixed(camera.centre().y(), 1) + "," + Text.fixed(camera.scale(), 4)));
        addIf.accept(
                !bench.shownLayers().isEmpty(),
                List.of(
                        "--layers",
                        bench.shownLayers().stream().map(Layer::flag).collect(Collectors.joining(","))));
        addIf.accept(bench.overlay.get(), List.of("--overlay"));
        addIf.accept(bench.aside.get() == Aside.CHARTS, List.of("--charts"));
        addIf.accept(bench.dark.get(), List.of("--dark"));
        return Text.command(words);
    }
}
