package org.hantei.choice;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.hantei.experiment.Progress;

/** Does work that measures no time on several threads, while the caller's thread reports progress. */
record Parallel(int threads, Progress progress) {
    private static final int STEPS = 100;
    private static final int POLL_MILLIS = 50;

    /** Progress is the part of the items done, or of the time to the deadline passed, whichever is more. */
    <T, R> List<R> map(String task, List<T> items, Deadline deadline, Function<T, R> work) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Future<R>> futures = items.stream()
                    .map(item -> pool.submit(() -> work.apply(item)))
                    .toList();
            pool.shutdown();
            progress.begin(task, STEPS);
            double allowed = Math.max(1, deadline.remaining().toMillis());
            for (int shown = 0; !pool.awaitTermination(POLL_MILLIS, TimeUnit.MILLISECONDS); ) {
                double done = Math.max(
                        (double) futures.stream().filter(Future::isDone).count() / futures.size(),
                        1 - deadline.remaining().toMillis() / allowed);
                if (shown < Math.min(STEPS - 1, done * STEPS)) {
                    progress.advance();
                    shown++;
                }
            }
            List<R> results = new ArrayList<>();
            for (Future<R> future : futures) {
                results.add(future.get());
            }
            return results;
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
