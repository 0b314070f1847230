package org.hantei.scene.level;

import java.nio.file.Path;
import java.util.ArrayList;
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
import org.hantei.text.Text;

/** A map from Tiled, LDtk, Ogmo or a text file, read and ready to become a scene. */
public final class GameMap {
    public static final int MOST_MEBIBYTES = MapFile.MOST_MEBIBYTES;

    private static final int MOST_LISTED = 24;
    private static final int MOST_LEFT_OUT_LISTED = 6;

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
        return new GameMap(file, blaming(file, () -> MapFile.read(file, text, options.level(), options.cell())));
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
        Scene scene = blaming(
                file,
                () -> new SceneBuilder(level, selection(options.solid(), said::add), options, said::add)
                        .build(file.toString()));
        List<String> lines = new ArrayList<>(said);
        if (lines.size() > MOST_LISTED) {
            int more = lines.size() - MOST_LISTED + 1;
            lines.subList(MOST_LISTED - 2, lines.size() - 1).clear();
            lines.add(MOST_LISTED - 2, "and " + more + " more such notes");
        }
        lines.forEach(line -> notes.accept(file + ": " + line));
        return scene;
    }

    private Selection selection(List<String> given, Consumer<String> notes) {
        // Exceptions alone are taken from the usual choice.
        boolean guessing = given.stream().allMatch(selector -> selector.startsWith(Selection.NOT));
        Selection selection = new Selection(
                level.form(),
                Stream.concat(guessing ? conventional().stream() : Stream.empty(), given.stream())
                        .toList());
        Optional<String> idle = given.stream()
                .filter(selector -> level.allTags().noneMatch(tags -> selection.matches(selector, tags)))
                .findFirst();
        if (idle.isPresent() || level.allTags().noneMatch(selection)) {
            String choices =
                    Selection.flags(candidates().stream().limit(MOST_LISTED).toList(), ", ");
            throw new BadInputException(idle.map(
                                    selector -> "nothing matches " + Selection.flags(List.of(selector), ""))
                            .orElse(
                                    guessing
                                            ? "it is not clear what is solid"
                                            : "nothing matches those selectors together")
                    + (choices.isEmpty() ? "; the map is empty, so draw something in it" : "; choose from " + choices));
        }
        if (guessing) {
            notes.accept("chose " + Selection.flags(selection.selectors(), " "));
            noteLeftOut(new Conventions(level).leftOut(selection), notes);
        }
        return selection;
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
