package org.hantei.scene.level.reader;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/**
 * A map in any format, as layers of cells and objects.
 *
 * @param pictures the names of layers that hold only images, text or generated art, and so cannot be solid
 */
public record Level(
        String name,
        Form form,
        Bounds extent,
        double cellSize,
        List<Layer> layers,
        List<Thing> things,
        List<String> pictures,
        List<String> notes) {
    /** How a map tells its cells apart. */
    public enum Form {
        LAYERS,
        /** Text with one character for each cell. */
        CHARACTERS,
        /** Text with a separator between the cells. */
        VALUES
    }

    /** What a layer's cells hold. */
    public enum Content {
        /** Numbers or characters for the game's logic, as in an LDtk IntGrid. */
        VALUES,
        TILES
    }

    /** A rectangle of cells, row by row, placed in cells. Zero is empty. */
    @SuppressWarnings("ArrayRecordComponent") // Sixteen million boxed cells would not fit.
    public record Chunk(int column, int row, int width, int[] cells) {}

    /** What one number in a layer means. Its shapes are relative to the cell's corner; none means the whole cell. */
    public record Tile(Tags tags, List<Outline> shapes) {}

    public record Layer(
            Content content,
            Vec origin,
            Vec cell,
            List<Chunk> chunks,
            Map<Integer, Tile> tiles,
            Map<Integer, Integer> counts) {
        private static final int MOST_TILES = 100_000;

        public static Layer of(Content content, Vec origin, Vec cell, List<Chunk> chunks, IntFunction<Tile> meaning) {
            Map<Integer, Integer> counts = new HashMap<>();
            for (Chunk chunk : chunks) {
                int[] cells = chunk.cells();
                for (int start = 0, end = 1; start < cells.length; end++) {
                    if (end == cells.length || cells[end] != cells[start]) {
                        counts.merge(cells[start], end - start, Integer::sum);
                        start = end;
                    }
                    if (counts.size() > MOST_TILES) {
                        throw new BadInputException("a layer has more than " + MOST_TILES
                                + " different tiles, the limit; check that its data is not damaged");
                    }
                }
            }
            counts.remove(0);
            Map<Integer, Tile> tiles = new TreeMap<>();
            counts.keySet().forEach(number -> tiles.put(number, meaning.apply(number)));
            return new Layer(content, origin, cell, chunks, tiles, counts);
        }

        public Optional<Tile> tileAt(int column, int row) {
            for (Chunk chunk : chunks) {
                long across = (long) column - chunk.column();
                long index = ((long) row - chunk.row()) * chunk.width() + across;
                if (across >= 0 && across < chunk.width() && index >= 0 && index < chunk.cells().length) {
                    return Optional.ofNullable(tiles.get(chunk.cells()[(int) index]));
                }
            }
            return Optional.empty();
        }

        public Vec corner(int column, int row) {
            return origin.plus(new Vec(column * cell.x(), row * cell.y()));
        }

        public void forEach(Predicate<Tile> wanted, Visitor visitor) {
            Map<Integer, Tile> chosen = new HashMap<>(tiles);
            chosen.values().removeIf(wanted.negate());
            for (Chunk chunk : chosen.isEmpty() ? List.<Chunk>of() : chunks) {
                for (int i = 0; i < chunk.cells().length; i++) {
                    Tile tile = chunk.cells()[i] == 0 ? null : chosen.get(chunk.cells()[i]);
                    if (tile != null) {
                        visitor.visit(chunk.column() + i % chunk.width(), chunk.row() + i / chunk.width(), tile);
                    }
                }
            }
        }
    }

    public interface Visitor {
        void visit(int column, int row, Tile tile);
    }

    /** An object or entity. The label is how messages name it. */
    public record Thing(String label, Tags tags, Bounds bounds, List<Outline> shapes) {}

    /** How many cells there are with each set of tags. */
    public Map<Tags, Integer> cellCounts() {
        Map<Tags, Integer> counts = new LinkedHashMap<>();
        layers.forEach(layer -> layer.tiles()
                .forEach((number, tile) ->
                        counts.merge(tile.tags(), layer.counts().getOrDefault(number, 0), Integer::sum)));
        return counts;
    }

    /** The tags of every object, and of every kind of cell. */
    public Stream<Tags> allTags() {
        return Stream.concat(
                layers.stream()
                        .flatMap(layer -> layer.tiles().values().stream())
                        .map(Tile::tags),
                things.stream().map(Thing::tags));
    }
}
