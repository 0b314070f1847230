package org.hantei.law;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Environment;
import org.hantei.experiment.Progress;
import org.hantei.plugin.Sandbox;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;

/**
 * Tests engines against laws. Scenes are generated and judged here, and run in child JVMs, so that a hang or a crash
 * costs one scene.
 *
 * @param laws each at most once
 * @param scenes how many for each law, or null for each law's usual number
 * @param limit the time that a small scene may take. A large one gets a multiple of it
 */
public record Laws(List<Law> laws, @Nullable Integer scenes, long seed, Duration limit) {
    public static final Duration USUAL_LIMIT = Duration.ofSeconds(10);
    public static final Laws USUAL = new Laws(List.of(Law.values()), null, Setup.DEFAULT_SEED, USUAL_LIMIT);

    /** Child JVMs for one engine. Each has to compile the engine again, so more gain little. */
    private static final int MOST_LANES = 4;

    /** Hears of each result when it is finished, on any thread. */
    @FunctionalInterface
    public interface Listener {
        /** {@code engine} is the entrant's index. */
        void finished(Law law, int engine, LawCard.Result result);
    }

    public LawCard run(List<Entrant> entrants, Progress progress) {
        return run(entrants, progress, (law, engine, result) -> {});
    }

    public LawCard run(List<Entrant> entrants, Progress progress, Listener listener) {
        progress.begin(
                "laws",
                entrants.size()
                        * laws.stream().mapToLong(law -> scenesOf(law) + 1).sum());
        Object lock = new Object();
        Runnable advance = () -> {
            synchronized (lock) {
                progress.advance();
            }
        };
        int cores = Runtime.getRuntime().availableProcessors();
        int lanes = Math.max(1, Math.min(MOST_LANES, cores / 2 / entrants.size()));
        LawCard.Result[][] results = new LawCard.Result[laws.size()][entrants.size()];
        List<String> fileTags = fileTags(entrants);
        // The laws with small scenes go first, so that the window has something to show at once.
        List<Law> quickFirst = laws.stream()
                .sorted(Comparator.comparingInt(law -> -law.usualScenes))
                .toList();
        List<Runnable> jobs = new ArrayList<>();
        for (int index = 0; index < entrants.size(); index++) {
            int engine = index;
            Entrant entrant = entrants.get(engine);
            Queue<Law> waiting = new ConcurrentLinkedQueue<>(quickFirst);
            jobs.addAll(Collections.<Runnable>nCopies(lanes, () -> {
                try (Sandbox sandbox = new Sandbox(entrant.engine(), limit)) {
                    Judge judge = new Judge(
                            entrant,
                            new Examiner(entrant.label(), Scope.of(entrant), sandbox::ask),
                            fileTags.get(engine),
                            advance);
                    for (Law law = waiting.poll(); law != null; law = waiting.poll()) {
                        int row = laws.indexOf(law);
                        results[row][engine] = judge.judge(law, seed, scenesOf(law));
                        listener.finished(law, engine, results[row][engine]);
                    }
                }
            }));
        }
        // A thread mostly waits for its child, and a child now and then for its thread.
        runAll(jobs, cores + 1);
        return new LawCard(
                LawCard.VERSION,
                seed,
                entrants.stream().map(Entrant::label).toList(),
                IntStream.range(0, laws.size())
                        .mapToObj(row -> rowOf(laws.get(row), List.of(results[row])))
                        .toList(),
                Environment.current());
    }

    private static LawCard.Row rowOf(Law law, List<LawCard.Result> results) {
        return new LawCard.Row(law.label(), law.kind(), law.statement(), results);
    }

    private int scenesOf(Law law) {
        return scenes == null ? law.usualScenes : scenes;
    }

    /** A different part of a file name for each entrant, even where case does not count. */
    private static List<String> fileTags(List<Entrant> entrants) {
        List<String> tags = new ArrayList<>();
        for (Entrant entrant : entrants) {
            String plain = entrant.label().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
            String tag = plain.substring(0, Math.min(80, plain.length()));
            while (tags.contains(tag)) {
                tag += "-" + (tags.size() + 1);
            }
            tags.add(tag);
        }
        return tags;
    }

    private static void runAll(List<Runnable> jobs, int threads) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<?> job : jobs.stream().map(pool::submit).toList()) {
                job.get();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
        } finally {
            pool.shutdownNow();
        }
    }
}
