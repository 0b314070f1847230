package org.hantei.io;

import java.util.LinkedHashMap;
import java.util.Map;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * Keys and values on their way to {@link YamlWriter}. A value is a string, a number, a boolean, an enum, a {@link Vec},
 * {@link Bounds}, a list or another mapping.
 */
public record Mapping(Map<String, Object> entries, boolean onOneLine) {
    /** One key on each line, and one item on each line in a list of mappings or rectangles. */
    public static Mapping block() {
        return new Mapping(new LinkedHashMap<>(), false);
    }

    public static Mapping line() {
        return new Mapping(new LinkedHashMap<>(), true);
    }

    /** A null is left out. */
    public Mapping put(String key, @Nullable Object value) {
        if (value != null) {
            entries.put(key, value);
        }
        return this;
    }

    /** Leaves out a value that is the reader's default. */
    public Mapping put(String key, Object value, Object usual) {
        boolean same = (value instanceof Number number && usual instanceof Number other)
                ? number.doubleValue() == other.doubleValue()
                : value.equals(usual);
        return same ? this : put(key, value);
    }

    public Mapping putAll(Mapping other) {
        entries.putAll(other.entries);
        return this;
    }
}
