package org.hantei.session;

import java.util.Locale;
import java.util.Map;
import org.hantei.text.Text;

/** An engine's settings in plain words, for the window. Commands and files keep the settings' own names. */
public final class SettingWords {
    /** By the setting as {@code -e} takes it. Any other is spelt out from its name. */
    private static final Map<String, String> PHRASES = Map.of(
            "broadphase=sap", "sweep and prune",
            "reuse=true", "keeping pairs between ticks",
            "reuse=false", "searching on every tick",
            "warmStart=true", "warm start",
            "warmStart=false", "cold start",
            "sleep=true", "with sleep",
            "sleep=false", "always awake");

    private SettingWords() {}

    /** {@code velocityIterations} becomes "velocity iterations". */
    public static String name(String key) {
        return key.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
    }

    /** A setting with its value. A choice, such as "grid", needs no name in front. */
    public static String of(String key, Object value) {
        if (value instanceof Number) {
            return name(key) + " " + Text.value(value);
        }
        return PHRASES.getOrDefault(
                key + "=" + value, value instanceof Boolean on ? name(key) + (on ? " on" : " off") : value.toString());
    }
}
