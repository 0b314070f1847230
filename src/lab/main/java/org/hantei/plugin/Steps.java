package org.hantei.plugin;

import java.util.concurrent.atomic.LongAdder;

/**
 * Counts the work of a student's code: one step for each turn of a loop and each call of one of its methods or lambdas,
 * and a part of a step for each element of its {@link LibraryWork}. {@link StepCalls} puts the calls into the code.
 * Public because that code is in another package.
 */
public final class Steps {
    /** The library is quicker than a loop, and a large empty grid should not use up a small crowd's steps. */
    private static final int ELEMENTS_PER_STEP = 16;

    /** Work on threads that the student's code started or borrowed, as a parallel stream does, in elements. */
    private static final LongAdder ON_OTHER_THREADS = new LongAdder();

    /** A thread with its own count, so that two panes that run one class do not count each other's steps. */
    static final class CountingThread extends Thread {
        private long elements;

        CountingThread(Runnable work, String name) {
            super(work, name);
        }
    }

    private Steps() {}

    public static void take() {
        goThrough(ELEMENTS_PER_STEP);
    }

    /** Also ends the code if its thread is interrupted, because Java cannot stop a thread from outside. */
    static void goThrough(int elements) {
        Thread thread = Thread.currentThread();
        if (thread.isInterrupted()) {
            throw new Error("interrupted");
        }
        if (thread instanceof CountingThread counting) {
            counting.elements += elements;
        } else {
            ON_OTHER_THREADS.add(elements);
        }
    }

    /** Runs the code on this thread, which must be a {@link Watchdog}'s, and returns the steps that it took. */
    public static long takenBy(Runnable code) {
        CountingThread thread = (CountingThread) Thread.currentThread();
        long before = thread.elements + ON_OTHER_THREADS.sum();
        code.run();
        return (thread.elements + ON_OTHER_THREADS.sum() - before) / ELEMENTS_PER_STEP;
    }
}
