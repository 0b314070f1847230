package org.hantei.scene;

import java.util.List;

/**
 * The number that makes a trial harder, such as a mass ratio.
 *
 * @param unit what follows the number, such as {@code px/s} or {@code :1}; perhaps empty
 * @param value the one that the scene is built with
 * @param values those to try, from the easiest to the hardest
 */
public record Parameter(String name, String unit, double value, List<Double> values) {
    /** Whether a smaller value is the harder. */
    public boolean descends() {
        return values.size() > 1 && values.get(1) < values.get(0);
    }

    public List<Double> easierValues() {
        return values.stream().takeWhile(other -> other != value).toList();
    }
}
