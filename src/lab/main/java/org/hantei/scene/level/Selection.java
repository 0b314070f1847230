package org.hantei.scene.level;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.scene.level.reader.Level;
import org.hantei.scene.level.reader.Tags;

/**
 * Which cells and objects are solid. Selectors add up, except that {@code value:} narrows any {@code layer:} beside it,
 * and {@code not:} before a selector takes away what that picks.
 */
public record Selection(Level.Form form, List<String> selectors) implements Predicate<Tags> {
    public static final String NOT = "not:";

    private static final List<String> KINDS = List.of("layer", "value", "char", "type", "property");
    private static final int MOST_VALUES_LISTED = 8;

    public Selection {
        for (String selector : selectors) {
            String[] parts = positive(selector).split(":", 2);
            if (parts.length < 2 || parts[1].isEmpty()) {
                throw new BadInputException(
                        "--solid '" + BadInputException.shortened(selector)
                                + "' is not a selector; write layer:NAME, value:1,3, char:#, type:NAME, property:KEY or property:KEY=VALUE");
            }
            if (!KINDS.contains(parts[0])) {
                throw BadInputException.unknown("kind of selector", parts[0], KINDS)
                        .at("--solid");
            }
        }
    }

    @Override
    public boolean test(Tags tags) {
        Predicate<String> anyOfKind =
                kind -> selectors.stream().anyMatch(selector -> selector.startsWith(kind) && matches(selector, tags));
        boolean narrowed = Stream.of("layer:", "value:")
                        .allMatch(kind -> selectors.stream().anyMatch(selector -> selector.startsWith(kind)))
                && !tags.value().isEmpty();
        boolean picked = narrowed
                ? (anyOfKind.test("layer:") && anyOfKind.test("value:"))
                        || anyOfKind.test("type:")
                        || anyOfKind.test("property:")
                : anyOfKind.test("");
        return picked && !anyOfKind.test(NOT);
    }

    /** Whether the selector speaks of these tags, for them or against. */
    public boolean matches(String selector, Tags tags) {
        String[] parts = positive(selector).split(":", 2);
        String wanted = parts[1];
        return switch (parts[0]) {
            case "layer" -> tags.layers().stream().anyMatch(wanted::equalsIgnoreCase);
            case "char" ->
                form == Level.Form.CHARACTERS
                        ? (wanted.length() > 1 ? wanted.replace(",", "") : wanted).contains(tags.value())
                        : lists(wanted, tags);
            case "value" -> lists(wanted, tags);
            case "type" -> wanted.equalsIgnoreCase(tags.type());
            default ->
                tags.properties().entrySet().stream()
                        .anyMatch(property -> wanted.equalsIgnoreCase(property.getKey() + "=" + property.getValue())
                                || (wanted.equalsIgnoreCase(property.getKey()) && Tags.isSet(property.getValue())));
        };
    }

    private static boolean lists(String values, Tags tags) {
        return !tags.value().isEmpty()
                && Stream.of(values.split(",", -1)).map(String::strip).anyMatch(tags.value()::equals);
    }

    private static String positive(String selector) {
        return selector.startsWith(NOT) ? selector.substring(NOT.length()) : selector;
    }

    /** Every selector that would pick something in the level. */
    public static List<String> candidates(Level level) {
        List<String> values = level.allTags()
                .filter(tags -> !tags.value().isEmpty())
                .map(tags -> ofValue(level, tags))
                .distinct()
                .toList();
        if (level.form() != Level.Form.LAYERS) {
            return values;
        }
        return Stream.of(
                        level.allTags().flatMap(tags -> tags.layers().stream()).map(layer -> "layer:" + layer),
                        values.size() <= MOST_VALUES_LISTED ? values.stream() : Stream.<String>empty(),
                        level.allTags().map(tags -> "type:" + tags.type()),
                        level.allTags()
                                .flatMap(tags -> tags.properties().entrySet().stream())
                                .filter(property -> !property.getValue().contains("\n"))
                                .map(Selection::ofProperty)
                                .sorted())
                .flatMap(kind -> kind)
                .filter(selector -> !selector.endsWith(":"))
                .distinct()
                .toList();
    }

    static String ofValue(Level level, Tags cell) {
        return (level.form() == Level.Form.CHARACTERS ? "char:" : "value:") + cell.value();
    }

    static String ofProperty(Map.Entry<String, String> property) {
        return "property:" + property.getKey() + (property.getValue().isEmpty() ? "" : "=" + property.getValue());
    }

    /** As it would be typed. */
    public static String flags(List<String> selectors, String separator) {
        return selectors.stream()
                .map(selector -> "--solid "
                        + (selector.matches("[\\w:=,.-]+") ? selector : "'" + selector.replace("'", "'\\''") + "'"))
                .collect(Collectors.joining(separator));
    }
}
