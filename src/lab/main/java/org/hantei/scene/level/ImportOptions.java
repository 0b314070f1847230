package org.hantei.scene.level;

import java.util.ArrayList;
import java.util.List;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Range;
import org.jspecify.annotations.Nullable;

/**
 * How a map becomes a scene.
 *
 * @param solid selectors; none follows the usual conventions
 * @param level an LDtk level's name; null is the first
 * @param cell a text grid's cell, in pixels; null is 32
 * @param enemies null is one on each marker, or up to 100 if there are none
 * @param gravity in px/s^2; 0 is a level seen from above
 * @param template the game that fills the level; null is plain enemies that chase the player
 * @param mover whether the character mover moves the player, in place of the engine
 */
public record ImportOptions(
        List<String> solid,
        @Nullable String level,
        @Nullable Double cell,
        boolean keepTiles,
        @Nullable Integer enemies,
        double gravity,
        @Nullable Template template,
        boolean mover) {
    public static final ImportOptions USUAL = new ImportOptions(List.of(), null, null, false, null, 0, null, false);

    public ImportOptions(
            List<String> solid,
            @Nullable String level,
            @Nullable Double cell,
            boolean keepTiles,
            @Nullable Integer enemies,
            double gravity) {
        this(solid, level, cell, keepTiles, enemies, gravity, null, false);
    }

    /** A platformer with no gravity gets its game's own. */
    public ImportOptions withTemplate(Template game) {
        if (gravity > 0 && game.gravity() == 0) {
            throw new BadInputException("--template " + game.label()
                    + " is seen from above; leave out --gravity, or use --template platformer");
        }
        return new ImportOptions(
                solid, level, cell, keepTiles, enemies, gravity > 0 ? gravity : game.gravity(), game, mover);
    }

    public ImportOptions withSolid(List<String> selectors) {
        return new ImportOptions(selectors, level, cell, keepTiles, enemies, gravity, template, mover);
    }

    public ImportOptions withMover(boolean wanted) {
        return new ImportOptions(solid, level, cell, keepTiles, enemies, gravity, template, wanted);
    }

    /** The flags that give these options, less the enemies. */
    public List<String> flags() {
        List<String> flags = new ArrayList<>();
        solid.forEach(selector -> flags.addAll(List.of("--solid", selector)));
        flags.addAll(level == null ? List.of() : List.of("--level", level));
        flags.addAll(cell == null ? List.of() : List.of("--cell", Range.plain(cell)));
        flags.addAll(keepTiles ? List.of("--keep-tiles") : List.of());
        flags.addAll(gravity == 0 ? List.of() : List.of("--gravity", Range.plain(gravity)));
        flags.addAll(template == null ? List.of() : List.of("--template", template.label()));
        flags.addAll(mover ? List.of("--mover") : List.of());
        return flags;
    }
}
