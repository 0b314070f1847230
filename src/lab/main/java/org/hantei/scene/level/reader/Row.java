package org.hantei.scene.level.reader;

import java.util.List;

/** One line of a text grid, cut into cells. An empty cell is the empty string. */
record Row(int line, List<String> cells) {
    /** Past its end a row is empty. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** Up to the last cell that holds something, so that a trailing separator changes nothing. */
    int width() {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    List<String> filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    Row from(int column) {
        return new Row(line, cells.subList(Math.min(column, cells.size()), cells.size()));
    }
}
