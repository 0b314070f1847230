package org.hantei.report.bench;

import java.util.Optional;
import org.hantei.experiment.Ratio;

/** One time over another, under a name that says which. */
public record Comparison(String name, FinishedBenchmark above, FinishedBenchmark below) {
    /** Empty where there are too few samples for an interval, since no ratio is given without one. */
    public Optional<Ratio> ratio() {
        return above.over(below);
    }

    public String text() {
        return ratio().map(Ratio::text).orElse("-");
    }

    int rounds() {
        return Math.min(above.timing().forks(), below.timing().forks());
    }

    public boolean isPrecise() {
        return ratio().filter(Ratio::precise).isPresent();
    }
}
