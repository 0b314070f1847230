package org.hantei.scene.level.reader;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.hantei.engine.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A map in any format, read. A new format is a reader in this package, chosen in {@link #read}.
 *
 * @param files the map, and the tilesets, templates and levels that it refers to
 * @param levelNames an LDtk project's levels; otherwise none
 */
public record MapFile(Level level, List<Path> files, List<String> levelNames) {
    public static final int MOST_MEBIBYTES = Budget.MOST_MEBIBYTES;

    private static final Pattern MARKUP_NAME = Pattern.compile("(?is).*\\.(tmx|tmj|ldtk|xml|json)");
    private static final double USUAL_CELL = 32;

    /** {@code levelName} is for an LDtk project and {@code cell} for a text grid. Others refuse them. */
    public static MapFile read(Path file, String text, @Nullable String levelName, @Nullable Double cell) {
        Budget budget = new Budget();
        budget.spendText(file, text);
        String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        Markup markup = new Markup(budget);
        Element root = MARKUP_NAME.matcher(file.toString()).matches() || Markup.isMarkup(text)
                ? markup.parse(file, text)
                : null;
        if (cell != null && root != null) {
            throw new BadInputException(file, "this map gives its own cell size; leave out --cell");
        }
        if (levelName != null && (root == null || !LdtkReader.isProject(root))) {
            throw new BadInputException(file, "only an LDtk project has levels; leave out --level");
        }
        Level level;
        if (root == null) {
            level = TextGridReader.read(file, name, text, Objects.requireNonNullElse(cell, USUAL_CELL));
        } else if (LdtkReader.isProject(root)) {
            level = LdtkReader.read(root, levelName, markup, budget);
        } else if (OgmoReader.isOgmo(root)) {
            level = OgmoReader.read(name, root, budget);
        } else {
            level = TiledReader.read(name, root, markup, budget);
        }
        return new MapFile(level, budget.files(), root == null ? List.of() : LdtkReader.levelNames(root));
    }
}
