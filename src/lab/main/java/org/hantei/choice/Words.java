package org.hantei.choice;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import org.hantei.text.Text;

/** Joins clauses into English. */
final class Words {
    private Words() {}

    static String and(List<String> items) {
        return Text.list(items, "and");
    }

    static String or(List<String> items) {
        return Text.list(items, "or");
    }

    static String sentence(String clause) {
        return clause.substring(0, 1).toUpperCase(Locale.ROOT) + clause.substring(1) + ".";
    }

    static String count(int number, String one, String many) {
        return Text.count(number) + " " + (number == 1 ? one : many);
    }

    static String millis(double value) {
        return Text.figure(value) + " ms";
    }

    static String pixels(double value) {
        return Text.fixed(value, 2) + " px";
    }

    /** Rounded to two significant digits. */
    static int rounded(int number) {
        return new BigDecimal(number).round(new MathContext(2)).intValue();
    }

    /** Breaks a paragraph at spaces, for a terminal. */
    static String wrapped(String paragraph) {
        return paragraph.replaceAll("(\\S.{0,98}|\\S+)( +|$)", "$1\n");
    }
}
