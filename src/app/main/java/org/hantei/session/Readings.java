package org.hantei.session;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hantei.results.TickSample;
import org.hantei.scene.Scene;
import org.hantei.text.Text;

/** A lane's live numbers, as the window shows them. */
public final class Readings {
    static final int STEP_TICKS = 2 * Scene.TICKS_PER_SECOND;
    private static final int OVERLAP_TICKS = Scene.TICKS_PER_SECOND / 4;

    private Readings() {}

    /** The mean, because a median would hide work that only some ticks do. */
    public static OptionalDouble stepMillis(Lane.Picture lane) {
        return lane.timed().stream().mapToDouble(TickSample::stepMillis).average();
    }

    public static OptionalDouble boxTests(Lane.Picture lane) {
        return lane.last(STEP_TICKS, TickSample::boxTests).average();
    }

    public static OptionalDouble searchMillis(Lane.Picture lane) {
        return undisturbed(lane.last(STEP_TICKS, TickSample::broadphaseMillis).toArray());
    }

    /**
     * The tenth percentile, which is a search that nothing interrupted. Drawing interrupts most long searches and few
     * short ones, so a median would flatter the faster. Where some ticks make no search, it is the mean.
     */
    private static OptionalDouble undisturbed(double[] millis) {
        return DoubleStream.of(millis).anyMatch(each -> each == 0)
                ? DoubleStream.of(millis).average()
                : DoubleStream.of(millis).sorted().skip(millis.length / 10).findFirst();
    }

    public static String stepText(Lane.Picture lane) {
        return stepMillis(lane).stream().mapToObj(Text::figure).findFirst().orElse("-");
    }

    public static String overlapText(Lane.Picture lane) {
        return lane.last(OVERLAP_TICKS, TickSample::overlapP99).average().stream()
                .mapToObj(depth -> Text.fixed(depth, 2))
                .findFirst()
                .orElse("-");
    }

    /**
     * Two lanes compared in words.
     *
     * @param reason what else was measured that explains the headline, or nothing
     */
    public record Gap(String headline, String reason) {}

    /**
     * A student's broadphase is compared with the next lane by its steps. Where all count and time their searches
     * for pairs, the first two are compared by those. Otherwise the slowest and the fastest are, by their steps.
     */
    public static Optional<Gap> gap(List<Lane.Picture> lanes, List<PaneTitle> titles) {
        return lanes.size() > 1
                        && lanes.get(0).marking() != null
                        && lanes.get(0).failure() == null
                ? gapInTests(lanes, titles)
                : gapInTime(lanes, titles);
    }

    private static Optional<Gap> gapInTests(List<Lane.Picture> lanes, List<PaneTitle> titles) {
        double mine = boxTests(lanes.get(0)).orElse(0);
        double theirs = boxTests(lanes.get(1)).orElse(0);
        if (mine == 0 || theirs == 0) {
            return Optional.empty();
        }
        return Optional.of(new Gap(
                titles.get(0).name() + " takes " + Text.count(Math.round(mine)) + " steps a tick, and "
                        + titles.get(1).name() + " makes " + Text.count(Math.round(theirs)) + " box tests",
                "A step is a turn of a loop or a call in your code. Compare the shapes of the lower curves: a straight"
                        + " line is O(n). Your times include the counting."));
    }

    private static Optional<Gap> gapInTime(List<Lane.Picture> lanes, List<PaneTitle> titles) {
        boolean searches = lanes.stream()
                .allMatch(lane -> lane.failure() != null
                        || (boxTests(lane).isPresent() && searchMillis(lane).isPresent()));
        ToDoubleFunction<Integer> step = lane -> stepMillis(lanes.get(lane)).orElse(0);
        ToDoubleFunction<Integer> cost =
                searches ? lane -> searchMillis(lanes.get(lane)).orElse(0) : step;
        List<Integer> bySpeed = IntStream.range(0, lanes.size())
                .boxed()
                .filter(lane -> cost.applyAsDouble(lane) > 0)
                .limit(searches ? 2 : lanes.size())
                .sorted(Comparator.comparingDouble(cost))
                .toList();
        if (bySpeed.size() < 2) {
            return Optional.empty();
        }
        int fast = bySpeed.get(0);
        int slow = bySpeed.get(bySpeed.size() - 1);
        return Optional.of(new Gap(
                titles.get(slow).name() + " takes " + times(cost.applyAsDouble(slow) / cost.applyAsDouble(fast))
                        + " as long as " + titles.get(fast).name() + (searches ? " to find its pairs" : " for a step"),
                testsCompared(
                                boxTests(lanes.get(slow)).orElse(0),
                                boxTests(lanes.get(fast)).orElse(0))
                        + (searches
                                ? "The whole step, which also moves and solves, takes "
                                        + times(step.applyAsDouble(slow) / step.applyAsDouble(fast)) + " as long."
                                : "")));
    }

    private static String testsCompared(double slow, double fast) {
        return slow == 0 || fast == 0
                ? ""
                : "It makes " + Text.count(Math.round(slow)) + " box tests a tick against "
                        + Text.count(Math.round(fast)) + ". ";
    }

    private static String times(double ratio) {
        return (ratio < 9.95 ? Text.fixed(ratio, 1) : Text.count(Math.round(ratio))) + " times";
    }
}
