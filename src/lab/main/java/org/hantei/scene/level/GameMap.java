package org.hantei.scene.level;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.scene.Scene;
import org.hantei.scene.level.reader.Level;
import org.hantei.scene.level.reader.MapFile;
import org.hantei.scene.level.reader.Tags;
import org.hantei.text.Text;

/** A map from Tiled, LDtk, Ogmo or a text file, read and ready to become a scene. */
public final class GameMap {
    public static final int MOST_MEBIBYTES = MapFile.MOST_MEBIBYTES;

    private static final int MOST_LISTED = 24;
    private static final int MOST_LEFT_OUT_LISTED = 6;
    private static final int MOST_LAYERS_LISTED = 100;

    private final Path file;
    private final Level level;
    private final List<Path> files;
    private final List<String> levelNames;

    private GameMap(Path file, MapFile read) {
        this.file = file;
        level = read.level();
        files = read.files();
        levelNames = read.levelNames();
    }

    /** Reads the text of a map. What it refers to is looked for beside {@code file}. */
    public static GameMap read(Path file, String text, ImportOptions options) {
        MapFile read = blaming(file, () -> MapFile.read(file, text, options.level(), options.cell()));
        if (options.solid().isEmpty() && Plausibility.isOrdinaryText(read.level())) {
            throw new BadInputException(
                    file,
                    "this looks like text or data and not a map, because it has no runs of equal cells; give a Tiled, LDtk"
                            + " or Ogmo map or a grid of cells, or, if it is a grid, say what is solid with --solid");
        }
        return new GameMap(file, read);
    }

    /** The map, and the tilesets, templates and levels that it refers to. */
    public List<Path> files() {
        return files;
    }

    /** An LDtk project's levels; otherwise none. */
    public List<String> levelNames() {
        return levelNames;
    }

    /** Every selector that would pick something. */
    public List<String> candidates() {
        return Selection.candidates(level);
    }

    /** What the usual conventions pick; nothing where it is ambiguous. */
    public List<String> conventional() {
        return new Conventions(level).selectors();
    }

    public Scene toScene(ImportOptions options, Consumer<String> notes) {
        Set<String> said = new LinkedHashSet<>(level.notes());
        List<String> lines = new ArrayList<>();
        Scene scene = blaming(file, () -> {
            Selection selection = selection(options.solid(), said::add);
            return new SceneBuilder(level, selection, options, said::add).build(file.toString(), doubt -> {
                if (isGuess(options.solid())) {
                    throw question("it is not clear what is solid: with " + Selection.flags(selection.selectors(), " ")
                            + ", " + doubt);
                }
                lines.add(doubt + "; check what is selected as solid");
            });
        });
        lines.addAll(said);
        if (lines.size() > MOST_LISTED) {
            int more = lines.size() - MOST_LISTED + 1;
            lines.subList(MOST_LISTED - 2, lines.size() - 1).clear();
            lines.add(MOST_LISTED - 2, "and " + more + " more such notes");
        }
        lines.forEach(line -> notes.accept(file + ": " + line));
        return scene;
    }

    /** Exceptions alone are taken from the usual choice. */
    private static boolean isGuess(List<String> given) {
        return given.stream().allMatch(selector -> selector.startsWith(Selection.NOT));
    }

    private BadInputException question(String problem) {
        List<String> all = candidates();
        return new BadInputException(problem
                + (all.isEmpty()
                        ? "; the map is empty, so draw something in it"
                        : "; choose from "
                                + Selection.flags(
                                        all.stream().limit(MOST_LISTED).toList(), ", ")
                                + (all.size() > MOST_LISTED ? " and " + (all.size() - MOST_LISTED) + " more" : "")));
    }

    private Selection selection(List<String> given, Consumer<String> notes) {
        boolean guessing = isGuess(given);
        Selection selection = new Selection(
                level.form(),
                Stream.concat(guessing ? conventional().stream() : Stream.empty(), given.stream())
                        .toList());
        Optional<String> idle = given.stream()
                .filter(selector -> level.allTags().noneMatch(tags -> selection.matches(selector, tags)))
                .findFirst();
        if (idle.isPresent() || level.allTags().noneMatch(selection)) {
            throw question(idle.map(selector -> "nothing matches " + Selection.flags(List.of(selector), ""))
                    .orElse(guessing ? "it is not clear what is solid" : "nothing matches those selectors together"));
        }
        Map<String, Integer> doubtful = guessing ? new Conventions(level).leftOut(selection) : Map.of();
        if (guessing) {
            notes.accept("chose " + Selection.flags(selection.selectors(), " "));
            noteLeftOut(doubtful, notes);
        }
        noteUnusedLayers(selection, doubtful.size() > MOST_LEFT_OUT_LISTED ? Set.of() : doubtful.keySet(), notes);
        return selection;
    }

    /** Lists each layer that has content but gives the scene nothing, unless its selector is already reported. */
    private void noteUnusedLayers(Selection selection, Set<String> reported, Consumer<String> notes) {
        Set<String> used = level.allTags()
                .filter(tags ->
                        selection.test(tags) || Marker.of(tags, false).isPresent() || SceneBuilder.isLoose(tags))
                .map(Tags::layer)
                .collect(Collectors.toSet());
        Map<String, Integer> cells = new LinkedHashMap<>();
        level.cellCounts().forEach((tags, count) -> cells.merge(tags.layer(), count, Integer::sum));
        Map<String, Integer> objects = new LinkedHashMap<>();
        level.things().forEach(thing -> objects.merge(thing.tags().layer(), 1, Integer::sum));
        cells.keySet().removeIf(layer -> used.contains(layer) || reported.contains("layer:" + layer));
        objects.keySet().removeAll(used);
        List<String> unused = new ArrayList<>();
        cells.forEach((layer, count) -> unused.add(layer + " (" + Text.count(count, "cell", "cells") + ")"));
        objects.forEach((layer, count) -> unused.add(layer + " (" + Text.count(count, "object", "objects") + ")"));
        level.pictures().forEach(layer -> unused.add(layer + " (art)"));
        if (!unused.isEmpty()) {
            notes.accept("did not use " + (unused.size() == 1 ? "the layer " : "the layers ")
                    + unused.stream().limit(MOST_LAYERS_LISTED).collect(Collectors.joining(", "))
                    + (unused.size() > MOST_LAYERS_LISTED
                            ? " and " + (unused.size() - MOST_LAYERS_LISTED) + " more"
                            : ""));
        }
    }

    private static void noteLeftOut(Map<String, Integer> cells, Consumer<String> notes) {
        if (!cells.isEmpty()) {
            notes.accept("took these as not solid: "
                    + cells.entrySet().stream()
                            .sorted(Map.Entry.<String, Integer>comparingByValue()
                                    .reversed())
                            .limit(MOST_LEFT_OUT_LISTED)
                            .map(entry -> entry.getKey() + " (" + Text.count(entry.getValue(), "cell", "cells") + ")")
                            .collect(Collectors.joining(", "))
                    + (cells.size() > MOST_LEFT_OUT_LISTED ? " and more" : "")
                    + "; if that is wrong, give --solid for all that is");
        }
    }

    /** A refusal from deep inside, such as of a shape's size, gets the map's name in front. */
    private static <T> T blaming(Path file, Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException refusal) {
            throw BadInputException.placed(refusal, file.toString());
        }
    }
}
