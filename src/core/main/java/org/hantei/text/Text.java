package org.hantei.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hantei.engine.Range;

/** Numbers for people, and users' text made safe for each place where it is shown. */
public final class Text {
    private static final int LONG_CLAUSE = 30;
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\u2028\\u2029\\u202A-\\u202E\\u2066-\\u2069]");
    private static final Pattern MARKDOWN = Pattern.compile("[\\\\`*_\\[\\]|#~!$]");

    private Text() {}

    /** Shows control characters as escapes, so that a name cannot move the cursor or break a line. */
    public static String printable(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(match -> String.format(
                        Locale.ROOT, "\\\\u%04x", (int) match.group().charAt(0)));
    }

    /** Text that wraps in its file, on one line. */
    public static String oneLine(String text) {
        return printable(text.strip().replaceAll("\\s*[\\n-\\r\\u0085\\u2028\\u2029]\\s*", " "));
    }

    public static String html(String text) {
        return printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    public static String markdown(String text) {
        return MARKDOWN.matcher(printable(text))
                .replaceAll("\\\\$0")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }

    /** Three significant digits, and never fewer than the whole number has. */
    public static String figure(double value) {
        if (Math.abs(value) >= 999.5 || !Double.isFinite(value)) {
            return String.format(Locale.ROOT, "%,.0f", value);
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3));
        return value == 0
                ? "0"
                : rounded.setScale(rounded.scale() + 3 - rounded.precision(), RoundingMode.UNNECESSARY)
                        .toPlainString();
    }

    public static String fixed(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .toPlainString();
    }

    /** A number with its noun, as "1 box" and "2 boxes". */
    public static String count(long value, String one, String many) {
        return value + " " + (value == 1 ? one : many);
    }

    public static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** As a sentence lists them, with "and" or "or" before the last. */
    public static String list(List<String> items, String word) {
        int last = items.size() - 1;
        if (last < 1) {
            return String.join("", items);
        }
        String comma = items.get(last - 1).length() > LONG_CLAUSE ? "," : "";
        return String.join(", ", items.subList(0, last)) + comma + " " + word + " " + items.get(last);
    }

    public static String settings(Map<String, Object> settings) {
        return settings.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + value(entry.getValue()))
                .collect(Collectors.joining(","));
    }

    public static String value(Object setting) {
        return setting instanceof Double number ? Range.plain(number) : setting.toString();
    }

    /** A command line that a POSIX shell reads back as these words. */
    public static String command(List<String> words) {
        return words.stream()
                .map(word -> word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" ", "hantei ", ""));
    }
}
