package org.hantei.scene.yaml;

import java.util.BitSet;
import java.util.List;
import org.hantei.geometry.Vec;
import org.hantei.io.Node;
import org.hantei.scene.TileGrid;

/** Reads {@code tiles}: a picture of solid and empty cells. */
final class TileGridReader {
    static final char SOLID = '#';
    static final char EMPTY = '.';

    private TileGridReader() {}

    static TileGrid read(Node tiles, Vec topLeft) {
        tiles.only("cell", "merge", "rows");
        List<String> rows = tiles.get("rows")
                .text()
                .lines()
                .map(String::strip)
                .filter(row -> !row.isEmpty())
                .limit(TileGrid.MOST_CELLS + 1)
                .toList();
        int columns = rows.stream().mapToInt(String::length).max().orElse(1);
        if ((long) columns * rows.size() > TileGrid.MOST_CELLS) {
            throw tiles.refuse("this has more than " + TileGrid.MOST_CELLS
                    + " cells, the limit; use larger cells, or split the level");
        }
        BitSet solid = new BitSet();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                char symbol = rows.get(row).charAt(column);
                if (symbol != SOLID && symbol != EMPTY) {
                    throw tiles.get("rows")
                            .refuse("row " + (row + 1) + " has a '" + symbol
                                    + "'; write # for a solid cell and . for an empty one");
                }
                solid.set(row * columns + column, symbol == SOLID);
            }
        }
        return new TileGrid(
                topLeft,
                tiles.get("cell").vec(TileGrid.CELL),
                columns,
                solid,
                tiles.find("merge").map(Node::flag).orElse(true));
    }
}
