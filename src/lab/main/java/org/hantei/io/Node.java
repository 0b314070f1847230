package org.hantei.io;

import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Range;
import org.hantei.geometry.Vec;

/**
 * A value in a file, which knows where it is. Asking for it as the wrong kind of thing is refused with that place.
 *
 * @param label the key that it stands under
 * @param content a {@code String}, {@link Items} or {@link Entries}
 */
public record Node(String file, int line, String label, Object content) {
    public record Items(List<Node> items) {}

    public record Entries(Map<String, Node> entries) {}

    private static final Pattern NUMBER = Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    public BadInputException refuse(String problem) {
        return new BadInputException(problem).at(place());
    }

    private String place() {
        return file + ":" + line;
    }

    /** Runs something that may refuse its arguments, and lays the blame on this place. */
    public <T> T blame(Supplier<T> action) {
        try {
            return action.get();
        } catch (IllegalArgumentException refusal) {
            throw BadInputException.placed(refusal, place());
        }
    }

    public String text() {
        if (content instanceof String text) {
            return text;
        }
        throw wrongKind("a single value");
    }

    public double number(Range range) {
        if (!(content instanceof String text) || !NUMBER.matcher(text).matches()) {
            throw wrongKind("a number from " + range);
        }
        return blame(() -> range.check(label, Double.parseDouble(text)));
    }

    public int integer(Range range) {
        double value = number(range);
        if (value != Math.rint(value)) {
            throw wrongKind("a whole number");
        }
        return (int) value;
    }

    public boolean flag() {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw wrongKind("true or false");
        };
    }

    public <T> T choice(Collection<T> options, Function<T, String> spelling) {
        return options.stream()
                .filter(option -> spelling.apply(option).equals(text()))
                .findFirst()
                .orElseThrow(() -> BadInputException.unknown(
                                label + " value",
                                text(),
                                options.stream().map(spelling).toList())
                        .at(place()));
    }

    public <E extends Enum<E>> E choice(Class<E> type) {
        return choice(EnumSet.allOf(type), constant -> constant.name().toLowerCase(Locale.ROOT));
    }

    public Vec vec(Range range) {
        List<Node> parts = items(2, "two numbers, as [x, y]");
        return new Vec(parts.get(0).number(range), parts.get(1).number(range));
    }

    public List<Vec> points() {
        return items().stream().map(point -> point.vec(Range.POSITION)).toList();
    }

    public List<Node> items() {
        if (content instanceof Items list) {
            return list.items();
        }
        throw wrongKind("a list");
    }

    public List<Node> items(int size, String wanted) {
        if (content instanceof Items list && list.items().size() == size) {
            return list.items();
        }
        throw wrongKind(wanted);
    }

    public List<Node> oneOrMany() {
        return content instanceof Items list ? list.items() : List.of(this);
    }

    public Map<String, Node> entries() {
        if (content instanceof Entries map) {
            return map.entries();
        }
        throw wrongKind("keys with values, as {key: value}");
    }

    /** Refuses any key but these. */
    public Node only(List<String> keys) {
        entries().forEach((key, value) -> {
            if (!keys.contains(key)) {
                throw BadInputException.unknown("key", key, keys).at(value.place());
            }
        });
        return this;
    }

    public Node only(String... keys) {
        return only(List.of(keys));
    }

    /** The same keys, and this one too if it is missing. */
    public Node withDefault(String key, String value) {
        Map<String, Node> all = new LinkedHashMap<>(entries());
        all.putIfAbsent(key, new Node(file, line, key, value));
        return new Node(file, line, label, new Entries(all));
    }

    public Optional<Node> find(String key) {
        return Optional.ofNullable(entries().get(key));
    }

    public Node get(String key) {
        return find(key).orElseThrow(() -> refuse("the key '" + key + "' is missing; add it"));
    }

    /** The value of whichever one of the keys is there. */
    public Node oneOf(String... keys) {
        List<Node> present = Stream.of(keys).flatMap(key -> find(key).stream()).toList();
        if (present.size() != 1) {
            throw refuse("found " + (present.isEmpty() ? "none" : present.size()) + " of the keys "
                    + String.join(", ", keys) + "; give exactly one");
        }
        return present.get(0);
    }

    public double number(String key, Range range, double fallback) {
        return find(key).map(node -> node.number(range)).orElse(fallback);
    }

    public int integer(String key, Range range, int fallback) {
        return find(key).map(node -> node.integer(range)).orElse(fallback);
    }

    public List<Node> itemsOf(String key) {
        return find(key).map(Node::items).orElse(List.of());
    }

    private BadInputException wrongKind(String wanted) {
        String found =
                content instanceof Items list ? "a list of " + list.items().size() : "a set of keys";
        if (content instanceof String text) {
            found = text.isEmpty() ? "empty" : "'" + BadInputException.shortened(text) + "'";
        }
        return refuse(label + " is " + found + "; give " + wanted);
    }
}
