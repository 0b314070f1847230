package org.hantei.scene.level.reader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** Reads a level of Ogmo Editor 3: its grid, tile and entity layers. Decals are only pictures. */
final class OgmoReader {
    private static final int NO_TILE = -1;

    private OgmoReader() {}

    static boolean isOgmo(Element root) {
        return root.has("ogmoVersion")
                || root.children("layers").stream().anyMatch(layer -> layer.has("gridCellWidth"));
    }

    static Level read(String name, Element root, Budget budget) {
        if (root.has("levelPaths") || root.has("levelDefaultSize")) {
            throw root.refuse("this is an Ogmo project, which holds no level; give one of its levels' .json files");
        }
        List<Level.Layer> layers = new ArrayList<>();
        List<Level.Thing> things = new ArrayList<>();
        Set<String> notes = new LinkedHashSet<>();
        for (Element layer : root.children("layers")) {
            Vec cell = new Vec(layer.size("gridCellWidth"), layer.size("gridCellHeight"));
            Function<String, Level.Tile> tile =
                    value -> new Level.Tile(new Tags(List.of(layer.text("name")), value, "", "", Map.of()), List.of());
            Vec offset = layer.vec("offsetX", "offsetY");
            if (layer.has("grid") || layer.has("grid2D")) {
                IntStream cells = cellsOf(layer, "grid", "grid2D").map(symbol -> symbol == '0' ? 0 : symbol);
                layers.add(Level.Layer.of(
                        Level.Content.VALUES,
                        offset,
                        cell,
                        chunk(root, layer, cells, budget),
                        symbol -> tile.apply(Character.toString(symbol))));
            } else if (layer.has("tileset")) {
                IntStream cells = tiles(layer).map(id -> id - NO_TILE);
                layers.add(Level.Layer.of(
                        Level.Content.TILES,
                        offset,
                        cell,
                        chunk(root, layer, cells, budget),
                        id -> tile.apply(Integer.toString(id + NO_TILE))));
            }
            for (Element entity : layer.children("entities")) {
                things.add(thing(entity, layer, cell));
                if (entity.number("rotation", 0) != 0) {
                    notes.add(
                            "entities are taken unturned, since only the project says whether their angles are degrees or radians");
                }
            }
        }
        return new Level(
                name,
                Level.Form.LAYERS,
                new Bounds(0, 0, root.size("width"), root.size("height")),
                layers.stream()
                        .mapToDouble(
                                layer -> Math.min(layer.cell().x(), layer.cell().y()))
                        .min()
                        .orElse(16),
                layers,
                things,
                root.children("layers").stream()
                        .filter(layer -> layer.has("decals"))
                        .map(layer -> layer.text("name"))
                        .toList(),
                List.copyOf(notes));
    }

    private static IntStream cellsOf(Element layer, String... keys) {
        return Stream.of(keys).flatMapToInt(key -> IntStream.of(layer.integers(key)));
    }

    /** A tile that is given by its column and row in the tileset gets the number 1000 * row + column. */
    private static IntStream tiles(Element layer) {
        IntStream.Builder ids = IntStream.builder();
        for (PrimitiveIterator.OfInt parts =
                        cellsOf(layer, "dataCoords", "dataCoords2D").iterator();
                parts.hasNext(); ) {
            int column = parts.nextInt();
            ids.add(column == NO_TILE || !parts.hasNext() ? NO_TILE : column + 1000 * parts.nextInt());
        }
        Pattern.compile("[^,\\s]+")
                .matcher(layer.text("dataCSV"))
                .results()
                .limit(Budget.MOST_CELLS + 1)
                .forEach(id -> ids.add((int) layer.number("a tile", id.group())));
        return IntStream.concat(ids.build(), cellsOf(layer, "data", "data2D"));
    }

    /**
     * Ogmo's data covers the level, rounded up to whole cells. Where it rounds up, it writes a {@code gridCellsX} or
     * {@code gridCellsY} that is one too large, so those are only a fallback.
     */
    private static List<Level.Chunk> chunk(Element level, Element layer, IntStream values, Budget budget) {
        long stated = (long) layer.size("gridCellsX") * layer.size("gridCellsY");
        budget.spendCells(stated, layer);
        int[] cells = values.toArray();
        Vec covered = level.vec("width", "height").minus(layer.vec("offsetX", "offsetY"));
        double columns = Math.ceil(covered.x() / layer.size("gridCellWidth"));
        double rows = Math.ceil(covered.y() / layer.size("gridCellHeight"));
        if (columns > 0 && rows > 0 && cells.length == columns * rows && cells.length <= stated) {
            return List.of(new Level.Chunk(0, 0, (int) columns, cells));
        }
        if (cells.length != stated) {
            throw layer.refuse("the layer has " + cells.length + " cells where its size calls for " + stated
                    + "; save the level again from Ogmo");
        }
        return List.of(new Level.Chunk(0, 0, layer.size("gridCellsX"), cells));
    }

    /** A level gives the size of resizable entities only, so the others get one cell. */
    private static Level.Thing thing(Element entity, Element layer, Vec cell) {
        Outline frame = Outline.framed(
                Outline.Kind.RECTANGLE,
                entity.vec("x", "y").minus(entity.vec("originX", "originY")).plus(layer.vec("offsetX", "offsetY")),
                new Vec(entity.number("width", cell.x()), entity.number("height", cell.y())));
        Map<String, String> values =
                new HashMap<>(entity.child("values").map(Element::texts).orElse(Map.of()));
        // An empty value has not been filled in. It is not a flag.
        values.values().removeIf(String::isEmpty);
        return new Level.Thing(
                "a " + entity.text("name"),
                new Tags(List.of(layer.text("name")), "", "", entity.text("name"), values),
                frame.bounds(),
                List.of(frame));
    }
}
