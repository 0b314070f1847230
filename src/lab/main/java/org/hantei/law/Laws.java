package org.hantei.law;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import org.hantei.engine.BodyDef;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.Support;
import org.hantei.experiment.Environment;
import org.hantei.experiment.Progress;
import org.hantei.plugin.Sandbox;
import org.hantei.referee.Runner;
import org.hantei.scene.yaml.SceneWriter;
import org.hantei.sim.Setup;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Tests engines against laws. Scenes are generated and judged here, and run in child JVMs, so that a hang or a crash
 * costs one scene.
 *
 * @param scenes how many for each law, or null for each law's usual number
 * @param limit the time that a small scene may take. A large one gets a multiple of it
 */
public record Laws(List<Law> laws, @Nullable Integer scenes, long seed, Duration limit) {
    public static final Duration USUAL_LIMIT = Duration.ofSeconds(10);
    public static final Laws USUAL = new Laws(List.of(Law.values()), null, Setup.DEFAULT_SEED, USUAL_LIMIT);

    /** The work that shrinking one failure may take, in bodies times ticks. */
    static final long SHRINKING_WORK = 150_000;

    /** Child JVMs for one engine. Each has to compile the engine again, so more gain little. */
    private static final int MOST_LANES = 4;

    /** A clear failure first, and of those the cheapest to run. */
    private static final Comparator<Examiner.Outcome> BEST_TO_SHRINK =
            Comparator.comparingDouble(Examiner.Outcome::clarity).reversed().thenComparingLong(Examiner.Outcome::work);

    public LawCard run(List<Entrant> entrants, Progress progress) {
        return run(entrants, progress, (law, result) -> {});
    }

    /** {@code report} gets each result as it is finished. It and {@code progress} are called from one thread at a time. */
    public LawCard run(List<Entrant> entrants, Progress progress, BiConsumer<Law, LawCard.Result> report) {
        progress.begin(
                "laws",
                (long) entrants.size()
                        * laws.stream().mapToLong(law -> scenesOf(law) + 1).sum());
        Object lock = new Object();
        Runnable advance = () -> {
            synchronized (lock) {
                progress.advance();
            }
        };
        int cores = Runtime.getRuntime().availableProcessors();
        int lanes = Math.max(1, Math.min(MOST_LANES, cores / 2 / entrants.size()));
        List<Map<Law, LawCard.Result>> columns = new ArrayList<>();
        List<Callable<@Nullable Void>> jobs = new ArrayList<>();
        List<String> fileTags = fileTags(entrants);
        for (int index = 0; index < entrants.size(); index++) {
            Entrant entrant = entrants.get(index);
            String fileTag = fileTags.get(index);
            Map<Law, LawCard.Result> column = new ConcurrentHashMap<>();
            columns.add(column);
            Queue<Law> waiting = new ConcurrentLinkedQueue<>(laws);
            jobs.addAll(Collections.nCopies(lanes, () -> {
                try (Sandbox sandbox = new Sandbox(entrant.engine(), limit)) {
                    Examiner examiner = new Examiner(entrant.label(), Scope.of(entrant), sandbox::ask);
                    for (Law law = waiting.poll(); law != null; law = waiting.poll()) {
                        LawCard.Result result = judge(law, entrant, examiner, fileTag, advance);
                        column.put(law, result);
                        synchronized (lock) {
                            report.accept(law, result);
                        }
                    }
                }
                return null;
            }));
        }
        runAll(jobs, cores + 1);
        return new LawCard(
                LawCard.VERSION,
                seed,
                entrants.stream().map(Entrant::label).toList(),
                laws.stream()
                        .map(law -> new LawCard.Row(
                                law.label(),
                                law.kind.title,
                                law.statement,
                                columns.stream()
                                        .map(column -> Objects.requireNonNull(column.get(law)))
                                        .toList()))
                        .toList(),
                Environment.current());
    }

    LawCard.Result judge(Law law, Entrant entrant, Examiner examiner, String fileTag, Runnable advance) {
        List<String> lacking = featuresAt(Support.UNSUPPORTED, law, entrant);
        String skipped = entrant.engine()
                .unavailableBecause()
                .orElse(
                        lacking.isEmpty()
                                ? null
                                : Runner.whoLacks(entrant) + " does not support " + Text.list(lacking, "or"));
        int held = 0;
        Examiner.Outcome best = null;
        for (int number = 0; number < scenesOf(law); number++) {
            if (skipped == null) {
                Examiner.Outcome outcome = examiner.test(new Recipe(law, seed, number));
                if (outcome.held()) {
                    held++;
                } else if (best == null || BEST_TO_SHRINK.compare(outcome, best) < 0) {
                    best = outcome;
                }
            }
            advance.run();
        }
        String name = null;
        String observed = null;
        String text = null;
        if (best != null) {
            Examiner.Outcome smallest = Shrinker.shrink(examiner, best, SHRINKING_WORK);
            Breach breach = Objects.requireNonNull(smallest.breach());
            List<String> missed = smallest.lostJvm() ? List.of() : examiner.missedIn(breach);
            name = law.label() + "-" + fileTag;
            observed = missed.isEmpty()
                    ? breach.basis()
                    : "On " + entrant.label() + ", " + String.join("; ", missed) + ". " + breach.basis();
            text = SceneWriter.write(Sketch.described(breach.scene(), name, law.statement + " " + observed), Map.of());
        }
        advance.run();
        return new LawCard.Result(
                entrant.label(),
                entrant.engine().version(),
                skipped == null ? scenesOf(law) : 0,
                held,
                skipped,
                featuresAt(Support.APPROXIMATED, law, entrant),
                name == null ? null : name + ".yaml",
                observed,
                text);
    }

    private int scenesOf(Law law) {
        return scenes == null ? law.usualScenes : scenes;
    }

    /** The laws ask for rotation only in order to give bodies a fixed angle. */
    private static List<String> featuresAt(Support level, Law law, Entrant entrant) {
        BodyDef turned = Sketch.wall(0, 0, 1, 1).withAngle(1);
        return law.needs().stream()
                .filter(feature -> level
                        == (feature == Feature.ROTATION ? entrant.support(feature, turned) : entrant.support(feature)))
                .map(Feature::label)
                .toList();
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

    private static void runAll(List<Callable<@Nullable Void>> jobs, int threads) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<@Nullable Void> job : pool.invokeAll(jobs)) {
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
