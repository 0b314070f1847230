package org.hantei.engine;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A refusal whose message is for the user as it stands: the place, the cause and the remedy. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;
    private static final int MOST_LISTED = 30;
    private static final int LONGEST_QUOTE = 80;

    private final @Nullable String place;

    public BadInputException(String message) {
        super(message);
        place = null;
    }

    public BadInputException(Path file, String problem) {
        this(file.toString(), problem);
    }

    public BadInputException(Path file, long line, String problem) {
        this(file + ":" + line, problem);
    }

    private BadInputException(String place, String problem) {
        super(place + ": " + problem);
        this.place = place;
    }

    /** The refusal as it is if it has a place, since the innermost is the most exact; otherwise, at this one. */
    public static BadInputException placed(IllegalArgumentException refusal, String place) {
        return refusal instanceof BadInputException own && own.place != null
                ? own
                : new BadInputException(place, String.valueOf(refusal.getMessage()));
    }

    /** What the message starts with: a file, a file and a line, or an option. */
    public Optional<String> place() {
        return Optional.ofNullable(place);
    }

    /** Refuses a name, and offers the nearest valid one. */
    public static BadInputException unknown(String kind, String name, Collection<String> valid) {
        String shown = shortened(name);
        String advice = valid.stream()
                .min(Comparator.comparingInt(candidate -> editDistance(shown, candidate)))
                .map(nearest -> "the nearest is '" + nearest + "'"
                        + (valid.size() > 1 && valid.size() <= MOST_LISTED
                                ? " (choose from " + String.join(", ", valid) + ")"
                                : ""))
                .orElse("there are none to choose from");
        return new BadInputException("unknown " + kind + " '" + shown + "'; " + advice);
    }

    /** A user's text, cut to a length that fits in a message. */
    public static String shortened(String text) {
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
    }

    /** The same refusal, with the place that it concerns in front. */
    public BadInputException at(String place) {
        return new BadInputException(place, String.valueOf(getMessage()));
    }

    private static int editDistance(String typed, String valid) {
        int[] row = IntStream.rangeClosed(0, valid.length()).toArray();
        for (int i = 0; i < typed.length(); i++) {
            int diagonal = row[0]++;
            for (int k = 0; k < valid.length(); k++) {
                boolean same = Character.toLowerCase(typed.charAt(i)) == Character.toLowerCase(valid.charAt(k));
                int replaced = diagonal + (same ? 0 : 1);
                diagonal = row[k + 1];
                row[k + 1] = Math.min(replaced, 1 + Math.min(row[k], row[k + 1]));
            }
        }
        return row[valid.length()];
    }
}
