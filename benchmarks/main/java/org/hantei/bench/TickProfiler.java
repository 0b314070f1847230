package org.hantei.bench;

import java.util.List;
import java.util.LongSummaryStatistics;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** Adds to each iteration, as a secondary result, the one time of a tick that JMH's clock around the step does not give. */
public final class TickProfiler implements InternalProfiler {
    /** The step of an engine in another process, by its own clock, because JMH's includes the pipe. */
    static final String OWN_STEP = "ownStep";
    /** For an engine in this process, its commands and read-out. */
    static final String AROUND_STEP = "commandsAndReadOut";

    private static LongSummaryStatistics nanos = new LongSummaryStatistics();
    private static String label = AROUND_STEP;

    static synchronized void record(String what, long tickNanos) {
        label = what;
        nanos.accept(tickNanos);
    }

    private static synchronized List<ScalarResult> take() {
        LongSummaryStatistics taken = nanos;
        nanos = new LongSummaryStatistics();
        return taken.getCount() == 0
                ? List.of()
                : List.of(new ScalarResult(label, taken.getAverage() / 1e6, "ms/op", AggregationPolicy.AVG));
    }

    @Override
    public String getDescription() {
        return "commands and read-out, or the step by the engine's own clock";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        take();
    }

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        return take();
    }
}
