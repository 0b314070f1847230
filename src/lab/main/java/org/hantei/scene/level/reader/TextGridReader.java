package org.hantei.scene.level.reader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hantei.engine.BadInputException;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.TileGrid;

/**
 * Reads a grid that is drawn with one character for each cell, or listed with a separator between the cells. P or @ is
 * the player, E an enemy, and / and \ are slopes.
 */
final class TextGridReader {
    private static final Pattern SPREADSHEET = Pattern.compile("(?is).*\\.(csv|tsv)");
    private static final Pattern ARRAY_ROW =
            Pattern.compile("\\s*+[\\[{\\s]++([^\\[\\]{}]*,[^\\[\\]{}]*)[\\]}\\s]++[,;]?\\s*");
    private static final Pattern BRACKETS = Pattern.compile("[\\[\\]{};\\s]*");

    private final Path file;
    private final String name;
    private final double cell;
    private final List<String> notes = new ArrayList<>();

    private TextGridReader(Path file, String name, double cell) {
        this.file = file;
        this.name = name;
        this.cell = cell;
    }

    public static Level read(Path file, String name, String text, double cell) {
        TextGridReader reader = new TextGridReader(file, name, cell);
        List<String> lines = text.lines().limit(TileGrid.MOST_CELLS / 4 + 1).toList();
        reader.checkSize(1, lines.size());
        boolean spreadsheet = SPREADSHEET.matcher(file.toString()).matches();
        List<String> bare = withoutTrailingSeparator(withoutBrackets(lines));
        return Separator.of(bare, spreadsheet)
                .map(separator -> reader.values(bare, separator))
                .orElseGet(() -> reader.characters(spreadsheet ? unquoted(bare) : bare));
    }

    /** A grid that was pasted from a program's source has brackets round each row. */
    private static List<String> withoutBrackets(List<String> lines) {
        boolean array = lines.stream()
                        .allMatch(line -> BRACKETS.matcher(line).matches()
                                || ARRAY_ROW.matcher(line).matches())
                && lines.stream().anyMatch(line -> line.contains(","));
        return array
                ? lines.stream()
                        .map(line -> BRACKETS.matcher(line).matches()
                                ? ""
                                : ARRAY_ROW.matcher(line).replaceFirst("$1").replace('\'', '"'))
                        .toList()
                : lines;
    }

    /** Otherwise a drawing with a comma after each row would pass for one column of long numbers. */
    private static List<String> withoutTrailingSeparator(List<String> lines) {
        for (String separator : List.of(",", ";")) {
            if (lines.stream()
                    .map(String::stripTrailing)
                    .allMatch(line -> line.isEmpty() || line.endsWith(separator))) {
                return lines.stream()
                        .map(line -> line.substring(0, Math.max(0, line.lastIndexOf(separator))))
                        .toList();
            }
        }
        return lines;
    }

    private static List<String> unquoted(List<String> lines) {
        return lines.stream()
                .map(line -> line.replaceFirst("^\"(.*)\"\\s*$", "$1"))
                .toList();
    }

    private Level values(List<String> lines, Separator separator) {
        checkSize(
                lines.stream()
                        .mapToLong(line -> separator == Separator.SPACES
                                ? new StringTokenizer(line).countTokens()
                                : line.chars()
                                        .filter(symbol -> symbol == separator.symbol)
                                        .count())
                        .max()
                        .orElse(0),
                lines.size());
        List<Row> rows = Margins.strip(separator.cut(file, lines), notes::add);
        int width = Margins.widest(rows);
        notes.add("read " + width + " by " + rows.size() + " cells, separated by "
                + separator.name().toLowerCase(Locale.ROOT));
        Map<String, Integer> numbers = new LinkedHashMap<>(Map.of("", 0));
        int[] cells = new int[width * rows.size()];
        for (int index = 0; index < cells.length; index++) {
            Row row = rows.get(index / width);
            String value = row.cell(index % width);
            if (numbers.putIfAbsent(value, numbers.size()) == null && !Cells.isValid(value)) {
                throw new BadInputException(
                        file,
                        row.line(),
                        "cell " + (index % width + 1) + " is '" + BadInputException.shortened(value)
                                + "'; give a whole number, one character or one word, and take notes and formulas out of the grid");
            }
            cells[index] = numbers.getOrDefault(value, 0);
        }
        if (numbers.containsKey("0") || numbers.containsKey("-1")) {
            rows.stream()
                    .filter(row -> row.filled().size() < width)
                    .findFirst()
                    .ifPresent(row -> notes.add("line " + row.line() + " has values in "
                            + row.filled().size() + " of the " + width + " cells, and the rest are taken as empty"));
        }
        return level(Level.Form.VALUES, width, cells, List.copyOf(numbers.keySet())::get);
    }

