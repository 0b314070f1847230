package org.hantei.choice;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.engine.Setting;

/**
 * A setting that buys quality with time. It is known by its name, so a plug-in's are found too. A flag counts as 0 or 1.
 *
 * @param costOfDoubling roughly what doubling it multiplies a step's time by; it only orders the search
 */
record Knob(String name, boolean isFlag, double costOfDoubling) {
    private static final String CONTINUOUS = "continuous";

    /** Cheapest first, and without the settings that the user has given a value. */
    static List<Knob> of(Entrant given) {
        List<String> fixed = Stream.of(given.spec().overrides().split(",", -1))
                .map(assignment -> assignment.split("=", 2)[0].strip())
                .toList();
        return given.engine().settings().stream()
                .filter(setting -> !fixed.contains(setting.name()))
                .flatMap(setting -> of(setting).stream())
                .sorted(Comparator.comparingDouble(Knob::costOfDoubling))
                .toList();
    }

    private static Optional<Knob> of(Setting setting) {
        String name = setting.name().toLowerCase(Locale.ROOT);
        if (setting.defaultValue() instanceof Boolean) {
            return name.equals(CONTINUOUS) ? Optional.of(new Knob(setting.name(), true, 1.1)) : Optional.empty();
        }
        if (!(setting.defaultValue() instanceof Integer) || !name.matches(".*(iterations|substep).*")) {
            return Optional.empty();
        }
        double cost =
                name.equals("substeps") ? 2 : name.contains("substep") ? 1.6 : name.contains("position") ? 1.2 : 1.3;
        return Optional.of(new Knob(setting.name(), false, cost));
    }

    int valueIn(Entrant entrant) {
        Object value = entrant.settings().asMap().get(name);
        return value instanceof Integer number ? number : Boolean.TRUE.equals(value) ? 1 : 0;
    }

    boolean isIterations() {
        return name.toLowerCase(Locale.ROOT).contains("iterations");
    }

    int lowest() {
        return isFlag ? 0 : 1;
    }

    /** Empty for a value that the engine does not take. */
    Optional<Entrant> set(Entrant entrant, int value) {
        try {
            return Optional.of(entrant.with(name + "=" + (isFlag ? String.valueOf(value > 0) : String.valueOf(value))));
        } catch (BadInputException outOfRange) {
            return Optional.empty();
        }
    }
}
