package org.hantei.law;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.hantei.scene.Scene;

/**
 * The laws against sudden changes of quality. A random pair of scenes would rarely straddle an engine's threshold, so
 * each law takes a whole range of scenes, and bisects toward the steepest change of overlap in it.
 */
final class ContinuityLaws {
    /** Steps of 1%. They span a factor of 1.9. */
    private static final int STEPS = 64;

    private ContinuityLaws() {}

    static Optional<Breach> oneMoreBody(Choices choices, Rig rig) {
        Pack.Kind kind = choices.oneOf("pack", List.of(Pack.Kind.values()));
        // With fewer bodies, one more is no small change.
        int fewest = choices.count(20, Math.min(100, kind.mostBodies));
        int most = 3 * fewest;
        Pack pack = Pack.of(kind, choices, most);
        IntFunction<Scene> scenes = more -> pack.scene(new Pack.Load(numbers(fewest + more), fewest, 1, 1));
        return steepest(rig, scenes, most - fewest, "the same scene without its last numbered body");
    }

    static Optional<Breach> onePercent(Choices choices, Rig rig) {
        Pack.Kind kind = choices.oneOf("pack", List.of(Pack.Kind.values()));
        int count = choices.count(10, Math.min(150, kind.mostBodies));
        Pack pack = Pack.of(kind, choices, count);
        boolean heavier = choices.flag("mass grows", 0.5);
        double base = heavier && kind != Pack.Kind.PRESS ? choices.massRatio("starting mass", 1, 20) : 1;
        IntFunction<Scene> scenes = steps -> {
            double factor = Choices.rounded(base * StrictMath.pow(1.01, steps), 5);
            return pack.scene(new Pack.Load(numbers(count), count, heavier ? factor : 1, heavier ? 1 : factor));
        };
        String weighed = kind == Pack.Kind.PRESS ? "the lid" : "every third body";
        return steepest(
                rig,
                scenes,
                STEPS,
                "the same scene with 1% less " + (heavier ? "mass in " + weighed : "steering speed or gravity"));
    }

    private static Optional<Breach> steepest(Rig rig, IntFunction<Scene> scenes, int last, String relation) {
        int low = 0;
        int high = last;
        while (change(rig, scenes, low, high) > 1) {
            if (high == low + 1) {
                // One odd scene among its neighbours is chaos. Past a threshold the change lasts.
                boolean lasts = change(rig, scenes, Math.max(0, low - 1), Math.min(last, high + 1)) > 1;
                return lasts
                        ? Twins.compare(
                                rig,
                                new Twins.Subject(scenes.apply(low), true),
                                scenes.apply(high),
                                Frame.SAME,
                                relation)
                        : Optional.empty();
            }
            int middle = (low + high) / 2;
            if (change(rig, scenes, low, middle) > change(rig, scenes, middle, high)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return Optional.empty();
    }

    /** The change of overlap between two of the scenes. Above 1, a player would see it. */
    private static double change(Rig rig, IntFunction<Scene> scenes, int from, int to) {
        double before = rig.run(scenes.apply(from)).overlap();
        return Math.abs(rig.run(scenes.apply(to)).overlap() - before) / Twins.visibleChange(before);
    }

    private static List<Integer> numbers(int count) {
        return IntStream.range(0, count).boxed().toList();
    }
}
