package org.hantei.io;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.hantei.engine.Range;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** Rows for a spreadsheet. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
public final class Csv {
    private static final CsvMapper MAPPER =
            CsvMapper.builder().enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING).build();
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@].*");

    private final List<String> columns;
    private final StringBuilder text = new StringBuilder();

    /** Takes the column names, separated by spaces. */
    public Csv(String columns) {
        this.columns = List.of(columns.split(" ", -1));
        text.append(MAPPER.writeValueAsString(this.columns));
    }

    /** A column that the row lacks is left empty. */
    public void add(Map<String, ?> row) {
        text.append(MAPPER.writeValueAsString(
                columns.stream().map(column -> cell(row.get(column))).toList()));
    }

    private static String cell(@Nullable Object value) {
        if (value instanceof Double number) {
            return Range.plain(number);
        }
        String cell = value == null ? "" : Text.printable(value.toString());
        return !(value instanceof Number) && FORMULA.matcher(cell).matches() ? "'" + cell : cell;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
