package org.hantei.bench;

import java.util.List;
import java.util.function.Predicate;
import org.hantei.bench.direct.Frames;
import org.hantei.results.Measurement;
import org.hantei.results.Suite;

/**
 * Jobs that are compared with each other, and so are timed together. A round is one fork of each, taking turns.
 *
 * @param headline whether it runs first, and gets further rounds while its headline ratio is not precise
 */
record Block(List<Job> jobs, boolean headline) {
    List<Job> runnable() {
        return jobs.stream().filter(job -> job.leftOut() == null).toList();
    }

    Block only(Predicate<Job> wanted) {
        return new Block(jobs.stream().filter(wanted).toList(), headline);
    }

    Suite suite() {
        return jobs.get(0).key().suite();
    }

    /** Allocation is a count, which another fork would only repeat. */
    boolean isTimed() {
        return jobs.stream().noneMatch(job -> job.benchmark() == AllocationBenchmark.class);
    }

    /** Benchmarks that are not in the summary run last, and get their third round only if there is time. */
    boolean isLesser() {
        Measurement.Key key = jobs.get(0).key();
        return switch (key.suite()) {
            case LOSSES, RESPONSES, QUALITY -> true;
            case PAIRS -> !key.workload().equals(Frames.Layout.UNIFORM.label());
            case QUERIES -> !key.workload().matches("(ray|shape),.*");
            case STEP -> key.size() < Suites.LARGE;
            default -> false;
        };
    }

    String name() {
        return jobs.get(0).key().workloadLabel();
    }

    /** To go from one number of rounds to another. A refereed run follows the first round. */
    double expectedMillis(boolean quick, int from, int to) {
        return runnable().stream()
                .mapToDouble(job -> (from == 0 ? job.callMillis() : 0) + (to - from) * job.expectedMillis(quick))
                .sum();
    }
}
