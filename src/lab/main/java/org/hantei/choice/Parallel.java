package org.hantei.choice;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.hantei.experiment.Progress;

/** Does work on several threads, while the caller's thread reports its progress. */
final class Parallel {
    private static final int STEPS = 100;
    private static final int POLL_MILLIS = 20;

    private final int threads;
    private final Progress progress;
    private final LongAdder ticks = new LongAdder();

    Parallel(int threads, Progress progress) {
        this.threads = threads;
        this.progress = progress;
    }

    /** Any thread may call this. */
    void countTick() {
        ticks.increment();
    }

    /** A search may need more ticks than expected, so the bar slows down as it fills. */
    <T> void forEach(String task, List<T> items, long expectedTicksEach, Consumer<T> work) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            ticks.reset();
            List<Future<?>> futures = items.stream()
                    .<Future<?>>map(item -> pool.submit(() -> work.accept(item)))
                    .toList();
            pool.shutdown();
            progress.begin(task, STEPS);
            for (int shown = 0; !pool.awaitTermination(POLL_MILLIS, TimeUnit.MILLISECONDS); ) {
                double done = Math.max(
                        (double) futures.stream().filter(Future::isDone).count() / items.size(),
                        Math.tanh(ticks.doubleValue() / (double) (expectedTicksEach * items.size())));
                for (; shown < Math.min(STEPS - 1, done * STEPS); shown++) {
                    progress.advance();
                }
            }
            for (Future<?> future : futures) {
                future.get();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
        } finally {
            pool.shutdownNow();
        }
    }
}
