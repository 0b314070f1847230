package org.hantei.experiment;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import org.hantei.sim.Simulation;

/**
 * Compares one thread's CPU time with wall time, tick by tick. It takes the time that the thread was kept off the
 * processor out of a tick's times, and tells whether other programs were competing for it.
 */
final class CpuClock {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** The machine is busy if the thread runs for less than this part of the time. */
    private static final double LEAST_SHARE = 0.8;

    /** A shorter gap between the clocks comes from reading them, and not from the scheduler. */
    private static final long SHORTEST_GAP_NANOS = 100_000;

    /** Several time slices of any scheduler, and several ticks of the coarsest CPU clock, which has 15.6 ms. */
    private static final Duration PROBE = Duration.ofMillis(120);

    private final long createdAt = System.nanoTime();
    private final Duration processCpuAtStart = processCpu();
    /** The laps in which the thread chose to wait, for an engine that works on another thread or in another process. */
    private long waitingLaps;

    private long laps;
    private long waitsSeen = waits();
    private long lastWall;
    private long lastCpu;
    private long lapWall;
    private long lapCpu;
    private long totalWall;
    private long totalCpu;

    CpuClock() {
        restart();
    }

    /** Starts a lap now. */
    void restart() {
        lastWall = System.nanoTime();
        lastCpu = THREADS.getCurrentThreadCpuTime();
    }

    /** Ends the lap that holds the simulation's last tick, and starts the next. */
    void lap(Simulation simulation) {
        long wall = lastWall;
        long cpu = lastCpu;
        restart();
        lapWall = lastWall - wall;
        lapCpu = lastCpu - cpu;
        laps++;
        if (simulation.selfTimed().isPresent() || (lapWall - lapCpu >= SHORTEST_GAP_NANOS && hasWaited())) {
            waitingLaps++;
            lapCpu = lapWall;
        }
        totalWall += lapWall;
        totalCpu += lapCpu;
    }

    private boolean hasWaited() {
        long before = waitsSeen;
        waitsSeen = waits();
        return waitsSeen != before;
    }

    private static long waits() {
        return THREADS.getThreadInfo(Thread.currentThread().getId()).getWaitedCount();
    }

    /** A wall time from within the last lap, without the time for which the thread was not running. */
    long running(long nanos) {
        return running(nanos, lapWall, lapCpu);
    }

    /** A gap longer than the interval fell at least partly outside it. A coarse CPU clock can read zero for a lap. */
    static long running(long nanos, long lapWall, long lapCpu) {
        long gap = lapWall - lapCpu;
        if (gap < SHORTEST_GAP_NANOS || lapCpu == 0) {
            return nanos;
        }
        return gap < nanos ? nanos - gap : Math.min(nanos, lapCpu);
    }

    /** The CPU time of all laps. */
    Duration spent() {
        return Duration.ofNanos(totalCpu);
    }

    /** Whether other programs took the processor. Hantei's own threads, such as the JIT compiler's, do not count. */
    boolean machineWasBusy() {
        boolean lapsTellNothing = waitingLaps > laps / 10 || totalWall < PROBE.toNanos();
        double share = lapsTellNothing ? probe() : (double) totalCpu / totalWall;
        double cores = (double) processCpu().minus(processCpuAtStart).toNanos() / (System.nanoTime() - createdAt);
        return isBusy(share, cores / Runtime.getRuntime().availableProcessors());
    }

    static boolean isBusy(double threadShare, double processShareOfAllCores) {
        return threadShare < LEAST_SHARE && processShareOfAllCores < LEAST_SHARE;
    }

    /** Spins for a moment, and returns the part of it for which the thread ran. */
    private static double probe() {
        long cpu = THREADS.getCurrentThreadCpuTime();
        long start = System.nanoTime();
        while (System.nanoTime() - start < PROBE.toNanos()) {
            Thread.onSpinWait();
        }
        return (double) (THREADS.getCurrentThreadCpuTime() - cpu) / (System.nanoTime() - start);
    }

    private static Duration processCpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
