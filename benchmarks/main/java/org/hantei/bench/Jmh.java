package org.hantei.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.hantei.engine.BadInputException;
import org.hantei.io.AtomicFiles;
import org.hantei.plugin.ChildJvm;
import org.hantei.plugin.EngineRegistry;
import org.hantei.results.Measurement;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Setup;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs a round: one JMH fork of each job, taking turns. */
final class Jmh {
    private static final int MOST_REFEREED_IN_SMALL_HEAP = 50_000;

    private final BenchPlan plan;
    private final CommandLineOptions given;
    private final Path sceneFile;
    private final @Nullable Duration forkLimit;

    /** With no limit, each fork is allowed many times what it should need. */
    Jmh(BenchPlan plan, Path scratch, @Nullable Duration forkLimit) {
        this.plan = plan;
        this.forkLimit = forkLimit;
        given = parse(plan.jmhOptions());
        sceneFile = scratch.resolve("scene.yaml");
        Scene own = plan.scene();
        if (own != null) {
            AtomicFiles.write(sceneFile, own.text());
        }
        // JMH's lock is one for the whole machine. The results folder has its own.
        System.setProperty("jmh.ignoreLock", "true");
    }

    static CommandLineOptions parse(List<String> options) {
        try {
            CommandLineOptions parsed = new CommandLineOptions(options.toArray(String[]::new));
            for (var profiler : parsed.getProfilers()) {
                ProfilerFactory.getProfilerOrException(profiler);
            }
            return parsed;
        } catch (CommandLineOptionException | ProfilerException refusal) {
            throw new BadInputException("JMH refuses '" + String.join(" ", options) + "' ("
                    + Text.oneLine(String.valueOf(refusal.getMessage())) + "); correct the option, or try '-prof gc'");
        }
    }

    /** The number of forks that the user asked for, if any. */
    @Nullable
    Integer forksGiven() {
        return given.getForkCount().hasValue() ? given.getForkCount().get() : null;
    }

    /** Adds a fork to every series, in this order. If the time runs out first, it adds to none and returns false. */
    boolean round(List<Series> order, Duration time) throws IOException {
        TurnOrder turns = new TurnOrder(order.size());
        List<ForkLink> links = new ArrayList<>();
        List<Callable<RunResult>> forks = new ArrayList<>();
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            for (Series series : order) {
                ForkLink link = ForkLink.open(turns, links.size(), limit(series.job));
                links.add(link);
                Runner runner = new Runner(options(series, link).build());
                forks.add(() -> {
                    try (link) {
                        refereeIfForkCannot(series);
                        return runner.runSingle();
                    }
                });
            }
            List<Future<RunResult>> results = threads.invokeAll(forks, time.toMillis(), TimeUnit.MILLISECONDS);
            if (results.stream().anyMatch(Future::isCancelled)) {
                return false;
            }
            for (int fork = 0; fork < order.size(); fork++) {
                collect(results.get(fork), links.get(fork), order.get(fork));
            }
            return true;
        } catch (InterruptedException calledOff) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            threads.shutdownNow();
            for (ForkLink link : links) {
                link.close();
            }
        }
    }

    /** A small heap holds a large crowd, but not the referee as well. No fork is timed until this one has started. */
    private void refereeIfForkCannot(Series series) {
        Job job = series.job;
        if (job.isFrugal() && job.key().size() > MOST_REFEREED_IN_SMALL_HEAP) {
            DetailsFile.writeOnce(series.detailsFile, () -> job.referee(sceneOf(job)));
        }
    }

    private Scene sceneOf(Job job) {
        Scene own = plan.scene();
        return own != null && own.name().equals(job.key().workload())
                ? own
                : Scenes.load(job.key().workload());
    }

    private void collect(Future<RunResult> fork, ForkLink link, Series series) throws InterruptedException {
        String cause = "its JVM ended early";
        try {
            RunResult result = fork.get();
            if (!link.ranOutOfTime() && Files.exists(series.detailsFile)) {
                series.add(result);
                return;
            }
        } catch (ExecutionException failure) {
            cause = rootCause(failure);
        }
        if (link.ranOutOfTime()) {
            series.fail(
                    Measurement.Status.TIMED_OUT,
                    "it did not finish within " + limit(series.job).toSeconds() + " s");
        } else {
            series.fail(Measurement.Status.FAILED, cause);
        }
    }

    private Duration limit(Job job) {
        long allowance = plan.jmhOptions().isEmpty() ? 20 : 1000;
        return forkLimit != null
                ? forkLimit
                : Duration.ofMillis(120_000 + allowance * (long) job.expectedMillis(plan.quick()));
    }

    private static String rootCause(Throwable failure) {
        Throwable inner = failure.getSuppressed().length > 0 ? failure.getSuppressed()[0] : failure.getCause();
        return inner == null ? org.hantei.referee.Runner.describe(failure) : rootCause(inner);
    }

    private ChainedOptionsBuilder options(Series series, ForkLink link) {
        Job job = series.job;
        Job.Effort effort = job.effort(plan.quick());
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(given)
                .include(Pattern.quote(job.benchmark().getName()) + "\\.")
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                .jvmArgs(jvmOptions(series, link).toArray(String[]::new))
                .forks(1)
                // The link keeps the time limit, since JMH would count the waits for other forks.
                .timeout(TimeValue.days(1))
                .warmupIterations(given.getWarmupIterations().orElse(effort.warmups()))
                .measurementIterations(given.getMeasurementIterations().orElse(effort.iterations()));
        job.parameters().forEach(options::param);
        if (job.parameters().containsKey("comesToRest")) {
            options.param("seed", Long.toString(Setup.DEFAULT_SEED + series.forks() % TimeToSleep.SEEDS));
        }
        if (job.benchmark() == AllocationBenchmark.class
                && given.getProfilers().stream()
                        .noneMatch(profiler -> profiler.getKlass().equals("gc"))) {
            options.addProfiler("gc");
        }
        if (job.benchmark() == StepBenchmark.class) {
            options.addProfiler(TickProfiler.class);
        }
        TimeValue length = TimeValue.milliseconds(effort.iterationMillis());
        return job.batch() > 0
                ? options.param(
                                "warmUpMillis",
                                "" + (given.getWarmupIterations().hasValue() ? 0 : effort.warmUpMillis()))
                        .warmupBatchSize(job.batch())
                        .measurementBatchSize(job.batch())
                        .operationsPerInvocation(job.batch())
                : options.warmupTime(given.getWarmupTime().orElse(length))
                        .measurementTime(given.getMeasurementTime().orElse(length));
    }

    private List<String> jvmOptions(Series series, ForkLink link) {
        Measurement.Key key = series.job.key();
        boolean frugal = series.job.isFrugal();
        List<String> jvm = new ArrayList<>(List.of(
                frugal ? "-Xms256m" : "-Xms512m",
                frugal ? "-Xmx256m" : "-Xmx2g",
                "-D" + DetailsFile.PROPERTY + "=" + series.detailsFile,
                link.jvmOption()));
        jvm.addAll(ChildJvm.quietOptions());
        plan.registry().fromPlugins().stream()
                .filter(engine -> engine.id().equals(key.engineId()))
                .forEach(engine -> jvm.add(EngineRegistry.jvmOptionFor(engine)));
        Scene own = plan.scene();
        if (own != null && own.name().equals(key.workload())) {
            jvm.add("-D" + SceneBenchmark.SCENE_FILE + "=" + sceneFile);
        }
        return jvm;
    }
}
