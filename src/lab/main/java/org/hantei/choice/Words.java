package org.hantei.choice;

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

    /** Breaks a paragraph at spaces, for a terminal. */
    static String wrapped(String paragraph) {
        return paragraph.replaceAll("(\\S.{0,98}|\\S+)( +|$)", "$1\n");
    }
}
