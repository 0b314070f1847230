package org.hantei.plugin;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/** Runs somebody else's code on a thread of its own, so that a call that never returns fails only its caller. */
public final class Watchdog implements AutoCloseable {
    public static final String THREAD_NAME = "hantei-plug-in";

    /** A call that waits without working gets this many times as long. */
    private static final int WAIT_FACTOR = 10;

    private static final long POLL_MILLIS = 100;

    private final Duration mostWork;
    private final Function<StackTraceElement[], String> place;
    private final ExecutorService executor;
    private volatile Thread thread = Thread.currentThread();

    /**
     * Starts no thread until the first call.
     *
     * @param mostWork by the thread's own clock, so that a busy machine fails nobody
     * @param place names the line that a stuck call has reached
     */
    public Watchdog(Duration mostWork, Function<StackTraceElement[], String> place) {
        this.mostWork = mostWork;
        this.place = place;
        executor = Executors.newSingleThreadExecutor(work -> {
            Thread made = new Steps.CountingThread(work, THREAD_NAME);
            made.setDaemon(true);
            thread = made;
            return made;
        });
    }

    /** A call that runs out of time closes the watchdog, and throws an {@link IllegalStateException} that says where. */
    public <T> T call(Callable<T> code) throws ExecutionException {
        try {
            return await(executor.submit(code));
        } catch (InterruptedException interrupted) {
            close();
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private <T> T await(Future<T> result) throws ExecutionException, InterruptedException {
        Duration longestWait = mostWork.multipliedBy(WAIT_FACTOR);
        long began = System.nanoTime();
        for (long workBefore = -1; ; workBefore = workBefore < 0 ? workSoFar() : workBefore) {
            try {
                return result.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                boolean overworked = workBefore >= 0 && workSoFar() - workBefore > mostWork.toNanos();
                if (overworked || System.nanoTime() - began > longestWait.toNanos()) {
                    String reached = place.apply(thread.getStackTrace());
                    close();
                    stopIfStillRunning();
                    throw new IllegalStateException(
                            reached + " was still running after " + (overworked ? mostWork : longestWait).toSeconds()
                                    + " s; look for a loop that never ends",
                            stillRunning);
                }
            }
        }
    }

    private long workSoFar() {
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
    }

    /** A loop that ignores the interrupt would keep a core busy. All that its thread works on is being thrown away. */
    @SuppressWarnings("deprecation")
    private void stopIfStillRunning() throws InterruptedException {
        boolean javaCanStopThreads = Runtime.version().feature() < 20;
        if (!executor.awaitTermination(POLL_MILLIS, TimeUnit.MILLISECONDS) && javaCanStopThreads) {
            thread.stop();
        }
    }

    public boolean isClosed() {
        return executor.isShutdown();
    }

    @Override
    public void close() {
        executor.shutdownNow();
    }
}
