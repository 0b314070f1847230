package org.hantei.bench;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.hantei.experiment.Ratio;
import org.hantei.io.Json;
import org.hantei.results.Measurement;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.Statistics;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.node.ObjectNode;

/** One job's forks, round by round. One that fails or hangs ends the series, and is its result. */
final class Series {
    private static final double CONFIDENCE = 0.95;

    final Job job;
    /** Where its first fork leaves what the time bought. */
    final Path detailsFile;

    private final String block;
    private final List<BenchmarkResult> forks = new ArrayList<>();
    private @Nullable Measurement failure;

    Series(Job job, String block, Path detailsFile) {
        this.job = job;
        this.block = block;
        this.detailsFile = detailsFile;
    }

    void add(RunResult fork) {
        forks.addAll(fork.getBenchmarkResults());
        try {
            measurement();
        } catch (IllegalArgumentException | JacksonException unusable) {
            // Such as an engine whose own clock says zero. It fails alone, and the run goes on.
            fail(Measurement.Status.FAILED, Text.oneLine(String.valueOf(unusable.getMessage())));
        }
    }

    void fail(Measurement.Status status, String cause) {
        failure = Measurement.missing(job.key(), status, cause);
    }

    int forks() {
        return forks.size();
    }

    boolean hasFailed() {
        return failure != null;
    }

    Measurement measurement() {
        if (failure != null) {
            return failure;
        }
        return new Measurement(job.key(), Measurement.Status.OK, null, timing(), DetailsFile.read(detailsFile));
    }

    /** Forks differ more than iterations in one fork do, so where there are several they are the samples. */
    Measurement.Timing timing() {
        ListStatistics iterations = new ListStatistics();
        List<Double> means = new ArrayList<>();
        for (BenchmarkResult fork : forks) {
            double[] scores = fork.getIterationResults().stream()
                    .mapToDouble(Series::score)
                    .toArray();
            DoubleStream.of(scores).forEach(iterations::addValue);
            DoubleStream.of(scores).average().ifPresent(means::add);
        }
        var allocation = merged().getSecondaryResults().get("gc.alloc.rate.norm");
        var aroundStep = merged().getSecondaryResults().get(TickProfiler.AROUND_STEP);
        return new Measurement.Timing(
                iterations.getMean(),
                means.size() > 1 ? Double.valueOf(Ratio.errorOfMean(means)) : error(iterations),
                means.size(),
                (int) iterations.getN(),
                allocation == null ? null : allocation.getScore(),
                allocation == null ? null : error(allocation.getStatistics()),
                new Measurement.Rounds(block, means),
                aroundStep == null ? null : iterations.getMean() + aroundStep.getScore());
    }

    private static @Nullable Double error(Statistics samples) {
        double error = samples.getMeanErrorAt(CONFIDENCE);
        return Double.isFinite(error) ? error : null;
    }

    private static double score(IterationResult iteration) {
        return iteration
                .getSecondaryResults()
                .getOrDefault(TickProfiler.OWN_STEP, iteration.getPrimaryResult())
                .getScore();
    }

    private RunResult merged() {
        return new RunResult(forks.get(0).getParams(), forks);
    }

    /** JMH's record of all the forks as one benchmark, less the paths of this machine, so that it can be published. */
    Optional<ObjectNode> jmhEntry() {
        if (hasFailed()) {
            return Optional.empty();
        }
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, StandardCharsets.UTF_8))
                .writeOut(List.of(merged()));
        ObjectNode entry = (ObjectNode) Json.MAPPER.readTree(json.toByteArray()).get(0);
        entry.put("jvm", "java").put("forks", forks.size());
        var arguments = entry.putArray("jvmArgs");
        merged().getParams().getJvmArgs().stream()
                .filter(argument -> !argument.startsWith("-Dhantei."))
                .forEach(arguments::add);
        return Optional.of(entry);
    }
}
