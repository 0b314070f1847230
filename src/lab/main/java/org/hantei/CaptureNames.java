package org.hantei;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;

/** Gives each captured body a unique name and a group, from the game's own labels. */
final class CaptureNames {
    /** A scene allows 100 characters, and this leaves room for a copy's number. */
    private static final int LONGEST = 90;

    private static final Pattern NUMBER_AT_END = Pattern.compile("[-_.#: ]?\\d+$");
    /** No YAML file can hold half of a surrogate pair, or the two code points that are not characters. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cs}\\uFFFE\\uFFFF]");

    private CaptureNames() {}

    /** The first candidate that gives a label. An object other than text, a number or an enum gives its class's name. */
    static @Nullable String label(@Nullable String given, @Nullable Object userData, Stream<?> others) {
        return Stream.concat(Stream.of(given, userData), others)
                .filter(Objects::nonNull)
                .map(data -> cleaned(textOf(Objects.requireNonNull(data))))
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse(null);
    }

    private static String textOf(Object data) {
        if (data instanceof Enum<?> constant) {
            return constant.name();
        }
        if (data instanceof CharSequence || data instanceof Number || data instanceof Character) {
            return data.toString();
        }
        Class<?> type = data.getClass();
        return (type.isAnonymousClass() ? type.getSuperclass() : type).getSimpleName();
    }

    private static String cleaned(String text) {
        String printable = Text.oneLine(text.substring(0, Math.min(text.length(), 2 * LONGEST)));
        String shortened = printable.substring(0, Math.min(printable.length(), LONGEST));
        String writable = UNWRITABLE.matcher(shortened).replaceAll("?").strip();
        // As a key of 'groups', YAML would take this for a merge.
        return writable.startsWith("<<") ? "(" + writable + ")" : writable;
    }

    static void assign(List<CapturedBody> bodies) {
        Map<String, Long> labels = count(bodies, CaptureNames::labelOf);
        Map<String, Long> stems = count(bodies, CaptureNames::stemOf);
        Set<String> taken = new HashSet<>(labels.keySet());
        Map<String, Integer> copies = new HashMap<>();
        for (CapturedBody body : bodies) {
            String label = labelOf(body);
            boolean unique = labels.getOrDefault(label, 0L) == 1;
            // Numbers that repeat tell kinds apart, and do not count copies.
            body.group = unique && stems.getOrDefault(stemOf(body), 0L) > 1 ? stemOf(body) : label;
            body.name = label;
            while (!unique && !taken.add(body.name)) {
                body.name = label + "." + (copies.merge(label, 1, Integer::sum) - 1);
            }
        }
    }

    private static Map<String, Long> count(List<CapturedBody> bodies, Function<CapturedBody, String> key) {
        return bodies.stream().collect(Collectors.groupingBy(key, Collectors.counting()));
    }

    private static String labelOf(CapturedBody body) {
        return body.label == null ? usualFor(body) : body.label;
    }

    private static String stemOf(CapturedBody body) {
        String stem = NUMBER_AT_END.matcher(labelOf(body)).replaceFirst("").strip();
        return stem.isEmpty() ? usualFor(body) : stem;
    }

    private static String usualFor(CapturedBody body) {
        return switch (body.type) {
            case STATIC -> "wall";
            case KINEMATIC -> "platform";
            case DYNAMIC -> "body";
        };
    }
}
