package org.hantei.scene.level;

import java.util.List;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.level.reader.Level;
import org.hantei.scene.level.reader.Outline;

/** Shapes the cells that are only called slopes, as in an LDtk IntGrid. A slope leans on the solid cell at its high end. */
record Slopes(Level level, Level.Layer layer, Selection selection) {
    static boolean isSlope(Level.Tile tile) {
        return tile.shapes().isEmpty()
                && (Vocabulary.SLOPE.names(tile.tags())
                        || Vocabulary.SLOPE.isAllOf(tile.tags().layer()));
    }

    /**
     * A row of such cells is one gentle slope, given at its first cell; with nothing to lean on it is a hill. Between two
     * walls it has no high end, and stays a box.
     */
    List<Outline> startingAt(int column, int row) {
        if (isSlopeAt(column - 1, row)) {
            return List.of();
        }
        int end = column + 1;
        while (isSlopeAt(end, row)) {
            end++;
        }
        Bounds box = Bounds.around(List.of(layer.corner(column, row), layer.corner(end, row + 1)));
        boolean left = isWallAt(column - 1, row);
        boolean right = isWallAt(end, row);
        boolean ceiling = isWallAt(column, row - 1) && !isWallAt(column, row + 1);
        if (left != right) {
            return List.of(Outline.slope(box, right, ceiling));
        }
        if (left || end - column < 2) {
            return List.of(Outline.framed(
                    Outline.Kind.RECTANGLE, layer.corner(column, row), new Vec(box.width(), box.height())));
        }
        double middle = box.centre().x();
        return List.of(
                Outline.slope(new Bounds(box.minX(), box.minY(), middle, box.maxY()), true, ceiling),
                Outline.slope(new Bounds(middle, box.minY(), box.maxX(), box.maxY()), false, ceiling));
    }

    private boolean isSlopeAt(int column, int row) {
        return layer.tileAt(column, row)
                .filter(tile -> selection.test(tile.tags()) && isSlope(tile))
                .isPresent();
    }

    private boolean isWallAt(int column, int row) {
        return level.layers().stream()
                .filter(other ->
                        other.origin().equals(layer.origin()) && other.cell().equals(layer.cell()))
                .flatMap(other -> other.tileAt(column, row).stream())
                .anyMatch(tile -> selection.test(tile.tags()) && !isSlope(tile));
    }
}
