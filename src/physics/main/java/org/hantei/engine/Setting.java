package org.hantei.engine;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** One declared setting. Argument checks, help and report footers all come from these. */
public final class Setting {
    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d+");
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    private final String name;
    private final Object defaultValue;
    private final Range range;
    private final List<String> choices;
    private final String help;

    private Setting(String name, Object defaultValue, Range range, List<String> choices, String help) {
        this.name = name;
        this.defaultValue = defaultValue;
        this.range = range;
        this.choices = List.copyOf(choices);
        this.help = help;
    }

    public static Setting integer(String name, int defaultValue, int min, int max, String help) {
        return new Setting(name, defaultValue, new Range(min, max), List.of(), help);
    }

    public static Setting number(String name, double defaultValue, double min, double max, String help) {
        return new Setting(name, defaultValue, new Range(min, max), List.of(), help);
    }

    public static Setting flag(String name, boolean defaultValue, String help) {
        return new Setting(name, defaultValue, new Range(0, 0), List.of("true", "false"), help);
    }

    public static Setting choice(String name, String defaultValue, List<String> choices, String help) {
        return new Setting(name, defaultValue, new Range(0, 0), choices, help);
    }

    /** A choice among an enum's constants, spelt in lower case. */
    public static <E extends Enum<E>> Setting choice(String name, E defaultValue, String help) {
        Function<E, String> spelling = constant -> constant.name().toLowerCase(Locale.ROOT);
        List<String> choices = EnumSet.allOf(defaultValue.getDeclaringClass()).stream()
                .map(spelling)
                .toList();
        return choice(name, spelling.apply(defaultValue), choices, help);
    }

    public String name() {
        return name;
    }

    /** An {@code Integer}, {@code Double}, {@code Boolean} or {@code String}, which is also the setting's type. */
    public Object defaultValue() {
        return defaultValue;
    }

    /** The words that it takes; none for a number. */
    public List<String> choices() {
        return choices;
    }

    /** The numbers that it takes, if it takes numbers. For Hantei's own use. */
    public Range range() {
        return range;
    }

    /** What it takes, for people: {@code 1 to 100} or {@code naive|grid}. */
    public String accepts() {
        return choices.isEmpty() ? range.toString() : String.join("|", choices);
    }

    public String help() {
        return help;
    }

    Object parse(String text) {
        if (!choices.isEmpty()) {
            if (!choices.contains(text)) {
                throw BadInputException.unknown(name + " value", text, choices);
            }
            return defaultValue instanceof Boolean ? Boolean.valueOf(text) : text;
        }
        boolean whole = defaultValue instanceof Integer;
        if (!(whole ? WHOLE : DECIMAL).matcher(text).matches()) {
            throw new BadInputException(name + " is '" + BadInputException.shortened(text) + "'; give a "
                    + (whole ? "whole " : "") + "number from " + range);
        }
        double value = range.check(name, Double.parseDouble(text));
        if (whole) {
            return (int) value;
        }
        return value;
    }
}
