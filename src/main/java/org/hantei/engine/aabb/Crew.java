package org.hantei.engine.aabb;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered jobs on several threads and waits for them all. A step hands out work twenty times in a millisecond,
 * too often to sleep in between, so helpers spin for a moment first. The JDK's pools allocate for every task.
 */
final class Crew {
    private static final int SPINS_BEFORE_YIELD = 2_000;
    private static final long NANOS_BEFORE_SLEEP = 2_000_000;

    private final int size;
    private final List<Thread> helpers = new ArrayList<>();
    private final AtomicInteger busy = new AtomicInteger();
    private final AtomicInteger round = new AtomicInteger();
    private volatile boolean closed;
    private volatile @Nullable Throwable failure;
    private IntConsumer job = number -> {};
    private int jobCount;

    Crew(int size) {
        this.size = size;
    }

    int size() {
        return size;
    }

    /** Jobs must not write to what another job reads. */
    void forEach(int count, IntConsumer newJob) {
        job = newJob;
        jobCount = count;
        if (size == 1 || count <= 1) {
            runJobs(0, count);
            return;
        }
        hireHelpers();
        busy.set(size);
        round.incrementAndGet();
        for (int i = 0; i < helpers.size(); i++) {
            LockSupport.unpark(helpers.get(i));
        }
        doShare(0);
        for (int spins = 0; busy.get() > 0; spins++) {
            pause(spins);
        }
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            throw thrown instanceof IllegalStateException explained
                    ? explained
                    : new IllegalStateException(thrown.toString(), thrown);
        }
    }

    void close() {
        closed = true;
        helpers.forEach(LockSupport::unpark);
    }

    private void hireHelpers() {
        while (helpers.size() < size - 1) {
            int member = helpers.size() + 1;
            int lastRound = round.get();
            Thread helper = new Thread(() -> serve(member, lastRound), "hantei-aabb-" + member);
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
    }

    private void serve(int member, int lastRound) {
        for (int done = lastRound; awaitRoundAfter(done); done++) {
            doShare(member);
        }
    }

    private boolean awaitRoundAfter(int done) {
        long idleSince = System.nanoTime();
        for (int spins = 0; round.get() == done && !closed; spins++) {
            if (spins > SPINS_BEFORE_YIELD && System.nanoTime() - idleSince > NANOS_BEFORE_SLEEP) {
                LockSupport.park();
            } else {
                pause(spins);
            }
        }
        return !closed;
    }

    /** A member always gets the same run of jobs, so its data stays in its own core's cache. */
    private void doShare(int member) {
        try {
            runJobs(jobCount * member / size, jobCount * (member + 1) / size);
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
        } finally {
            busy.decrementAndGet();
        }
    }

    private void runJobs(int from, int to) {
        for (int number = from; number < to; number++) {
            job.accept(number);
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // With more threads than cores, the one with work must get to run.
    private static void pause(int spins) {
        if (spins < SPINS_BEFORE_YIELD) {
            Thread.onSpinWait();
        } else {
            Thread.yield();
        }
    }
}
