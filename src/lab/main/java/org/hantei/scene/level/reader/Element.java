package org.hantei.scene.level.reader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.geometry.Vec;

/**
 * An XML element or a JSON object, which knows where it is. Tiled's two formats differ in little but names, so one
 * reader serves both.
 */
final class Element {
    final Path file;
    private final int line;
    /** A value is a {@code String}, an {@code int[]}, or {@link Children}. */
    private final Map<String, Object> fields = new HashMap<>(4);

    private record Children(List<Element> elements) {}

    Element(Path file, int line) {
        this.file = file;
        this.line = line;
    }

    void put(String key, Object value) {
        fields.put(key, value);
    }

    void add(String key, Element child) {
        if (fields.computeIfAbsent(key, absent -> new Children(new ArrayList<>(1))) instanceof Children children) {
            children.elements().add(child);
        }
    }

    /** This element, with whatever it lacks taken from another. */
    Element over(Element base) {
        Element merged = new Element(file, line);
        merged.fields.putAll(base.fields);
        merged.fields.putAll(fields);
        return merged;
    }

    BadInputException refuse(String problem) {
        return new BadInputException(problem).at(file + ":" + line);
    }

    boolean has(String key) {
        return fields.containsKey(key) && !"false".equals(fields.get(key));
    }

    String text(String key) {
        return fields.get(key) instanceof String text ? text : "";
    }

    int[] integers(String key) {
        return fields.get(key) instanceof int[] values ? values : new int[0];
    }

    double number(String key, double fallback) {
        return text(key).isBlank() ? fallback : number(key, text(key));
    }

    double number(String what, String text) {
        try {
            double value = Double.parseDouble(text);
            if (Math.abs(value) < 1e10) {
                return value;
            }
        } catch (NumberFormatException notANumber) {
            throw refuse(
                    what + " is '" + BadInputException.shortened(text) + "'; give a number, with a point for decimals");
        }
        throw refuse(what + " is " + BadInputException.shortened(text)
                + ", which is out of range; correct it in the editor");
    }

    int size(String key) {
        double value = number(key, -1);
        if (value < 1 || value > Budget.MOST_CELLS || value != Math.rint(value)) {
            throw refuse(key + " is " + (text(key).isEmpty() ? "missing" : text(key))
                    + "; give a whole number from 1 to " + Budget.MOST_CELLS);
        }
        return (int) value;
    }

    Vec vec(String xKey, String yKey) {
        return new Vec(number(xKey, 0), number(yKey, 0));
    }

    /** A JSON array of two numbers. */
    Vec pair(String key) {
        String[] parts = integers(key).length == 2
                ? IntStream.of(integers(key)).mapToObj(Integer::toString).toArray(String[]::new)
                : text(key).split(" ", -1);
        if (parts.length != 2) {
            throw refuse(key + " is not two numbers; save the map again from its editor");
        }
        return new Vec(number(key, parts[0]), number(key, parts[1]));
    }

    List<Element> children(String... keys) {
        return Stream.of(keys)
                .flatMap(key ->
                        fields.get(key) instanceof Children children ? children.elements().stream() : Stream.empty())
                .toList();
    }

    /** In the order of their keys, so that the result does not depend on hashing. */
    List<Element> allChildren() {
        return children(fields.keySet().stream().sorted().toArray(String[]::new));
    }

    Optional<Element> child(String key) {
        return children(key).stream().findFirst();
    }

    /** The values that are plain text. */
    Map<String, String> texts() {
        return fields.keySet().stream()
                .filter(key -> fields.get(key) instanceof String)
                .collect(Collectors.toMap(key -> key, this::text));
    }
}
