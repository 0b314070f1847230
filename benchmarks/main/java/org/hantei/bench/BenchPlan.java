package org.hantei.bench;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hantei.engine.Engines;
import org.hantei.engine.Entrant;
import org.hantei.plugin.EngineRegistry;
import org.hantei.results.Suite;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.jspecify.annotations.Nullable;

/**
 * What to measure. An empty list or a null asks for the usual choice.
 *
 * @param scene the workload of the league, step, responses and quality suites, in place of the built-in ones
 * @param without the ids of engines that the usual choice leaves out
 */
public record BenchPlan(
        boolean quick,
        List<Suite> suites,
        @Nullable Scene scene,
        EngineRegistry registry,
        List<Entrant> engines,
        Set<String> without,
        List<Integer> sizes,
        List<String> jmhOptions,
        String command) {
    static final String OURS = "aabb";

    // Each limit leaves a few seconds of its round figure for the report.
    private static final Duration LEAGUE_LIMIT = Duration.ofSeconds(29 * 60 + 45);
    private static final Duration QUICK_LIMIT = Duration.ofSeconds(4 * 60 + 15);
    private static final Duration FULL_LIMIT = Duration.ofSeconds(59 * 60 + 30);

    boolean includes(Suite suite) {
        if (!suites.isEmpty()) {
            return suites.contains(suite);
        }
        boolean aboutTheScene = suite == Suite.STEP || suite == Suite.RESPONSES || suite == Suite.QUALITY;
        return aboutTheScene
                || (scene == null && suite != Suite.DUELS && (!quick || suite == Suite.LEAGUE || suite == Suite.PAIRS));
    }

    /** Two runs may share a folder only if this is the same. The blocks are the plan's own. */
    String fingerprint(List<Block> blocks) {
        return Digest.of(blocks.stream()
                        .flatMap(block -> block.jobs().stream())
                        .map(job -> job.key() + " " + job.leftOut())
                        .toList()
                + " " + quick + jmhOptions + includes(Suite.TRIALS) + workload().text());
    }

    /** Lays out the benchmarks, before any engine is tuned. It populates every scene, so it is slow. */
    List<Block> blocks() {
        return Stream.of(Suite.values())
                .filter(this::includes)
                .flatMap(new Suites(this)::blocksOf)
                .filter(block -> !block.jobs().isEmpty())
                .sorted(Comparator.comparing(Block::isLesser))
                .toList();
    }

    /** How long the run may take, unless the user says. Work of the user's own choosing is only cut short if it is quick. */
    @Nullable
    Duration usualTimeLimit() {
        if (!jmhOptions.isEmpty() || (!quick && (scene != null || !sizes.isEmpty() || !engines.isEmpty()))) {
            return null;
        }
        return quick ? QUICK_LIMIT : Set.copyOf(suites).equals(Set.of(Suite.LEAGUE)) ? LEAGUE_LIMIT : FULL_LIMIT;
    }

    /** The scorecard's columns: every engine as shipped, and each of our responses. */
    List<Entrant> trialEntrants() {
        return engines.isEmpty()
                ? Stream.concat(asShipped(), responses().filter(entrant -> !entrant.has("response=impulse")))
                        .toList()
                : engines;
    }

    /** The laws take a minute or so for each engine, so our simple responses are left out. */
    List<Entrant> lawEntrants() {
        return engines.isEmpty() ? asShipped().toList() : engines;
    }

    Scene workload() {
        return scene == null ? Scenes.load("crowd") : scene;
    }

    /** Ours, the other built-in engines, and then the plug-ins. */
    Stream<Entrant> everyEngine() {
        return registry.all().stream()
                .filter(engine -> !without.contains(engine.id()))
                .map(Entrant::of);
    }

    Stream<Entrant> asShipped() {
        return everyEngine()
                .filter(entrant ->
                        !quick || Engines.DEFAULTS.contains(entrant.engine().id()) || isPlugin(entrant));
    }

    boolean isPlugin(Entrant entrant) {
        return registry.fromPlugins().contains(entrant.engine());
    }

    static Stream<Entrant> responses() {
        Entrant ours = Entrant.parse(OURS);
        return ours.engine().settings().stream()
                .filter(setting -> setting.name().equals("response"))
                .flatMap(setting -> setting.choices().stream())
                .map(response -> ours.with("response=" + response));
    }
}
