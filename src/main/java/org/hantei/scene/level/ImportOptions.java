package org.hantei.scene.level;

import java.util.ArrayList;
import java.util.List;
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
 */
public record ImportOptions(
        List<String> solid,
        @Nullable String level,
        @Nullable Double cell,
        boolean keepTiles,
        @Nullable Integer enemies,
        double gravity) {
    public static final ImportOptions USUAL = new ImportOptions(List.of(), null, null, false, null, 0);

    public ImportOptions withSolid(List<String> selectors) {
        return new ImportOptions(selectors, level, cell, keepTiles, enemies, gravity);
    }

    /** The flags that give these options, less the enemies. */
    public List<String> flags() {
        List<String> flags = new ArrayList<>();
        solid.forEach(selector -> flags.addAll(List.of("--solid", selector)));
        flags.addAll(level == null ? List.of() : List.of("--level", level));
        flags.addAll(cell == null ? List.of() : List.of("--cell", Range.plain(cell)));
        flags.addAll(keepTiles ? List.of("--keep-tiles") : List.of());
        flags.addAll(gravity == 0 ? List.of() : List.of("--gravity", Range.plain(gravity)));
        return flags;
    }
}
