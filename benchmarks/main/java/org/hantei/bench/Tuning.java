package org.hantei.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.hantei.engine.Engine;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Json;
import org.hantei.plugin.EngineRegistry;
import org.hantei.plugin.Sandbox;
import org.hantei.results.Results;

/**
 * Each engine's settings for each workload: the cheapest that lose no body and keep within the same overlap. They are
 * kept in the results folder, so that a resumed or repeated run times the same settings.
 */
final class Tuning {
    private static final int VERSION = 1;
    private static final Duration LIMIT = Duration.ofMinutes(10);

    /** Each search has a JVM of its own, and a heap as large as this one's. */
    private static final int AT_ONCE = Math.min(2, Runtime.getRuntime().availableProcessors());

    record Saved(int version, double overlapPx, Map<String, TuningRequest.Answer> tuned) {}

    private final EngineRegistry registry;
    private final Path file;
    private final Consumer<String> progress;
    private final Map<String, TuningRequest.Answer> answers = new TreeMap<>();
    private final List<TuningRequest> waiting = new ArrayList<>();

    private Tuning(EngineRegistry registry, Path file, Consumer<String> progress) {
        this.registry = registry;
        this.file = file;
        this.progress = progress;
        if (Files.exists(file)) {
            answers.putAll(
                    Json.read(file, "tuning", "tuned", VERSION, Saved.class).tuned());
        }
    }

    /** The same blocks at their tuned settings. It finds those that the folder does not hold yet, and saves after each. */
    static List<Block> apply(List<Block> blocks, EngineRegistry registry, Path folder, Consumer<String> progress) {
        Tuning tuning = new Tuning(registry, folder.resolve(Results.TUNING_FILE), progress);
        tuning.search(blocks);
        return blocks.stream()
                .map(block -> new Block(block.jobs().stream().map(tuning::tuned).toList(), block.headline()))
                .toList();
    }

    /** Goes engine by engine, so that a child JVM compiles its engine once for all of the workloads. */
    private void search(List<Block> blocks) {
        blocks.stream()
                .flatMap(block -> block.jobs().stream())
                .map(Job::tuning)
                .filter(Objects::nonNull)
                .distinct()
                .filter(request -> !answers.containsKey(request.name()))
                .sorted(Comparator.comparingInt(request -> registry.all().indexOf(engineOf(request))))
                .forEach(waiting::add);
        IntStream.range(0, AT_ONCE).parallel().forEach(worker -> work());
    }

    private void work() {
        for (Optional<Engine> engine = nextEngine(); engine.isPresent(); engine = nextEngine()) {
            try (Sandbox sandbox = new Sandbox(engine.get(), LIMIT)) {
                for (Optional<TuningRequest> next = take(engine.get()); next.isPresent(); next = take(engine.get())) {
                    keep(next.get(), sandbox.ask(next.get()));
                }
            }
        }
    }

    private synchronized Optional<Engine> nextEngine() {
        return waiting.stream().findFirst().map(this::engineOf);
    }

    private synchronized Optional<TuningRequest> take(Engine engine) {
        return nextEngine().filter(engine::equals).map(same -> waiting.remove(0));
    }

    private synchronized void keep(TuningRequest request, TuningRequest.Answer answer) {
        if (answer.settings() == null) {
            // An engine that hangs here would probably use up the limit on its other workloads too.
            waiting.removeIf(other -> engineOf(other).equals(engineOf(request)));
            progress.accept(request.engine() + " runs as shipped, because tuning it failed. " + answer.faults());
            return;
        }
        answers.put(request.name(), answer);
        AtomicFiles.write(file, Json.write(new Saved(VERSION, TuningRequest.OVERLAP, answers)));
        progress.accept("tuned for " + request.workload() + ": " + answer.settings());
    }

    private Job tuned(Job job) {
        TuningRequest request = job.tuning();
        TuningRequest.Answer answer = request == null ? null : answers.get(request.name());
        return answer == null ? job : job.tuned(answer);
    }

    private Engine engineOf(TuningRequest request) {
        return registry.entrant(request.engine()).engine();
    }
}
