package org.hantei.lesson.question;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares typed text with an expected answer. Units, names such as "x =", case and spacing do not count. */
final class TypedAnswer {
    private static final String DECIMAL = "(?:\\d+(?:\\.\\d+)?|\\.\\d+)";
    private static final Pattern NUMBER = Pattern.compile("(-?" + DECIMAL + ")(?: ?/ ?(" + DECIMAL + "))?");
    /** Allows for rounding in a typed fraction. */
    private static final double RELATIVE_ERROR = 1e-9;

    private TypedAnswer() {}

    /** How many numbers an expected answer lists, or 0 if it is made of words. */
    static int numbersIn(String expected) {
        return expectedNumbers(expected).size();
    }

    static boolean hasNumbers(String typed, int count) {
        return readings(typed).anyMatch(numbers -> numbers.size() == count);
    }

    static boolean matches(String typed, String expected, double within) {
        List<Double> wanted = expectedNumbers(expected);
        if (wanted.isEmpty()) {
            return words(typed).equals(words(expected));
        }
        return readings(typed)
                .filter(numbers -> numbers.size() == wanted.size())
                .anyMatch(numbers -> IntStream.range(0, wanted.size())
                        .allMatch(i -> Math.abs(numbers.get(i) - wanted.get(i))
                                <= within + RELATIVE_ERROR * Math.abs(wanted.get(i))));
    }

    /** In an expected answer, "4,950" is one number and "115, 199" is two. A unit may follow the last. */
    private static List<Double> expectedNumbers(String expected) {
        String plain = plain(expected).replaceAll("(\\d),(?=\\d{3}(?!\\d))", "$1");
        String rest = NUMBER.matcher(plain).replaceAll("#");
        return rest.matches("#(, ?#)*( [^#]*|%)?") ? numbers(plain) : List.of();
    }

    /** A comma may separate numbers, group thousands or mark decimals, so each reading is tried. */
    private static Stream<List<Double>> readings(String typed) {
        String plain = plain(typed);
        return Stream.of(
                        plain,
                        plain.replaceAll("(\\d),(?=\\d{3}(?!\\d))", "$1"),
                        plain.replaceAll("(\\d) (?=\\d{3}(?!\\d))", "$1"),
                        plain.replaceAll("(\\d),(?=\\d)", "$1."))
                .map(TypedAnswer::numbers);
    }

    private static List<Double> numbers(String text) {
        List<Double> numbers = new ArrayList<>();
        Matcher number = NUMBER.matcher(text);
        while (number.find()) {
            String divisor = number.group(2);
            numbers.add(Double.parseDouble(number.group(1)) / (divisor == null ? 1 : Double.parseDouble(divisor)));
        }
        return numbers;
    }

    /** Replaces the minus signs, spaces and full-width characters that phones and input methods produce. */
    private static String plain(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '！' && c <= '～') {
                plain.append((char) (c - '！' + '!'));
            } else if (c == '−' || c == '–') {
                plain.append('-');
            } else {
                plain.append(Character.isSpaceChar(c) ? ' ' : c);
            }
        }
        return plain.toString().strip();
    }

    private static String words(String text) {
        return plain(text).toLowerCase(Locale.ROOT).replace("²", "2").replaceAll("[\\s^.,'\"]", "");
    }
}
