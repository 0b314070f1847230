package org.hantei.scene.level;

import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hantei.engine.BadInputException;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.TileGrid;
import org.hantei.scene.level.reader.Level;
import org.hantei.scene.level.reader.Outline;

/** Gathers the solid cells of every layer that shares one grid, so that no cell is covered twice. */
final class SolidCells {
    private SolidCells() {}

    static List<TileGrid> grids(Level level, Selection selection, boolean merged) {
        return level.layers().stream()
                .collect(Collectors.groupingBy(
                        layer -> List.of(phase(layer), layer.cell()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(layers -> grid(layers, selection, merged).stream())
                .toList();
    }

    /** Layers that are offset by whole cells still share a grid. */
    private static Vec phase(Level.Layer layer) {
        Vec origin = layer.origin();
        Vec cell = layer.cell();
        return origin.minus(new Vec(
                        Math.floor(origin.x() / cell.x()) * cell.x(), Math.floor(origin.y() / cell.y()) * cell.y()))
                .plus(Vec.ZERO);
    }

    /** Only these go into a grid. Ledges, slopes and other shapes are bodies of their own. */
    static boolean isPlainBlock(Level.Tile tile, Vec cell) {
        return fillsItsCell(tile, cell) && !Slopes.isSlope(tile) && !Vocabulary.ONE_WAY.describes(tile.tags());
    }

    private static boolean fillsItsCell(Level.Tile tile, Vec cell) {
        Bounds whole = new Bounds(0, 0, cell.x(), cell.y());
        List<Outline> shapes = ShapedBodies.solidOf(tile.tags(), tile.shapes());
        return tile.shapes().isEmpty()
                || (shapes.size() == 1
                        && shapes.get(0).kind() == Outline.Kind.RECTANGLE
                        && shapes.get(0).bounds().equals(whole)
                        && !Vocabulary.ONE_WAY.marks(shapes.get(0).tags()));
    }

    private static Optional<TileGrid> grid(List<Level.Layer> layers, Selection selection, boolean merged) {
        IntSummaryStatistics columns = new IntSummaryStatistics();
        IntSummaryStatistics rows = new IntSummaryStatistics();
        visit(layers, selection, (column, row, tile) -> {
            columns.accept(column);
            rows.accept(row);
        });
        if (columns.getCount() == 0) {
            return Optional.empty();
        }
        long width = (long) columns.getMax() - columns.getMin() + 1;
        if (width * ((double) rows.getMax() - rows.getMin() + 1) > TileGrid.MOST_CELLS) {
            throw new BadInputException("the solid cells span more than " + TileGrid.MOST_CELLS
                    + " cells, the limit; split the map, or erase stray tiles far from the rest");
        }
        BitSet solid = new BitSet();
        visit(
                layers,
                selection,
                (column, row, tile) -> solid.set((row - rows.getMin()) * (int) width + column - columns.getMin()));
        return Optional.of(new TileGrid(
                layers.get(0).corner(columns.getMin(), rows.getMin()),
                layers.get(0).cell(),
                (int) width,
                solid,
                merged));
    }

    /** Visits them all by the first layer's columns and rows. */
    private static void visit(List<Level.Layer> layers, Selection selection, Level.Visitor visitor) {
        for (Level.Layer layer : layers) {
            Vec shift = layer.origin().minus(layers.get(0).origin());
            int right = (int) Math.rint(shift.x() / layer.cell().x());
            int down = (int) Math.rint(shift.y() / layer.cell().y());
            layer.forEach(
                    tile -> selection.test(tile.tags()) && isPlainBlock(tile, layer.cell()),
                    (column, row, tile) -> visitor.visit(column + right, row + down, tile));
        }
    }
}
