package org.hantei.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.text.Text;
import org.jline.utils.WCWidth;

/** Rows of text under headings, for a terminal, Markdown or HTML. A column of numbers is set to the right. */
public final class Table {
    private static final Pattern NUMERIC =
            Pattern.compile("|-|-?[\\d,.]+( ± [\\d,.]+| \\([\\d,.]+ to [\\d,.]+\\)|x|%)?");

    private final List<String> headings;
    private final List<List<String>> rows = new ArrayList<>();
    private final Map<Place, String> styles = new HashMap<>();
    private final Set<Integer> groups = new HashSet<>();

    private record Place(int row, int column) {}

    public Table(List<String> headings) {
        this.headings = List.copyOf(headings);
    }

    public Table(String... headings) {
        this(List.of(headings));
    }

    /** A short row is filled out with blanks. */
    public void add(List<String> cells) {
        rows.add(IntStream.range(0, headings.size())
                .mapToObj(i -> i < cells.size() ? cells.get(i) : "")
                .toList());
    }

    public void add(String... cells) {
        add(List.of(cells));
    }

    /** Marks a cell of the row that was added last, so that a page can make it stand out. */
    public void markFailed(int column) {
        styles.put(new Place(rows.size() - 1, column), "fail");
    }

    /** The same, for a failure that nearly passed. */
    public void markNearMiss(int column) {
        styles.put(new Place(rows.size() - 1, column), "near");
    }

    /** A title over the rows that are added next. */
    public void addGroup(String title) {
        groups.add(rows.size());
        add(title);
    }

    public boolean isEmpty() {
        return rows.isEmpty();
    }

    public String text() {
        int[] widths = IntStream.range(0, headings.size())
                .map(column -> Stream.concat(Stream.of(headings), rows.stream())
                        .mapToInt(row -> width(row.get(column)))
                        .max()
                        .orElse(0))
                .toArray();
        List<String> rule = IntStream.of(widths).mapToObj("-"::repeat).toList();
        boolean[] right = numericColumns();
        List<String> lines = new ArrayList<>();
        Stream.concat(Stream.of(headings, rule), rows.stream()).forEach(row -> {
            StringJoiner line = new StringJoiner("  ");
            for (int column = 0; column < widths.length; column++) {
                String cell = Text.printable(row.get(column));
                String padding = " ".repeat(widths[column] - width(cell));
                line.add(right[column] ? padding + cell : cell + padding);
            }
            lines.add(line.toString().stripTrailing() + "\n");
        });
        groups.stream().filter(row -> row > 0).forEach(row -> lines.set(row + 2, "\n" + lines.get(row + 2)));
        return String.join("", lines);
    }

    public String markdown() {
        boolean[] right = numericColumns();
        Function<List<String>, String> line =
                row -> row.stream().map(Text::markdown).collect(Collectors.joining(" | ", "| ", " |\n"));
        String rule = IntStream.range(0, right.length)
                .mapToObj(column -> right[column] ? "--:" : "---")
                .collect(Collectors.joining("|", "|", "|\n"));
        return line.apply(headings)
                + rule
                + IntStream.range(0, rows.size())
                        .mapToObj(row -> groups.contains(row)
                                ? "| **" + Text.markdown(rows.get(row).get(0)) + "** |" + " |".repeat(right.length - 1)
                                        + "\n"
                                : line.apply(rows.get(row)))
                        .collect(Collectors.joining());
    }

    public String html() {
        boolean[] right = numericColumns();
        StringBuilder html = new StringBuilder("<table>\n");
        for (int row = -1; row < rows.size(); row++) {
            if (groups.contains(row)) {
                html.append("<tr><th class=\"group\" colspan=\"" + right.length + "\">"
                        + Text.html(rows.get(row).get(0)) + "</th></tr>\n");
                continue;
            }
            String tag = row < 0 ? "th" : "td";
            html.append("<tr>");
            for (int column = 0; column < right.length; column++) {
                String name = styles.getOrDefault(new Place(row, column), right[column] ? "number" : "");
                String style = name.isEmpty() ? "" : " class=\"" + name + "\"";
                // An engine's settings have no spaces, so a heading may also break at their punctuation.
                String text = row < 0
                        ? Text.html(headings.get(column)).replaceAll("[:=]", "$0<wbr>")
                        : Text.html(rows.get(row).get(column));
                html.append("<" + tag + style + ">" + text + "</" + tag + ">");
            }
            html.append("</tr>\n");
        }
        return html + "</table>\n";
    }

    private boolean[] numericColumns() {
        boolean[] numeric = new boolean[headings.size()];
        for (int column = 1; column < numeric.length; column++) {
            int index = column;
            numeric[column] = rows.stream()
                            .map(row -> row.get(index))
                            .anyMatch(cell ->
                                    cell.length() > 1 && NUMERIC.matcher(cell).matches())
                    || rows.stream()
                            .allMatch(row -> NUMERIC.matcher(row.get(index)).matches());
        }
        return numeric;
    }

    /** In terminal cells: a Japanese character takes two. */
    private static int width(String cell) {
        return Text.printable(cell).codePoints().map(WCWidth::wcwidth).sum();
    }
}
