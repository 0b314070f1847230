package org.hantei.law;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.hantei.engine.Feature;

/**
 * A generator's only source of randomness. Each value depends on the seed and on its own name, so changing one leaves
 * the others alone. It records what was drawn, for the {@link Shrinker}.
 */
final class Choices {
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    /** A value, with the simplest one that could stand in its place. */
    record Drawn(String name, double value, double simplest, boolean whole) {}

    private final Recipe recipe;
    private final Scope scope;
    private final long lawSeed;
    private final long sceneSeed;
    private final Map<String, Drawn> drawn = new LinkedHashMap<>();
    private final Set<String> kept = new LinkedHashSet<>();

    Choices(Recipe recipe, Scope scope) {
        this.recipe = recipe;
        this.scope = scope;
        lawSeed = new SplittableRandom(recipe.seed()).nextLong()
                + recipe.law().label().hashCode();
        sceneSeed = new SplittableRandom(new SplittableRandom(lawSeed).nextLong() + recipe.number()).nextLong();
    }

    List<Drawn> drawn() {
        return List.copyOf(drawn.values());
    }

    /** The names of the bodies that {@link #members} gave. */
    List<String> kept() {
        return List.copyOf(kept);
    }

    /** Which of the law's scenes this is, from 0. */
    int sceneNumber() {
        return recipe.number();
    }

    boolean allows(Feature feature) {
        return scope.features().contains(feature);
    }

    /** Evenly spread, to three significant digits. The simplest is the one nearest to zero. */
    double number(String name, double min, double max) {
        return record(name, rounded(min + (max - min) * uniform(name), 3), min, max, 0, false);
    }

    /** Evenly spread over the orders of magnitude. */
    double magnitude(String name, double min, double max) {
        return record(name, rounded(min * StrictMath.pow(max / min, uniform(name)), 3), min, max, 1, false);
    }

    int integer(String name, int min, int max) {
        return (int) record(name, min + Math.floor((max - min + 1) * uniform(name)), min, max, 0, true);
    }

    boolean flag(String name, double chance) {
        return record(name, uniform(name) < chance ? 1 : 0, 0, 1, 0, true) == 1;
    }

    /** False, if the scene may not use the feature. */
    boolean uses(Feature feature, String name, double chance) {
        return allows(feature) && flag(name, chance);
    }

    /** List the simplest option first. */
    <T> T oneOf(String name, List<T> options) {
        return options.get(integer(name, 0, options.size() - 1));
    }

    /** In px/s. */
    double speed(String name, double min, double max) {
        return magnitude(name, min, Math.max(min, Math.min(max, scope.speed())));
    }

    /** One time in five it is the largest allowed, which an even spread would never reach. */
    double massRatio(String name, double min, double max) {
        double most = allows(Feature.MASS) ? Math.max(min, Math.min(max, scope.massRatio())) : min;
        return flag(name + " is largest", 0.2) ? most : magnitude(name, min, most);
    }

    /** Whether the scene has gravity, with the given chance where it may. */
    boolean falls(double chance) {
        return scope.falls() && flag("has gravity", chance);
    }

    /** The thickness of a wall, in px. The simplest is the thickest. */
    int wall(int thickest) {
        return thickest - integer("walls are thinner by", 0, Math.max(0, thickest - scope.wall()));
    }

    double friction(String name, double chance) {
        return uses(Feature.FRICTION, name + " is used", chance) ? number(name, 0.05, 1) : 0;
    }

    /** One time in five it is the largest allowed. */
    double restitution(String name, double chance, double max) {
        return uses(Feature.RESTITUTION, name + " is used", chance) ? Math.min(max, number(name, 0.05, 1.25 * max)) : 0;
    }

    /** In radians. Engines take short cuts along the axes, so it is often on or just off one. */
    double angle(String name) {
        double degrees =
                switch (integer(name + " kind", 0, 4)) {
                    case 0 -> 90 * integer(name + " quarters", 0, 3);
                    case 1 -> 90 * integer(name + " quarters", 0, 3) + number(name + " tilt", -3, 3);
                    default -> number(name, -180, 180);
                };
        return Math.toRadians(degrees);
    }

    /** Zero unless the scene may hold turned shapes, and then an {@link #angle} with the given chance. */
    double turn(String name, double chance) {
        return uses(Feature.ROTATION, name + " is used", chance) ? angle(name) : 0;
    }

    /**
     * How many bodies. Most scenes are small, to save time. Successive scenes cover the range evenly, so that a short
     * run has a large one too, and takes about as long with any seed.
     */
    int count(int min, int max) {
        int most = Math.max(min, Math.min(max, scope.bodies()));
        double place = (new SplittableRandom(lawSeed).nextDouble() + GOLDEN_RATIO * recipe.number()) % 1;
        double count = min * StrictMath.pow((double) most / min, 1.02 * place * place * place);
        return (int) record("count", Math.rint(count), min, most, 0, true);
    }

    /** The numbers below {@code count}, without those that shrinking has dropped. One is always left. */
    List<Integer> members(String group, int count) {
        List<Integer> members = IntStream.range(0, count)
                .filter(number -> !recipe.dropped().contains(group + "." + number))
                .boxed()
                .toList();
        members.forEach(number -> kept.add(group + "." + number));
        return members.isEmpty() ? List.of(0) : members;
    }

    /** From 0 to 1, and never shrunk. */
    double uniform(String name) {
        return new SplittableRandom(sceneSeed + name.hashCode()).nextDouble();
    }

    static double rounded(double value, int digits) {
        return BigDecimal.valueOf(value).round(new MathContext(digits)).doubleValue();
    }

    private double record(String name, double fromSeed, double min, double max, double simplest, boolean whole) {
        double value = Math.max(min, Math.min(max, recipe.pinned().getOrDefault(name, fromSeed)));
        drawn.put(name, new Drawn(name, value, Math.max(min, Math.min(max, simplest)), whole));
        return value;
    }
}
