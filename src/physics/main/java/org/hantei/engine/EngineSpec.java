package org.hantei.engine;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An engine's id and the settings that override its defaults, as {@code -e} takes them. It needs no engine, so it can
 * describe one that is not loaded, and it does not check the overrides: {@link Settings} does.
 *
 * @param overrides {@code key=value,key=value}, or nothing
 */
public record EngineSpec(String id, String overrides) {
    /** Reads {@code id} or {@code id:key=value,key=value}. */
    public static EngineSpec parse(String text) {
        String[] parts = text.split(":", 2);
        return new EngineSpec(parts[0].strip(), parts.length > 1 ? parts[1].strip() : "");
    }

    /** The same with more overrides, which replace earlier ones of the same key. */
    public EngineSpec with(String assignments) {
        Map<String, String> merged = new LinkedHashMap<>();
        Stream.of((overrides + "," + assignments).split(",", -1))
                .filter(item -> !item.isBlank())
                .forEach(item -> merged.put(item.split("=", 2)[0].strip(), item.strip()));
        return new EngineSpec(id, String.join(",", merged.values()));
    }

    @Override
    public String toString() {
        return overrides.isEmpty() ? id : id + ":" + overrides;
    }
}
