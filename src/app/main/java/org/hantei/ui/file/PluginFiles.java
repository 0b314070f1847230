package org.hantei.ui.file;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Engine;
import org.hantei.engine.Entrant;
import org.hantei.exercise.host.Exercise;
import org.hantei.io.Outputs;
import org.hantei.plugin.EngineRegistry;
import org.hantei.plugin.SourcePlugins;
import org.hantei.session.ReadyComparison;
import org.hantei.session.Session;
import org.hantei.ui.state.Page;
import org.hantei.ui.state.Workbench;

/** Loads plug-ins, and compiles a Java file again when it is saved. One that is broken leaves the last good one running. */
public final class PluginFiles {
    private static final String FOLDER_LIST = "engines.json";

    private final Workbench bench;
    private final Documents documents;
    private final Map<Path, Long> modified = new HashMap<>();
    private boolean loading;

    public PluginFiles(Workbench bench, Documents documents) {
        this.bench = bench;
        this.documents = documents;
        bench.engines.plugins().forEach(this::watch);
    }

    private void watch(Path file) {
        if (SourcePlugins.isSource(file)) {
            modified.put(file, file.toFile().lastModified());
        }
    }

    public static boolean isPlugin(Path file) {
        return Files.isDirectory(file)
                || file.endsWith(FOLDER_LIST)
                || SourcePlugins.isSource(file)
                || file.toString().endsWith(".jar");
    }

    public void choose() {
        FileChoosers.open("Load a plug-in: a jar, a Java file or an engines.json")
                .ifPresent(this::load);
    }

    /** Asks where to write an exercise's starting file, and loads it. */
    public void start(Exercise exercise) {
        try {
            FileChoosers.save(
                            "Where to write your " + exercise.label(),
                            exercise.usualFile().replace(".java", ""),
                            ".java")
                    .ifPresent(file -> {
                        new Outputs(List.of(), bench::say).write(file, exercise.startingText(file));
                        load(file);
                    });
        } catch (BadInputException refusal) {
            bench.complain(refusal);
        }
    }

    /** An exercise goes beside ours, and any other engine gets a pane if there is room. */
    public void load(Path given) {
        Path absolute = given.toAbsolutePath().normalize();
        // A file dialog cannot choose a folder, so the folder's list of engines stands for it.
        Path file = absolute.endsWith(FOLDER_LIST) ? Objects.requireNonNull(absolute.getParent()) : absolute;
        compile(file, (added, problems) -> {
            Optional<ReadyComparison> exercise = ReadyComparison.forExercises(added);
            if (exercise.isPresent()) {
                documents.compare(exercise.get());
                return;
            }
            List<Entrant> panes = withFreshEngines();
            bench.useEngines(Stream.concat(
                            panes.stream(),
                            added.stream()
                                    .filter(engine -> panes.stream()
                                            .noneMatch(pane -> pane.engine().equals(engine)))
                                    .map(Entrant::of))
                    .limit(Session.MOST_LANES)
                    .toList());
            bench.page.set(Page.WORKBENCH);
            bench.say(
                    "Loaded " + added.stream().map(Engine::title).collect(Collectors.joining(", ")) + ". " + problems);
        });
    }

    public void reloadIfChanged() {
        modified.keySet().stream()
                .filter(file -> !loading
                        && file.toFile().lastModified() != 0
                        && !Objects.equals(modified.get(file), file.toFile().lastModified()))
                .findFirst()
                .ifPresent(file -> compile(file, (added, problems) -> {
                    if (bench.session().entrants.stream()
                            .anyMatch(pane -> !bench.engines.all().contains(pane.engine()))) {
                        bench.useEngines(withFreshEngines(added.get(0)));
                    } else if (ReadyComparison.forExercises(added).isPresent()) {
                        bench.useEngines(
                                Stream.concat(Stream.of(Entrant.of(added.get(0))), bench.session().entrants.stream())
                                        .limit(Session.MOST_LANES)
                                        .toList());
                    }
                    bench.say("Loaded " + file.getFileName() + " again.");
                }));
    }

    /** The panes, each with the registry's engine of its name. One whose class was renamed gets the stand-in. */
    private List<Entrant> withFreshEngines(Engine... standIn) {
        return bench.session().entrants.stream()
                .map(pane -> {
                    try {
                        return bench.engines.entrant(pane.label());
                    } catch (BadInputException gone) {
                        return Stream.of(standIn).findFirst().map(Entrant::of).orElse(pane);
                    }
                })
                .toList();
    }

    /** The registry changes only if the file gives an engine. {@code then} gets its engines and any problems. */
    @SuppressWarnings("FutureReturnValueIgnored") // The workbench reports its failure.
    private void compile(Path file, BiConsumer<List<Engine>, String> then) {
        watch(file);
        loading = true;
        EngineRegistry others = bench.engines.without(file);
        boolean running = others.all().size() < bench.engines.all().size();
        List<String> problems = new CopyOnWriteArrayList<>();
        bench.inBackground(
                () -> {
                    try {
                        return others.with(file, problems::add);
                    } catch (BadInputException refusal) {
                        problems.add(String.valueOf(refusal.getMessage()));
                        return others;
                    } finally {
                        Platform.runLater(() -> loading = false);
                    }
                },
                registry -> {
                    List<Engine> added = registry.all().stream()
                            .filter(engine -> !others.all().contains(engine))
                            .toList();
                    String said = String.join("; ", problems).replace(file.getParent() + File.separator, "");
                    if (added.isEmpty()) {
                        bench.complain(new BadInputException(
                                said + (running ? ". The last good version is still running." : "")));
                    } else {
                        bench.engines = registry;
                        then.accept(added, said);
                    }
                });
    }
}
