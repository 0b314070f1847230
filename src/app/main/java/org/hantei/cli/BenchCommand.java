package org.hantei.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.hantei.bench.Bench;
import org.hantei.bench.BenchPlan;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Range;
import org.hantei.report.bench.BenchReport;
import org.hantei.results.Measurement;
import org.hantei.results.Results;
import org.hantei.results.Suite;
import org.hantei.scene.Enemies;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bench",
        description = "Benchmark with forked JMH, and write the results and a report to a folder.",
        footer = {
            "%nA full run takes up to an hour. If it is interrupted, the same command resumes it.",
            "%nExamples:",
            "  hantei bench --quick --out bench",
            "  hantei bench my-level.tmx --sizes 500,3000 -e aabb -e dyn4j:iterations=4",
            "  hantei bench --suite pairs -f 5 -prof gc --out pairs",
            "  hantei bench --suite league --out league && hantei bench --repeat --out league"
        })
final class BenchCommand extends Subcommand {
    @Option(names = "--quick", description = "Fewer and shorter benchmarks, within five minutes.")
    private boolean quick;

    @Option(names = "--out", paramLabel = "DIR", description = "Default: hantei-bench.")
    private Path out = Path.of("hantei-bench");

    @Option(names = "--overwrite", description = "Replace the run that the folder holds.")
    private boolean overwrite;

    @Option(
            names = "--suite",
            paramLabel = "SUITE",
            split = ",",
            description =
                    "league, step, pairs, responses, quality, duels, losses, allocation, adapters, queries or trials. Default: all but duels; with --quick the first five; with a scene, step, responses and quality.")
    private List<Suite> suites = new ArrayList<>();

    @Option(
            names = "--repeat",
            description = "Time the folder's headline ratios again, and report how far the two runs differ.")
    private boolean repeat;

    @Parameters(paramLabel = "SCENE", arity = "0..1", description = "A scene or a map, in place of crowd.")
    private @Nullable String scene;

    @Mixin
    private EngineOption engines;

    @Option(
            names = "--without",
            paramLabel = "ID",
            split = ",",
            description = "Engines to leave out, where no -e is given.")
    private List<String> without = new ArrayList<>();

    @Mixin
    private MapOptions map;

    @Option(names = "--sizes", paramLabel = "N", split = ",", description = "Numbers of enemies, or of boxes.")
    private List<Integer> sizes = new ArrayList<>();

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time limit on one fork of a benchmark.")
    private @Nullable Double timeout;

    @Option(
            names = "--minutes",
            paramLabel = "N",
            description =
                    "The time limit on the run. Default: 60; 30 for the league alone; 4.5 with --quick; none for a full run of your own scene, sizes, engines or JMH options.")
    private @Nullable Double minutes;

    @Option(
            names = {"-f", "--forks"},
            paramLabel = "N",
            description = "JMH: forks. Default: 3, and more where a headline ratio needs them.")
    private @Nullable Integer forks;

    @Option(
            names = {"-wi", "--warmups"},
            paramLabel = "N",
            description = "JMH: warm-up iterations, in place of warming up by time.")
    private @Nullable Integer warmups;

    @Option(
            names = {"-i", "--iterations"},
            paramLabel = "N",
            description = "JMH: measured iterations.")
    private @Nullable Integer iterations;

    @Option(
            names = {"-prof", "--profiler"},
            paramLabel = "NAME",
            description = "JMH: a profiler, such as gc. Its figures are in jmh.json.")
    private List<String> profilers = new ArrayList<>();

    @Override
    public int run() {
        sizes.forEach(size -> new Range(1, Enemies.COUNT.max()).check("--sizes", size));
        if (repeat && !suites.stream().allMatch(suite -> suite == Suite.LEAGUE)) {
            throw new BadInputException("--repeat runs only the league; leave out --suite");
        }
        BenchPlan plan = new BenchPlan(
                quick,
                repeat ? List.of(Suite.LEAGUE) : suites,
                scene == null ? null : map.open(scene, this::note),
                registry(),
                engines.chosen(),
                without.stream().map(id -> registry().entrant(id).engine().id()).collect(Collectors.toSet()),
                sizes.stream().distinct().toList(),
                jmhOptions(),
                commandAsTyped());
        Bench.Limits limits = new Bench.Limits(
                timeout == null ? null : seconds(new Range(1, 86_400).check("--timeout", timeout)),
                minutes == null ? null : seconds(60 * new Range(0.1, 10_000).check("--minutes", minutes)));
        Results results = repeat
                ? Bench.repeat(plan, out, overwrite, limits, this::note)
                : Bench.run(plan, out, overwrite, limits, this::note);
        print(out.resolve(BenchReport.HTML_FILE) + "\n");
        return results.measurements().stream()
                        .map(Measurement::status)
                        .anyMatch(
                                status -> status == Measurement.Status.FAILED || status == Measurement.Status.TIMED_OUT)
                ? FAILED
                : DONE;
    }

    private static Duration seconds(double seconds) {
        return Duration.ofMillis((long) (1000 * seconds));
    }

    private List<String> jmhOptions() {
        List<String> options = new ArrayList<>();
        pass(options, "-f", forks, 1);
        pass(options, "-wi", warmups, 0);
        pass(options, "-i", iterations, 1);
        profilers.forEach(profiler -> options.addAll(List.of("-prof", profiler)));
        return options;
    }

    private static void pass(List<String> options, String name, @Nullable Integer value, int least) {
        if (value != null) {
            options.addAll(List.of(name, Range.plain(new Range(least, 10_000).check(name, value))));
        }
    }
}
