package org.hantei.bench;

import java.util.List;
import java.util.LongSummaryStatistics;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * JMH's clock runs around the call, pipe and all. For an engine that times its own step, this adds the engine's figure to
 * each iteration as a secondary result, and that is the one that Hantei reports.
 */
public final class OwnClockProfiler implements InternalProfiler {
    static final String LABEL = "ownStep";

    private static LongSummaryStatistics nanos = new LongSummaryStatistics();

    static synchronized void record(long stepNanos) {
        nanos.accept(stepNanos);
    }

    private static synchronized LongSummaryStatistics take() {
        LongSummaryStatistics taken = nanos;
        nanos = new LongSummaryStatistics();
        return taken;
    }

    @Override
    public String getDescription() {
        return "the step, by the engine's own clock";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        take();
    }

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        LongSummaryStatistics steps = take();
        return steps.getCount() == 0
                ? List.of()
                : List.of(new ScalarResult(LABEL, steps.getAverage() / 1e6, "ms/op", AggregationPolicy.AVG));
    }
}
