package org.hantei.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.hantei.engine.Entrant;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Json;
import org.hantei.plugin.Sandbox;
import org.hantei.referee.Runner;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.scene.Scene;
import org.hantei.sim.Setup;

/**
 * Each engine's settings for each workload: the cheapest that lose no body and keep within the same overlap. They are
 * kept in the results folder, so that a resumed or repeated run times the same settings.
 */
final class Tuning {
    private static final int VERSION = 1;
    private static final Duration LIMIT = Duration.ofMinutes(10);

    record Saved(int version, double overlapPx, Map<String, TuningRequest.Answer> tuned) {}

    private final BenchPlan plan;
    private final Map<String, TuningRequest.Answer> answers = new ConcurrentHashMap<>();
    private final Set<TuningRequest> asked = new LinkedHashSet<>();

    /** Leaves every engine as it is given, until {@link #search} has run. */
    Tuning(BenchPlan plan) {
        this.plan = plan;
    }

    /** Finds the settings that the folder does not hold yet, two engines at a time, and saves after each. */
    static Tuning search(BenchPlan plan, Path folder, Consumer<String> progress) {
        Tuning tuning = new Tuning(plan);
        Path file = folder.resolve(Results.TUNING_FILE);
        if (Files.exists(file)) {
            tuning.answers.putAll(
                    Json.read(file, "tuning", "tuned", VERSION, Saved.class).tuned());
        }
        // Laying out the plan's benchmarks collects the requests.
        plan.blocks(tuning);
        Set<String> broken = ConcurrentHashMap.newKeySet();
        tuning.asked.parallelStream().forEach(request -> {
            Entrant entrant = plan.registry().entrant(request.engine());
            if (!broken.contains(entrant.engine().id())) {
                try (Sandbox sandbox = new Sandbox(entrant.engine(), LIMIT)) {
                    TuningRequest.Answer answer = sandbox.ask(request);
                    if (answer.settings() == null) {
                        broken.add(entrant.engine().id());
                    }
                    tuning.keep(request, answer, file, progress);
                }
            }
        });
        return tuning;
    }

    private synchronized void keep(
            TuningRequest request, TuningRequest.Answer answer, Path file, Consumer<String> progress) {
        if (answer.settings() == null) {
            progress.accept(request.engine() + " runs as shipped, because tuning it failed. " + answer.faults());
            return;
        }
        answers.put(request.name(), answer);
        AtomicFiles.write(file, Json.write(new Saved(VERSION, TuningRequest.OVERLAP, new TreeMap<>(answers))));
        progress.accept("tuned for " + request.workload() + ": " + answer.settings());
    }

    /** The benchmark of a step at the tuned settings. It is left out if no settings meet the limits. */
    Job step(Suite suite, Scene scene, Entrant entrant, int enemies) {
        TuningRequest.Answer answer = answerFor(scene, entrant, enemies);
        return Suites.step(suite, scene, settings(scene, entrant, enemies), enemies)
                .leftOutBecause(answer.faults() == null ? null : "at the best settings found, " + answer.faults());
    }

    Entrant settings(Scene scene, Entrant entrant, int enemies) {
        String tuned = answerFor(scene, entrant, enemies).settings();
        return tuned == null ? entrant : plan.registry().entrant(tuned);
    }

    /**
     * A quick run has no time to tune, and an engine that the user chose runs as it was given. Ours keeps its defaults,
     * because the search takes fewer iterations to be cheaper, and on crowd they make ours slower.
     */
    private TuningRequest.Answer answerFor(Scene scene, Entrant entrant, int enemies) {
        TuningRequest.Answer asGiven = new TuningRequest.Answer(null, null);
        if (plan.quick()
                || entrant.engine().id().equals(BenchPlan.OURS)
                || !plan.engines().isEmpty()
                || Runner.obstacle(Setup.of(scene, enemies, Setup.DEFAULT_SEED), entrant)
                        .isPresent()) {
            return asGiven;
        }
        TuningRequest request = new TuningRequest(
                scene.name(),
                scene.text(),
                enemies,
                entrant.label(),
                entrant.engine().version());
        if (!answers.containsKey(request.name())) {
            asked.add(request);
        }
        return answers.getOrDefault(request.name(), asGiven);
    }
}
