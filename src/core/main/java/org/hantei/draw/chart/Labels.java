package org.hantei.draw.chart;

import java.util.ArrayList;
import java.util.List;

/** Fits text to a width. A pen cannot measure, so a letter is taken to be a little wider than in most fonts. */
public final class Labels {
    private static final double LETTER_PER_SIZE = 0.55;
    private static final double DIGIT_PER_SIZE = 0.64;
    private static final double PUNCTUATION_PER_SIZE = 0.37;

    private Labels() {}

    public static double width(String text, double size) {
        return LETTER_PER_SIZE * size * text.codePointCount(0, text.length());
    }

    /** A figure is never cut, so this is its width in DejaVu Sans, which is as wide as common fonts come. */
    static double figureWidth(String figure, double size) {
        return size
                * figure.chars()
                        .mapToDouble(sign -> Character.isDigit(sign) ? DIGIT_PER_SIZE : PUNCTUATION_PER_SIZE)
                        .sum();
    }

    /** What is too long ends in an ellipsis. */
    public static String cut(String text, double size, double width) {
        int letters = Math.max(1, (int) (width / (LETTER_PER_SIZE * size) + 1e-6));
        return text.codePointCount(0, text.length()) <= letters
                ? text
                : text.substring(0, text.offsetByCodePoints(0, letters - 1)) + "…";
    }

    public static List<String> wrap(String text, double size, double width) {
        List<String> lines = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && width(lines.get(last) + " " + word, size) <= width) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(cut(word, size, width));
            }
        }
        return lines;
    }
}
