package org.hantei.scene.level.reader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.ObjectReader;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/** What stands between a grid's cells. Each of these is also a cell in somebody's drawing, so it has to be shown to be one. */
enum Separator {
    TABS('\t'),
    SEMICOLONS(';'),
    COMMAS(','),
    SPACES(' ');

    private static final int LINES_SAMPLED = 200;
    private static final Pattern BLANKS = Pattern.compile("\\s+");

    final char symbol;

    Separator(char symbol) {
        this.symbol = symbol;
    }

    /** Empty for a drawing with one character for each cell. In a spreadsheet's file, any separator is one. */
    static Optional<Separator> of(List<String> lines, boolean spreadsheet) {
        List<String> sample = lines.stream()
                .filter(line -> !line.isBlank())
                .limit(LINES_SAMPLED)
                .map(String::stripTrailing)
                .toList();
        return Stream.of(values())
                .filter(separator -> separator.separates(sample, spreadsheet))
                .findFirst();
    }

    private boolean separates(List<String> sample, boolean spreadsheet) {
        List<List<String>> cut = sample.stream()
                .map(this::roughly)
                .filter(cells -> cells.size() > 1)
                .toList();
        if (this != SPACES && spreadsheet) {
            return !cut.isEmpty() && 3 * cut.size() >= sample.size();
        }
        boolean drawn = cut.size() < sample.size()
                && sample.stream().map(String::length).distinct().count() == 1;
        if (drawn || 2 * cut.size() <= sample.size()) {
            return false;
        }
        List<String> cells = cut.stream().flatMap(List::stream).toList();
        boolean mostlyCells = 4 * cells.stream().filter(Cells::isValid).count() >= 3L * cells.size();
        return mostlyCells && (this != SPACES || areValues(cut, cells));
    }

    /** A maze of 1s and spaces also falls into numbers, but they are all runs of 1s. */
    private static boolean areValues(List<List<String>> rows, List<String> cells) {
        boolean even = rows.stream().map(List::size).distinct().count() == 1;
        return cells.contains("0")
                || cells.contains("-1")
                || (even
                        && cells.stream()
                                        .filter(cell -> cell.chars().distinct().count() > 1)
                                        .distinct()
                                        .count()
                                > 1);
    }

    private List<String> roughly(String line) {
        return (this == SPACES
                        ? BLANKS.splitAsStream(line.strip())
                        : Pattern.compile(String.valueOf(symbol)).splitAsStream(line + " "))
                .limit(LINES_SAMPLED)
                .map(cell -> Cells.plain(cell.replace("\"", "")))
                .toList();
    }

    /** A line with nothing on it is no row, but one of separators alone is an empty row. */
    List<Row> cut(Path file, List<String> lines) {
        ObjectReader csv = CsvMapper.shared()
                .readerForListOf(String.class)
                .with(CsvSchema.emptySchema().withColumnSeparator(symbol))
                .with(CsvReadFeature.WRAP_AS_ARRAY)
                .with(CsvReadFeature.TRIM_SPACES);
        Map<String, String> plain = new HashMap<>();
        List<Row> rows = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            if (!line.isBlank() || (this == TABS && line.contains("\t"))) {
                try (MappingIterator<List<String>> cells = csv.readValues(
                        this == SPACES ? BLANKS.matcher(line.strip()).replaceAll(" ") : line)) {
                    rows.add(new Row(
                            index + 1,
                            cells.nextValue().stream()
                                    .map(cell -> plain.computeIfAbsent(cell, Cells::plain))
                                    .toList()));
                } catch (JacksonException malformed) {
                    throw new BadInputException(
                            file,
                            index + 1,
                            "a quote is left open or stands inside a cell; remove it, or save the grid as CSV again");
                }
            }
        }
        return rows;
    }
}