    private Level characters(List<String> lines) {
        List<String> drawn = String.join("\n", lines)
                .stripTrailing()
                .lines()
                .map(String::stripTrailing)
                .dropWhile(String::isEmpty)
                .toList();
        List<String> rows = closedUp(drawn);
        int width = rows.stream()
                .mapToInt(row -> row.codePointCount(0, row.length()))
                .max()
                .orElse(0);
        checkSize(width, rows.size());
        int[] cells = new int[width * rows.size()];
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).chars().anyMatch(Character::isISOControl)) {
                throw new BadInputException(
                        file,
                        "row " + (row + 1)
                                + " has a tab or another control character, so its columns are unclear; use one plain character for each cell, or a tab between every two");
            }
            int[] symbols = rows.get(row)
                    .codePoints()
                    .map(symbol -> Character.isSpaceChar(symbol) ? 0 : symbol)
                    .toArray();
            System.arraycopy(symbols, 0, cells, row * width, symbols.length);
        }
        if (rows.stream().anyMatch(row -> row.contains(",") || row.contains(";"))) {
            notes.add(
                    "each character is read as a cell, commas and semicolons too; if they separate the cells, name the file .csv");
        }
        return level(Level.Form.CHARACTERS, width, cells, Character::toString);
    }

    /** A drawing with a space after every character, to make it look square. */
    private List<String> closedUp(List<String> rows) {
        List<int[]> symbols = String.join("\n", rows)
                .stripIndent()
                .lines()
                .map(row -> row.codePoints().toArray())
                .toList();
        boolean spaced = symbols.size() > 1
                && symbols.stream().anyMatch(row -> row.length >= 5)
                && symbols.stream()
                        .allMatch(row -> IntStream.range(0, row.length / 2).allMatch(gap -> row[2 * gap + 1] == ' '));
        if (!spaced) {
            return rows;
        }
        notes.add("every other column is a space, so those are taken as separators");
        return symbols.stream()
                .map(row -> IntStream.range(0, (row.length + 1) / 2)
                        .mapToObj(column -> Character.toString(row[2 * column]))
                        .collect(Collectors.joining()))
                .toList();
    }

    private void checkSize(long width, int height) {
        if (Math.max(4, width) * height > TileGrid.MOST_CELLS) {
            throw new BadInputException(
                    file, "the grid has more than " + TileGrid.MOST_CELLS + " cells, the limit; split it");
        }
    }

    private Level level(Level.Form form, int width, int[] cells, IntFunction<String> values) {
        if (cells.length == 0) {
            throw new BadInputException(file, 1, "the file is empty; draw the level in it, with # for a wall");
        }
        int height = cells.length / width;
        Level.Layer layer = Level.Layer.of(
                Level.Content.VALUES,
                Vec.ZERO,
                new Vec(cell, cell),
                List.of(new Level.Chunk(0, 0, width, cells)),
                number -> tile(values.apply(number)));
        return new Level(
                name,
                form,
                new Bounds(0, 0, width * cell, height * cell),
                cell,
                List.of(layer),
                List.of(),
                List.of(),
                notes);
    }

    /** A word, such as wall or player, is also the cell's type. */
    private Level.Tile tile(String value) {
        String type =
                switch (value) {
                    case "P", "@" -> "player";
                    case "E" -> "enemy";
                    default -> Cells.isCharacter(value) || Cells.isNumber(value) ? "" : value;
                };
        List<Outline> shapes = value.equals("/") || value.equals("\\")
                ? List.of(Outline.slope(new Bounds(0, 0, cell, cell), value.equals("/"), false))
                : List.of();
        return new Level.Tile(new Tags(List.of(), value, "", type, Map.of()), shapes);
    }
}
