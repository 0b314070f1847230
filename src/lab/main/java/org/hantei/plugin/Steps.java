package org.hantei.plugin;

import java.util.concurrent.atomic.LongAdder;

/**
 * Counts the work of a student's code: one step for each turn of a loop, and for each call of one of its methods or
 * lambdas. {@link StepCalls} puts the calls into the code. Public because that code is in another package.
 */
public final class Steps {
    /** Steps on threads that the student's code started or borrowed, as a parallel stream does. */
    private static final LongAdder ON_OTHER_THREADS = new LongAdder();

    /** A thread with its own count, so that two panes that run one class do not count each other's steps. */
    static final class CountingThread extends Thread {
        private long steps;

        CountingThread(Runnable work, String name) {
            super(work, name);
        }
    }

    private Steps() {}

    /** Also ends the code if its thread is interrupted, because Java cannot stop a thread from outside. */
    public static void take() {
        Thread thread = Thread.currentThread();
        if (thread.isInterrupted()) {
            throw new Error("interrupted");
        }
        if (thread instanceof CountingThread counting) {
            counting.steps++;
        } else {
            ON_OTHER_THREADS.increment();
        }
    }

    /** Runs the code on this thread, which must be a {@link Watchdog}'s, and returns the steps that it took. */
    public static long takenBy(Runnable code) {
        CountingThread thread = (CountingThread) Thread.currentThread();
        long before = thread.steps + ON_OTHER_THREADS.sum();
        code.run();
        return thread.steps + ON_OTHER_THREADS.sum() - before;
    }
}
