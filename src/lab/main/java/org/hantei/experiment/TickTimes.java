package org.hantei.experiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hantei.referee.RunResult;

/**
 * What each measured tick took in each round. A tick does the same work in every round, so percentiles are taken over
 * each tick's middle time: a spike that the work causes stays in, and a moment lost to another program does not.
 */
final class TickTimes {
    /** A tick that took this many times its own best was stalled. */
    private static final double STALL = 2;

    private final int ticks;
    private final List<float[]> rounds = new ArrayList<>();

    TickTimes(int ticks) {
        this.ticks = ticks;
    }

    void startRound() {
        float[] uncounted = new float[ticks];
        Arrays.fill(uncounted, Float.NaN);
        rounds.add(uncounted);
    }

    /** The first measured tick is number 0. No time is taken as 0, so that a ratio is always finite. */
    void set(int tick, long nanos) {
        rounds.get(rounds.size() - 1)[tick] = Math.max(1, nanos) / 1e6f;
    }

    int rounds() {
        return rounds.size();
    }

    RunResult.Millis summary() {
        double[] typical = IntStream.range(0, ticks)
                .mapToObj(tick -> counted(rounds.stream().mapToDouble(round -> round[tick]))
                        .sorted()
                        .toArray())
                .filter(times -> times.length > 0)
                .mapToDouble(TickTimes::typical)
                .sorted()
                .toArray();
        return new RunResult.Millis(
                counted(rounds.stream().flatMapToDouble(round -> stretch(round, 0, ticks)))
                        .average()
                        .orElseThrow(),
                percentile(typical, 0.5),
                percentile(typical, 0.99));
    }

    /** Each round's total, or for a lone round, the totals of up to {@code stretches} parts of it. */
    double[] totals(int stretches) {
        if (rounds.size() > 1) {
            return rounds.stream()
                    .mapToDouble(round -> counted(stretch(round, 0, ticks)).sum())
                    .toArray();
        }
        return IntStream.range(0, stretches)
                .mapToDouble(part -> counted(
                                stretch(rounds.get(0), ticks * part / stretches, ticks * (part + 1) / stretches))
                        .sum())
                .filter(total -> total > 0)
                .toArray();
    }

    private static double typical(double[] sorted) {
        return percentile(
                DoubleStream.of(sorted)
                        .filter(time -> time <= STALL * sorted[0])
                        .toArray(),
                0.5);
    }

    private static DoubleStream stretch(float[] round, int from, int to) {
        return IntStream.range(from, to).mapToDouble(tick -> round[tick]);
    }

    private static DoubleStream counted(DoubleStream times) {
        return times.filter(time -> !Double.isNaN(time));
    }

    private static double percentile(double[] sorted, double part) {
        return sorted[(int) Math.ceil(part * sorted.length) - 1];
    }
}
