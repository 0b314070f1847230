package org.hantei.scene.level.reader;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes off what people and programs put round a grid of values: titles, headings, row numbers and empty margins. */
final class Margins {
    private static final int MOST_TITLES = 8;
    /** Fewer numbers in a row may count up by chance. */
    private static final int FEWEST_HEADINGS = 3;

    private final Consumer<String> notes;
    private List<Row> rows;

    private Margins(List<Row> rows, Consumer<String> notes) {
        this.rows = rows;
        this.notes = notes;
    }

    static List<Row> strip(List<Row> rows, Consumer<String> notes) {
        Margins margins = new Margins(rows, notes);
        margins.stripText();
        margins.stripEmpty();
        margins.stripHeadings();
        margins.stripEmpty();
        return margins.rows;
    }

    /** Lines of text above and below the grid, and a first line that gives its size. */
    private void stripText() {
        for (boolean top : new boolean[] {true, false}) {
            for (int taken = 0; taken < MOST_TITLES; taken++) {
                int[] used = IntStream.range(0, rows.size())
                        .filter(row -> rows.get(row).width() > 0)
                        .toArray();
                int edge = used.length < 2 ? -1 : used[top ? 0 : used.length - 1];
                List<Row> rest = top ? rows.subList(edge + 1, rows.size()) : rows.subList(0, Math.max(0, edge));
                if (edge < 0 || !(isText(rows.get(edge), rest) || (top && isSize(rows.get(edge), rest)))) {
                    break;
                }
                notes.accept("line " + rows.get(edge).line() + " is not part of the grid, so it is skipped");
                rows = rest;
            }
        }
    }

    private static boolean isText(Row row, List<Row> rest) {
        List<String> filled = row.filled();
        String first = filled.get(0);
        boolean wordy = filled.stream()
                .anyMatch(cell -> cell.length() > 1 && cell.codePoints().anyMatch(Character::isLetter));
        boolean marker =
                filled.size() == 1 && Cells.isValid(first) && !row.cell(0).equals(first);
        return wordy && !marker && filled.size() < widest(rest) && (first.equals("#") || isAbsent(first, rest));
    }

    private static boolean isSize(Row row, List<Row> rest) {
        long height = rest.stream().filter(other -> other.width() > 0).count();
        List<String> size = List.of(Integer.toString(widest(rest)), Long.toString(height));
        return widest(rest) > 2 && row.filled().size() == 2 && row.filled().containsAll(size);
    }

    /** Empty rows and columns before the grid are part of the level only where empty cells are its open space. */
    private void stripEmpty() {
        int end = rows.size();
        while (end > 0 && rows.get(end - 1).width() == 0) {
            end--;
        }
        rows = rows.subList(0, end);
        int left = rows.stream()
                .filter(row -> row.width() > 0)
                .mapToInt(row ->
                        (int) row.cells().stream().takeWhile(String::isEmpty).count())
                .min()
                .orElse(0);
        List<Row> cropped = rows.stream()
                .dropWhile(row -> row.width() == 0)
                .map(row -> row.from(left))
                .toList();
        if (rows.stream()
                        .anyMatch(
                                row -> row.cells().contains("0") || row.cells().contains("-1"))
                || isFull(cropped)) {
            rows = cropped;
        }
    }

    private void stripHeadings() {
        boolean corner = rows.size() > 1 && rows.get(0).cell(0).isEmpty();
        boolean above = rows.size() > 1
                && areHeadings(
                        rows.get(0)
                                .cells()
                                .subList(corner ? 1 : 0, Math.max(1, rows.get(0).width())),
                        rows.subList(1, rows.size()))
                && rows.get(0).width() == widest(rows);
        if (above) {
            notes.accept("line " + rows.get(0).line() + " is taken for the columns' headings, so it is skipped");
            rows = rows.subList(1, rows.size());
        }
        List<Row> rest = rows.stream().map(row -> row.from(1)).toList();
        if (areHeadings(rows.stream().map(row -> row.cell(0)).toList(), rest)) {
            notes.accept("the first column is taken for the rows' headings, so it is skipped");
            rows = rest;
        }
    }

    /** Numbers that count up from 0 or 1, the letters from A, or words that are used nowhere else. */
    private static boolean areHeadings(List<String> cells, List<Row> rest) {
        if (cells.size() < FEWEST_HEADINGS || new HashSet<>(cells).size() < cells.size()) {
            return false;
        }
        int first = cells.get(0).equals("0") ? 0 : 1;
        Set<String> used = rest.stream().flatMap(row -> row.cells().stream()).collect(Collectors.toSet());
        return IntStream.range(0, cells.size())
                        .allMatch(index -> cells.get(index).equals(Integer.toString(first + index)))
                || IntStream.range(0, Math.min(26, cells.size()))
                        .allMatch(index -> cells.get(index).equalsIgnoreCase(Character.toString('A' + index)))
                || cells.stream().allMatch(cell -> !cell.isEmpty() && !Cells.isNumber(cell) && !used.contains(cell));
    }

    private static boolean isAbsent(String cell, List<Row> rows) {
        return rows.stream().noneMatch(row -> row.cells().contains(cell));
    }

    private static boolean isFull(List<Row> rows) {
        int width = widest(rows);
        return rows.stream().allMatch(row -> row.filled().size() == width);
    }

    static int widest(List<Row> rows) {
        return rows.stream().mapToInt(Row::width).max().orElse(0);
    }
}
