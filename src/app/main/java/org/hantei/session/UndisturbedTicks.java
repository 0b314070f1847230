package org.hantei.session;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.BitSet;
import java.util.List;
import org.hantei.results.TickSample;

/** Notes which of a lane's ticks kept the processor throughout. Drawing and collections can take it away in mid-step. */
final class UndisturbedTicks {
    /** The part of a tick for which its thread must have been running. */
    private static final double LEAST_SHARE = 0.97;
    /** A larger share than this comes from a thread's clock that is too coarse to tell. */
    private static final double MOST_SHARE = 2;

    private static final int FEWEST = 5;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final BitSet ticks = new BitSet();

    /** Runs some work, and returns the part of its time for which the calling thread was running. */
    private static double runningShare(Runnable work) {
        long workedBefore = THREADS.getCurrentThreadCpuTime();
        long start = System.nanoTime();
        work.run();
        double elapsed = (double) (System.nanoTime() - start);
        return (double) (THREADS.getCurrentThreadCpuTime() - workedBefore) / elapsed;
    }

    private static boolean isUndisturbed(double share) {
        return share >= LEAST_SHARE && share <= MOST_SHARE;
    }

    /** Runs one tick, on the calling thread. */
    void watch(int tick, Runnable work) {
        ticks.set(tick, isUndisturbed(runningShare(work)));
    }

    /** An engine that waits for other threads has hardly any undisturbed ticks, and is timed on all. */
    List<TickSample> amongLast(int count, List<TickSample> samples) {
        int first = Math.max(0, samples.size() - count);
        BitSet chosen = ticks.get(first, samples.size());
        return chosen.cardinality() < FEWEST
                ? List.copyOf(samples.subList(first, samples.size()))
                : chosen.stream().mapToObj(tick -> samples.get(first + tick)).toList();
    }
}
