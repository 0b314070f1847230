package org.hantei.engine;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A checked value for every setting that an engine declares. */
public final class Settings {
    /** The setting whose value picks one of {@link Engine#presets()}. */
    public static final String PRESET = "preset";

    /** Remembers {@link Engine#provides} for these settings, because answering it may open a world. */
    final Map<Feature, Boolean> provided = new ConcurrentHashMap<>();

    private final Map<String, Object> values = new LinkedHashMap<>();

    /** Reads {@code key=value,key=value}. A given value beats the preset's, and the preset's beats the default. */
    public Settings(Engine engine, String text) {
        Map<String, Setting> declared = new LinkedHashMap<>();
        for (Setting setting : engine.settings()) {
            declared.put(setting.name(), setting);
            values.put(setting.name(), setting.defaultValue());
        }
        Map<String, Object> given = parse(text, declared);
        values.putAll(given);
        values.putAll(parse(engine.presets().getOrDefault(String.valueOf(values.get(PRESET)), ""), declared));
        values.putAll(given);
    }

    private static Map<String, Object> parse(String text, Map<String, Setting> declared) {
        Map<String, Object> parsed = new HashMap<>();
        for (String item : text.isBlank() ? new String[0] : text.split(",", -1)) {
            String[] keyAndValue = item.split("=", 2);
            String key = keyAndValue[0].strip();
            Setting setting = declared.get(key);
            if (setting == null) {
                throw BadInputException.unknown("setting", key, declared.keySet());
            }
            if (keyAndValue.length < 2) {
                throw new BadInputException(key + " has no value; write " + key + "=" + setting.defaultValue());
            }
            if (parsed.put(key, setting.parse(keyAndValue[1].strip())) != null) {
                throw new BadInputException(key + " is given twice; keep one");
            }
        }
        return parsed;
    }

    public int integer(String name) {
        return (Integer) value(name);
    }

    public double number(String name) {
        return (Double) value(name);
    }

    public boolean flag(String name) {
        return (Boolean) value(name);
    }

    public <E extends Enum<E>> E choice(String name, Class<E> type) {
        return Enum.valueOf(type, value(name).toString().toUpperCase(Locale.ROOT));
    }

    /** Every value, in the order declared. */
    public Map<String, Object> asMap() {
        return Collections.unmodifiableMap(values);
    }

    private Object value(String name) {
        Object value = values.get(name);
        if (value == null) {
            throw BadInputException.unknown("setting", name, values.keySet());
        }
        return value;
    }
}
