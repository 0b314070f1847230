package org.hantei.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered jobs on several threads and waits for them all. A step hands out work twenty times in a millisecond,
 * too often to sleep in between, so workers spin for a moment first. The JDK's pools allocate for every task.
 */
final class WorkerPool implements Workers {
    private static final int SPINS_BEFORE_YIELD = 2_000;
    private static final long NANOS_BEFORE_SLEEP = 2_000_000;

    /** Keeps the members' runs on different cache lines. */
    private static final int LONGS_APART = 16;

    private static final int NONE = -1;

    private final int size;
    private final List<Thread> workers = new ArrayList<>();
    private final AtomicInteger busy = new AtomicInteger();
    private final AtomicInteger round = new AtomicInteger();
    /** The jobs that each member has left: the first in the low half, and the end in the high half. */
    private final AtomicLongArray runs;

    private volatile boolean closed;
    private volatile @Nullable Throwable failure;
    private IntConsumer job = number -> {};

    WorkerPool(int size) {
        this.size = size;
        runs = new AtomicLongArray(size * LONGS_APART);
    }

    @Override
    public void forEach(int count, IntConsumer newJob) {
        job = newJob;
        if (size == 1 || count <= 1) {
            for (int number = 0; number < count; number++) {
                job.accept(number);
            }
            return;
        }
        startWorkers();
        for (int member = 0; member < size; member++) {
            long end = count * (member + 1L) / size;
            runs.set(member * LONGS_APART, end << Integer.SIZE | (long) count * member / size);
        }
        busy.set(size);
        round.incrementAndGet();
        for (int i = 0; i < workers.size(); i++) {
            LockSupport.unpark(workers.get(i));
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

    @Override
    public void close() {
        closed = true;
        workers.forEach(LockSupport::unpark);
    }

    private void startWorkers() {
        while (workers.size() < size - 1) {
            int member = workers.size() + 1;
            int lastRound = round.get();
            Thread worker = new Thread(() -> serve(member, lastRound), "hantei-aabb-" + member);
            worker.setDaemon(true);
            worker.start();
            workers.add(worker);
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

    /**
     * A member always starts on the same run of jobs, so its data stays in its own core's cache. Then it helps the
     * others, from the far end of theirs.
     */
    private void doShare(int member) {
        try {
            for (int turn = 0; turn < size; turn++) {
                int owner = (member + turn) % size;
                for (int number = take(owner, turn == 0); number != NONE; number = take(owner, turn == 0)) {
                    job.accept(number);
                }
            }
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
        } finally {
            busy.decrementAndGet();
        }
    }

    private int take(int owner, boolean fromFront) {
        while (true) {
            long run = runs.get(owner * LONGS_APART);
            int first = (int) run;
            int end = (int) (run >> Integer.SIZE);
            if (first == end) {
                return NONE;
            }
            if (runs.compareAndSet(owner * LONGS_APART, run, fromFront ? run + 1 : run - (1L << Integer.SIZE))) {
                return fromFront ? first : end - 1;
            }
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
